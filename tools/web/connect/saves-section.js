// @ts-check
// Backing the board up and restoring it, and moving saves between it and this browser.
import { backupIn, backupText, planRestore, readBackup, unreadableText } from '../backup-file.js';
import { BOARD_ASIDE, replaceSaves } from '../backups.js';
import { download } from '../dom.js';
import { html, useState } from '../lib/preact.js';
import { keptFiles, unpackStored } from '../pack-shelf.js';
import { FileButton } from '../parts/file-button.js';
import { dateText } from '../persistence.js';
import { saves } from '../saves.js';
import { say } from '../texts.js';
import { holdingsOf } from './connection.js';
import { Question, Row, Section } from './controls.js';
import { Trouble } from './trouble.js';

/**
 * @typedef {import('../backup-file.js').Backup} Backup
 * @typedef {import('../backup-file.js').ByName} ByName
 * @typedef {import('./session.js').Board} Board
 */

const isEmpty = (/** @type {object} */ things) => !Object.keys(things).length;

/** Throws if nothing of the backup can come. @param {Ask} ask @param {Backup} backup @param {ByName} present */
async function planned(ask, backup, present) {
  const plan = await planRestore(ask, backup, present);
  if (isEmpty({ ...plan.records, ...plan.packs })) throw new Trouble('nothing_to_move', plan.faults.join(' '));
  return { ...plan, records: plan.records ?? present };
}

/** It plans anew, as the gadget has run since the user was asked. @param {Board} board @param {Backup} backup */
async function restore(board, backup) {
  const { records: before, packs: packsBefore } = await holdingsOf(board);
  const { records, packs } = await planned(board.ask, backup, before);
  const replaces = Object.keys(before).some((name) => before[name] !== records[name]);
  if (replaces && !saves.setAside(BOARD_ASIDE, backupText({ records: before, packs: packsBefore }))) {
    throw new Trouble('not_kept');
  }
  const files = Object.entries(packs).map(async ([name, file]) => [name, [await unpackStored(file), file]]);
  await board.run('restore', records, Object.fromEntries(await Promise.all(files)));
  return say(replaces ? 'board.restored_over' : 'board.restored');
}

/** @param {{connection: import('./connection.js').Connected}} props */
export function SavesSection({ connection: { ask, act, actAfter } }) {
  const [asking, setAsking] = useState(/** @type {import('./controls.js').Asking | null} */ (null));

  /** What a plan replaces of the `present` records, and leaves out.
   * @param {Awaited<ReturnType<typeof planned>>} plan @param {ByName} present @param {string} whereKept
   */
  function consequences({ records, faults, leftOut }, present, whereKept) {
    /** @type {string[]} */
    const titles = ask('backups', 'replaced', present, records);
    return [
      ...(titles.length ? [say('board.replaces', titles.join(', ')), whereKept] : [say('board.replaces_nothing')]),
      ...(faults.length ? [...faults, say('board.left_out', leftOut.join(', '))] : []),
    ];
  }

  /** @param {() => Promise<Backup> | Backup} read */
  const offerToBoard = (read) =>
    actAfter(say('board.reading'), async () => {
      const backup = await read();
      return async (board) => {
        const { records } = await holdingsOf(board);
        setAsking({
          title: say('board.onto_board'),
          lines: consequences(await planned(ask, backup, records), records, say('board.kept_below')),
          yes: say('board.write_saves'),
          onYes: () => act(say('board.saving'), (again) => restore(again, backup)),
        });
        return '';
      };
    });

  const offerToPage = () =>
    act(say('board.reading'), async (board) => {
      const plan = await planned(ask, await holdingsOf(board), saves.records);
      setAsking({
        title: say('board.into_browser'),
        lines: consequences(plan, saves.records, say('board.kept_aside')),
        yes: say('board.write_saves'),
        onYes: () => replaceSaves(plan.records, plan.packs, {}),
      });
      return '';
    });

  const backUp = () =>
    act(say('board.reading'), async (board) => {
      const { records, packs } = await holdingsOf(board);
      /** @type {ByName} */
      const apps = await board.run('app_sources');
      if (isEmpty({ ...records, ...packs, ...apps })) return say('board.nothing_saved');
      download('satchel-board-backup.json', backupText({ records, packs }, apps));
      const { faults } = await planRestore(ask, { records, packs }, {});
      return [say('board.backed_up'), ...faults].join(' ');
    });

  const downloadResults = () =>
    act(say('board.reading'), async ({ run }) => {
      /** @type {{result?: string, trouble?: string[]}} */
      const { result, trouble: [why, record] = [] } = await run('results');
      if (!result) return unreadableText(record, why);
      download('satchel-board-results.csv', result);
      return say('board.results_downloaded');
    });

  const earlier = saves
    .aside()
    .filter(({ reason }) => reason === BOARD_ASIDE)
    .map((entry) => {
      const [name, text] = [say('web.aside_replaced', dateText(entry.when)), entry.text ?? ''];
      const actions = {
        'web.get_file': () => download('satchel-board-backup.replaced.json', text),
        'web.put_back': () => offerToBoard(() => readBackup(text)),
        'web.delete': () =>
          setAsking({ title: name, lines: [say('web.delete_aside')], yes: say('web.delete'), onYes: entry.delete }),
      };
      return html`<${Row} key=${entry.when} name=${name} actions=${actions} />`;
    });

  return html`<${Section} title=${say('board.saves')}>
    <div class="choices">
      <button type="button" onClick=${backUp}>${say('board.back_up')}</button>
      <${FileButton} onFile=${(/** @type {File} */ file) => offerToBoard(async () => readBackup(await backupIn(file)))}>
        ${say('board.restore')}
      <//>
      <button type="button" onClick=${() => offerToBoard(() => ({ records: saves.records, packs: keptFiles() }))}>
        ${say('board.from_browser')}
      </button>
      <button type="button" onClick=${offerToPage}>${say('board.to_browser')}</button>
      <button type="button" onClick=${downloadResults}>${say('web.results')}</button>
    </div>
    ${earlier.length > 0 && html`<h3>${say('board.earlier')}</h3><ul>${earlier}</ul>`}
    <${Question} asking=${asking} onClose=${() => setAsking(null)} />
  <//>`;
}

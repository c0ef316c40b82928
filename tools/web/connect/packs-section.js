// @ts-check
// The packs on the board, and those of this browser that it lacks.
import { download } from '../dom.js';
import { html, useState } from '../lib/preact.js';
import { fromBase64 } from '../pack-file.js';
import { currentPacks } from '../packs/versions.js';
import { asPackFile, textOf } from '../packs.js';
import { FileButton } from '../parts/file-button.js';
import { say } from '../texts.js';
import { Question, Row, Section } from './controls.js';
import { packSender } from './send-pack.js';

/** A file's name without the time at which it was added. @param {string} name */
const versionOf = (name) => name.slice(name.indexOf('.'));

/** @param {{connection: import('./connection.js').Connected}} props */
export function PacksSection({ connection: { ask, known, act, actAfter } }) {
  const [asking, setAsking] = useState(/** @type {import('./controls.js').Asking | null} */ (null));
  const send = (/** @type {Blob} */ file) =>
    actAfter(say('board.sending'), async () => packSender(await asPackFile(file)));

  const lacking = currentPacks(ask).filter(
    ({ name }) => !known.titles.some((each) => each.title && versionOf(each.name) === versionOf(name)),
  );

  const rows = known.titles.map(({ name, id, title }) => {
    const remove = () =>
      act(say('board.saving'), async ({ run }) => {
        await run('remove_pack', name);
        return say('board.pack_removed', title || id);
      });
    const lines = [say('web.pack_remove_ask', title || id)];
    const actions = {
      ...(title && { 'web.get_file': () => download(`${id}.satchel`, fromBase64(known.packs[name])) }),
      'web.pack_remove': () => setAsking({ title: title || id, lines, yes: say('web.pack_remove'), onYes: remove }),
    };
    return html`<${Row} key=${name} name=${title || say('web.pack_broken', id)} actions=${actions} />`;
  });

  return html`<${Section} title=${say('board.packs')}>
    ${rows.length ? html`<ul>${rows}</ul>` : html`<p class="faint">${say('board.no_packs')}</p>`}
    ${
      lacking.length > 0 &&
      html`<h3>${say('board.packs_here')}</h3>
        <ul>
          ${lacking.map(
            ({ name, pack, file }) =>
              html`<${Row} key=${name} name=${textOf(pack, 'name')} actions=${{ 'board.send': () => send(fromBase64(file)) }} />`,
          )}
        </ul>`
    }
    <${FileButton} onFile=${send}>${say('board.pack_file')}<//>
    <${Question} asking=${asking} onClose=${() => setAsking(null)} />
  <//>`;
}

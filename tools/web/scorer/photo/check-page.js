// @ts-check
// Steps through a photo's doubts. Each is shown on its piece of the photo, and each answer is a lesson.
import { html, useEffect, useLayoutEffect, useMemo, useRef, useState } from '../../lib/preact.js';
import { Held } from '../../parts/frame.js';
import { Board } from '../board.js';
import { boxOf, grown, has, same } from '../boxes.js';
import { difference } from '../changes.js';
import { shieldLastTap } from '../double-tap.js';
import { text } from '../firmware.js';
import { palette } from '../palette.js';
import { photoOf } from '../photos.js';
import { Icon, SignButton } from '../pictures.js';
import { preactPage } from '../preact-page.js';
import { announce, attempt, change, go, session, tell } from '../session.js';
import { chooseSet, setsOf } from './examples.js';
import { beginSearch, follow, progress } from './search.js';

/** @typedef {import('../view.js').View} View */
/** @typedef {import('../view.js').Cell} Cell */
/** @typedef {{paints(): boolean, tap(cell: Cell): void, stroke(cells: Cell[]): void, erase(): void}} Hand */

const toBag = () => go({ page: 'bag' });
const toAlign = () => go({ page: 'align' });

/** @param {View} view */
function undo(view) {
  if (!view.can_undo) tell(text('scorer.no_undo'), true);
  else if (attempt(() => change('travel', false))) tell(`${text('ui.undo')}: ${difference(view, session.view).words}`);
}

/** @param {{view: View}} props */
function Failure({ view }) {
  const byHand = () => attempt(() => change('stop_reading', false));
  return html`<div class="failure">
    <p class="problem" role="alert">${progress.failure}</p>
    <div class="buttons">
      ${photoOf(view) && html`<button type="button" onClick=${toAlign}>${text('scorer.align')}</button>`}
      ${progress.failure === text('scorer.search_failed') && html`<button type="button" onClick=${follow}>${text('web.retry')}</button>`}
      <button type="button" onClick=${byHand}>${text('scorer.by_hand')}</button>
    </div>
  </div>`;
}

/** Little matched: the grid is off, or the cards are others. @param {{view: View, goOn: () => void}} props */
function Strange({ view, goOn }) {
  const [sets, setSets] = useState(/** @type {{set: number, name: string}[]} */ ([]));
  useEffect(() => {
    setsOf(view.deck).then(({ chosen, offered }) => setSets(offered.filter(({ set }) => set !== chosen)));
  }, []);
  /** @param {number} set */
  async function searchWith(set) {
    const { corners, columns, rows } = photoOf(view);
    await chooseSet(view.deck, set);
    beginSearch({ corners, columns, rows });
  }
  return html`<div class="failure">
    <p class="problem" role="alert">${text('scorer.little_matches')}</p>
    <div class="buttons">
      <button type="button" onClick=${toAlign}>${text('scorer.align')}</button>
      ${sets.map(({ set, name }) => html`<button type="button" onClick=${() => searchWith(set)}>${name}</button>`)}
      <button type="button" onClick=${goOn}>${text('ui.continue')}</button>
    </div>
  </div>`;
}

/** @param {{view: View}} props */
function Check({ view }) {
  const { due = false, doubts = [], state = 0, stamp = 0 } = view.reading ?? {};
  const [skipped, setSkipped] = useState(0);
  const [drawn, setDrawn] = useState({ asked: '', cells: /** @type {Cell[]} */ ([]) });
  const [waved, setWaved] = useState(0); // the strange state in which the player has gone on
  const isStrange = !!state && state === progress.strange && state !== waved;
  const doubt = due ? undefined : doubts[skipped % doubts.length];
  const asked = `${state} ${doubt?.cell}`;
  const guess = doubt && doubt.item !== null ? view.items[doubt.item] : null;
  const isDrawn = drawn.asked === asked;
  const cells = isDrawn ? drawn.cells : (guess?.cells ?? (doubt ? [doubt.cell] : []));
  const offered =
    guess && cells.length === guess.cells.length && cells.every((cell) => has(guess.cells, cell)) && guess;
  const question = offered ? text('scorer.is_this', offered.kind.name) : text('scorer.what_is_this');

  /** @param {number | null} kind */
  const settle = (kind) => doubt && attempt(() => change('settle', kind, cells));
  const choose = (/** @type {Cell[]} */ chosen) => doubt && setDrawn({ asked, cells: chosen });
  const latest = useRef({ settle, choose, cells, isDrawn });
  latest.current = { settle, choose, cells, isDrawn };

  const board = useMemo(() => {
    /** @type {Hand} */
    const hand = {
      paints: () => true,
      tap(cell) {
        const { cells, choose } = latest.current;
        choose(cells.some((each) => same(each, cell)) ? [cell] : (board.itemAt(cell)?.cells ?? [cell]));
      },
      // A stroke that leaves the player's last one adds a branch to it.
      stroke(stroke) {
        const { cells, isDrawn, choose } = latest.current;
        const fresh = stroke.filter((cell, at) => !has(stroke.slice(0, at), cell));
        const branches = isDrawn && cells.length > 1 && has(cells, fresh[0]) && !has(cells, fresh[1]);
        choose(branches ? [...cells, ...fresh.filter((cell) => !has(cells, cell))] : fresh);
      },
      erase: () => latest.current.settle(null),
    };
    const photo = photoOf(view);
    return new Board(hand, !stamp || photo?.stamp === stamp ? photo : null);
  }, []);
  const kinds = useMemo(() => {
    const pick = (/** @type {import('../view.js').Kind} */ { number }) => latest.current.settle(number);
    const made = palette(view.palette, pick, () => go({ page: 'kind', number: 0, from: 'check' }));
    made.offer();
    return made.node;
  }, []);

  useLayoutEffect(() => {
    board.show(view);
    board.choose(cells);
  }, [view, String(cells)]);
  useLayoutEffect(() => {
    if (!doubt) return;
    board.closeUp(grown(boxOf(cells), cells.length > 1 ? 1.2 : 2.1), doubt.cell);
    shieldLastTap();
    announce(`${question} ${board.cursor.where(doubt.cell)}. ${text('scorer.left_to_check', doubts.length)}`);
  }, [asked]);
  useEffect(() => {
    if (due) announce(text('scorer.searching'));
    if (due || doubts.length) return;
    toBag();
    if (view.reading) tell(text('scorer.all_found', view.items.length));
  }, [view]);

  const hint = !board.hasPhoto ? 'scorer.check_no_photo' : offered ? 'scorer.check_guess' : 'scorer.check_unknown';
  return html`
    <header>
      <${SignButton} name="back" label=${text('ui.back')} onClick=${toBag} />
      <h1 tabindex="-1" data-group=${offered ? offered.kind.group : null}>
        ${offered && html`<${Icon} name=${offered.kind.icon} />`}
        ${doubt ? question : text(progress.failure ? 'scorer.photo' : 'scorer.searching')}
      </h1>
      ${doubt && html`<p class="left">${text('scorer.left_to_check', doubts.length)}</p>`}
      <${SignButton} name="undo" label=${text('ui.undo')} onClick=${() => undo(view)} />
    </header>
    <${Held} node=${board.node} />
    ${due && progress.failure && html`<${Failure} view=${view} />`}
    ${isStrange && html`<${Strange} view=${view} goOn=${() => setWaved(state)} />`}
    <div class="answers" hidden=${isStrange || (due && !!progress.failure)} aria-busy=${due}>
      <progress value=${progress.share} aria-label=${text('scorer.searching')} hidden=${!due} />
      <p>${text(hint)}</p>
      <div class="replies">
        <button type="button" class="primary" aria-disabled=${!offered} onClick=${() => offered && settle(offered.kind.number)}>${text('scorer.yes')}</button>
        <button type="button" onClick=${() => settle(null)}>${text('scorer.nothing_here')}</button>
        <button type="button" onClick=${() => doubt && setSkipped(skipped + 1)}>${text('scorer.skip')}</button>
      </div>
      <${Held} node=${kinds} />
    </div>`;
}

export const checkPage = () => preactPage('check', Check);

// @ts-check
// The computer plays the dungeon many times, off the page's thread.
import { inBackground } from '../../background.js';
import { PACKS } from '../../build.js';
import { html, useEffect, useRef, useState } from '../../lib/preact.js';
import { say } from '../../texts.js';
import { Figures } from './figures.js';

const GAMES = 300;

/** @typedef {import('./figures.js').Report} Report */
/** @typedef {{players: number, advanced: boolean, gentle: boolean}} Table */
/** @typedef {{data: {rooms: {id: string}[]}, texts: Record<string, Record<string, string>>}} Pack */
/** @typedef {(rooms: Map<string, number> | null) => void} OnRooms */

/**
 * @param {Pack} pack
 * @param {Table} table
 * @param {(played: number) => void} onProgress
 * @param {AbortSignal} signal
 * @returns {Promise<Report>}
 */
const playGames = ({ data }, { players, advanced, gentle }, onProgress, signal) =>
  inBackground(async (ask) => {
    await ask('trying', 'begin', data, players, advanced, gentle);
    for (let played = 1; played <= GAMES; played++) {
      await ask('trying', 'play');
      if (!signal.aborted) onProgress(played);
    }
    return ask('trying', 'figures');
  }, signal);

function roomNames(/** @type {Pack} */ { data, texts }) {
  const own = texts[document.documentElement.lang];
  return Object.fromEntries(data.rooms.map(({ id }, at) => [id, own[`room${at}`]]));
}

/** @param {{compiled: string, onRooms: OnRooms}} props the pack as JSON */
export function Balance({ compiled, onRooms }) {
  const [table, setTable] = useState({ players: 3, advanced: false, gentle: false });
  const [played, setPlayed] = useState(/** @type {number | null} */ (null));
  const [outcome, setOutcome] = useState(/** @type {{report: Report, pack: Pack} | 'failed' | null} */ (null));
  const running = useRef(new AbortController());

  function clear() {
    running.current.abort();
    setPlayed(null);
    setOutcome(null);
    onRooms(null);
  }

  useEffect(() => clear, [compiled, table]);

  async function run() {
    clear();
    running.current = new AbortController();
    const { signal } = running.current;
    setPlayed(0);
    try {
      /** @type {Pack} */
      const pack = JSON.parse(compiled);
      const report = await playGames(pack, table, setPlayed, signal);
      setOutcome({ report, pack });
      onRooms(new Map(Object.entries(report.delays)));
    } catch (error) {
      if (signal.aborted) return;
      console.error(error);
      setOutcome('failed');
    }
    setPlayed(null);
  }

  /** @type {(name: 'advanced' | 'gentle', label: string) => unknown} */
  const toggle = (name, label) =>
    html`<label>
      <input type="checkbox" checked=${table[name]} onChange=${() => setTable({ ...table, [name]: !table[name] })} />
      ${label}
    </label>`;
  const onPlayers = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
    setTable({ ...table, players: +target.value });
  const isRunning = played !== null;
  const found = outcome !== 'failed' && outcome;
  return html`<section>
    <h3>${say('try_panel.computer')}</h3>
    <div class="row">
      <label>${say('try_panel.players')}
        <select value=${table.players} onChange=${onPlayers}>
          ${Array.from({ length: PACKS.dungeonPlayers }, (_, at) => html`<option value=${at + 1}>${at + 1}</option>`)}
        </select>
      </label>
      ${toggle('advanced', say('try_panel.advanced'))}
      ${toggle('gentle', say('try_panel.gentle'))}
    </div>
    <p class="faint">${say('try_panel.rules')}</p>
    <div class="row">
      <button type="button" class="primary" disabled=${isRunning} onClick=${run}>${say('try_panel.run', GAMES)}</button>
      ${isRunning && html`<button type="button" onClick=${clear}>${say('try_panel.stop')}</button>`}
    </div>
    ${isRunning && html`<progress max=${GAMES} value=${played} aria-label=${say('try_panel.progress')} />`}
    <p role="status" class=${outcome === 'failed' ? 'wrong' : 'unseen'}>
      ${outcome && say(found ? 'try_panel.done' : 'try_panel.failed')}
    </p>
    ${found && html`<${Figures} report=${found.report} names=${roomNames(found.pack)} />`}
  </section>`;
}

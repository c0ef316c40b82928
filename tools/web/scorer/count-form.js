// @ts-check
// A counted bag: each of its numbers, to click up and down or to type.
import { html, render } from '../lib/preact.js';
import { text } from './firmware.js';
import { Icon, SignButton } from './pictures.js';

/** @typedef {import('./view.js').Counted} Counted */
/**
 * @typedef {object} Actions
 * @property {(counted: Counted, number: number | null) => void} set
 * @property {() => void} toGadget
 * @property {() => void} draw
 */

/** @param {{counted: Counted, set: Actions['set']}} props */
function NumberRow({ counted, set }) {
  const { name, icon, number } = counted;
  /** @param {Event & {currentTarget: HTMLInputElement}} event */
  const typed = ({ currentTarget }) => {
    const digits = currentTarget.value.normalize('NFKC').trim();
    currentTarget.value = String(number ?? ''); // stays if the number is refused
    set(counted, /^\d{1,6}$/.test(digits) ? Number(digits) : null);
  };
  return html`<li>
    <${Icon} name=${icon} />
    <span>${name}</span>
    <${SignButton} name="minus" label=${text('scorer.fewer', name)} onClick=${() => set(counted, Math.max(0, (number ?? 0) - 1))} />
    <input inputmode="numeric" aria-label=${name} placeholder="?" value=${number ?? ''} onChange=${typed}
      onFocus=${(/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget }) => currentTarget.select()} />
    <${SignButton} name="plus" label=${text('scorer.more', name)} onClick=${() => set(counted, (number ?? 0) + 1)} />
  </li>`;
}

/**
 * @param {HTMLElement} node
 * @param {import('./view.js').Count} count
 * @param {Actions} actions
 */
export function showCount(node, { numbers, apart }, { set, toGadget, draw }) {
  render(
    html`
      <ul>${numbers.map((counted) => html`<${NumberRow} key=${String(counted.tally)} counted=${counted} set=${set} />`)}</ul>
      ${apart.length > 0 && html`<p>${text('scorer.count_apart', apart.join(', '))}</p>`}
      <p class="faint">${text('scorer.count_how')}</p>
      <div class="buttons">
        <button type="button" onClick=${toGadget}>${text('scorer.open_count')}</button>
        <button type="button" onClick=${draw}>${text('scorer.draw_instead')}</button>
      </div>`,
    node,
  );
}

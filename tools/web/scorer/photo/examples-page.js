// @ts-check
// Shows what has been learnt about the sitting's deck, to remove a wrong example or to begin another set.
import { html, useEffect, useLayoutEffect, useRef, useState } from '../../lib/preact.js';
import { text } from '../firmware.js';
import { photoOf } from '../photos.js';
import { Icon, SignButton } from '../pictures.js';
import { preactPage } from '../preact-page.js';
import { announce, attempt, change, go } from '../session.js';
import { askFirst } from '../widgets.js';
import { chooseSet, examplesOf, forget, MOST_OF_A_KIND, setsOf, trim } from './examples.js';
import { run } from './jobs.js';

/** @typedef {import('../recognise.js').Picture} Picture */
/** @typedef {import('./examples.js').Named & {picture: Picture | null}} Shown */

/** @param {string} deck */
async function load(deck) {
  const [{ chosen: set, offered }, all] = await Promise.all([setsOf(deck), examplesOf(deck)]);
  const own = all.filter((each) => each.set === set);
  const pictures = own.length ? await run('pictures', [own.map(({ example }) => example)]).catch(() => []) : [];
  return { set, offered, examples: own.map((each, at) => ({ ...each, picture: pictures[at] })) };
}

/** @param {{picture: Picture}} props */
function Thumbnail({ picture: { data, width, height } }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLayoutEffect(() => {
    canvas.current?.getContext('2d')?.putImageData(new ImageData(Uint8ClampedArray.from(data), width, height), 0, 0);
  }, [data]);
  return html`<canvas ref=${canvas} width=${width} height=${height} style=${{ width: 1.7 * width }} />`;
}

/** @param {{view: import('../view.js').View}} props */
function Examples({ view }) {
  const [learnt, setLearnt] = useState(/** @type {Awaited<ReturnType<typeof load>> | null} */ (null));
  const reload = () => load(view.deck).then(setLearnt);
  useEffect(() => void reload(), []);

  /** @param {string} title @param {Shown[]} examples */
  const remove = (title, examples) =>
    askFirst(title, [text('scorer.forget_sure')], text('ui.delete'), async () => {
      await trim(); // or an older one would take its place
      await forget(examples.map(({ name }) => name));
      announce(text('scorer.removed', title));
      const stamp = view.reading?.stamp;
      const isBeingRead = stamp && stamp === photoOf(view)?.stamp && !view.seats[view.at].finished;
      if (isBeingRead) attempt(() => change('read_photo', stamp, stamp));
      reload();
    });

  /** @param {{key: string | null, name: string, icon?: string, group?: number}} kind */
  function row({ key, name, icon, group }) {
    const own = learnt?.examples.filter(({ example }) => example.kind === key) ?? [];
    const buttons = own.map((each, at) => {
      const title = text('scorer.example', name, at + 1);
      return html`<button type="button" key=${each.name} aria-label=${`${text('ui.delete')}: ${title}`} onClick=${() => remove(title, [each])}>
        ${each.picture ? html`<${Thumbnail} picture=${each.picture} />` : '?'}
      </button>`;
    });
    return (
      own.length > 0 &&
      html`<li key=${key}><h2 data-group=${group}>${icon && html`<${Icon} name=${icon} />`}${name}</h2>${buttons}</li>`
    );
  }

  /** @param {{currentTarget: HTMLSelectElement}} event */
  const switchSet = ({ currentTarget }) => chooseSet(view.deck, Number(currentTarget.value)).then(reload);
  return html`
    <header>
      <${SignButton} name="back" label=${text('ui.back')} onClick=${() => go({ page: 'bag' })} />
      <h1 tabindex="-1">${text('scorer.examples')}</h1>
    </header>
    ${
      learnt &&
      html`
        <label class="field">${text('scorer.which_cards')}
          <select value=${learnt.set} onChange=${switchSet}>
            ${learnt.offered.map(({ set, name }) => html`<option value=${set}>${name}</option>`)}
          </select>
        </label>
        <p class="faint">${learnt.examples.length ? text('scorer.examples_how', MOST_OF_A_KIND) : text('scorer.no_examples')}</p>
        <ul>${[...view.palette, { key: null, name: text('scorer.empty_cells') }].map(row)}</ul>
        <div class="buttons last" hidden=${!learnt.examples.length}>
          <button type="button" onClick=${() => remove(text('scorer.set', learnt.set), learnt.examples)}>${text('scorer.forget_all')}</button>
        </div>`
    }`;
}

export const examplesPage = () => preactPage('page examples', Examples);

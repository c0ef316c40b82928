// @ts-check
// The ways to enter a bag. The one that was used last is offered, in a later visit too.
import { html, render } from '../lib/preact.js';
import { preference, setPreference } from '../preferences.js';
import { text } from './firmware.js';
import { Sign } from './pictures.js';

const WAYS = { photo: 'scorer.way_photo', paint: 'scorer.way_paint', count: 'scorer.way_count' };

export const chosenWay = () => Object.keys(WAYS).find((way) => way === preference('way')) ?? 'paint';

export function wayChoice() {
  const node = Object.assign(document.createElement('div'), { className: 'entry', role: 'radiogroup' });
  node.ariaLabel = text('scorer.way');
  const choices = Object.entries(WAYS).map(
    ([way, key]) => html`<label>
      <input type="radio" name="way" checked=${way === chosenWay()} onChange=${() => setPreference('way', way)} />
      <${Sign} name=${way} />${text(key)}
    </label>`,
  );
  render(choices, node);
  return node;
}

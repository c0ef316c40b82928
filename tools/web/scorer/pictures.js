// @ts-check
// The scorer's icons and signs, for its views in Preact.
import { html, useMemo } from '../lib/preact.js';
import { Held } from '../parts/frame.js';
import { icon } from './firmware.js';
import { sign } from './widgets.js';

/** @param {{name: string}} props */
export const Icon = ({ name }) => html`<${Held} node=${useMemo(() => icon(name), [name])} />`;

/** @param {{name: string}} props */
export const Sign = ({ name }) => html`<${Held} node=${useMemo(() => sign(name), [name])} />`;

/** @param {{name: string, label: string, onClick: () => void}} props */
export const SignButton = ({ name, label, onClick }) =>
  html`<button type="button" class="square ${name}" aria-label=${label} title=${label} onClick=${onClick}>
    <${Sign} name=${name} />
  </button>`;

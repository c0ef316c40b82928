// @ts-check
// Lets a view in Preact be one of the scorer's pages.
import { html, render } from '../lib/preact.js';
import { events, session } from './session.js';

/**
 * It is drawn again whenever the sitting or the search changes.
 * @param {string} className
 * @param {import('preact').FunctionComponent<{view: import('./view.js').View}>} Component
 */
export function preactPage(className, Component) {
  const node = Object.assign(document.createElement('section'), { className });
  const shown = new AbortController();
  const draw = () => render(html`<${Component} view=${session.view} />`, node);
  const leave = () => {
    shown.abort();
    render(null, node);
  };
  for (const name of ['change', 'search']) events.addEventListener(name, draw, { signal: shown.signal });
  events.addEventListener('leave', leave, { once: true });
  draw();
  return node;
}

// @ts-check
// What the page's views share: a page with its heading, and a sheet that opens over it.
import { onBack, toStart } from '../history.js';
import { html, render, useEffect, useLayoutEffect, useRef, useState } from '../lib/preact.js';
import { say, speak } from '../texts.js';

/** @typedef {import('preact').ComponentChildren} Children */

/**
 * For a view without the gadget: takes the saved language, or a link's. If the settings are damaged, the page keeps its own.
 * @param {Ask} ask
 * @param {string} language
 */
export function adoptLanguage(ask, language) {
  /** @type {{result?: string}} */
  const { result } = ask('content', 'use_language', language);
  if (result) speak(result);
}

/** The page's language. A view's root calls this, so that all of it is drawn again when that changes. */
export function useLanguage() {
  const [language, setLanguage] = useState(document.documentElement.lang);
  useEffect(() => {
    const changed = () => setLanguage(document.documentElement.lang);
    addEventListener('spoken', changed);
    return () => removeEventListener('spoken', changed);
  }, []);
  return language;
}

/**
 * While the component is drawn, the browser's Back calls `step`, if there is one. An inner
 * component's comes before an outer one's.
 * @param {(() => void) | undefined} step
 */
export function useBack(step) {
  const latest = useRef(step);
  latest.current = step;
  // Not in an effect, as those run from the inside out.
  const [end] = useState(() =>
    onBack(() => {
      const present = latest.current;
      present?.();
      return !!present;
    }),
  );
  useLayoutEffect(() => end, []);
}

/**
 * Its button and the browser's Back call `onBack`. A view's outermost page has none: its button
 * leads to the first screen, and the browser's Back to wherever the user came from.
 * @param {{title: string, onBack?: () => void, tools?: Children, children?: Children}} props
 */
export function Page({ title, onBack, tools, children }) {
  useBack(onBack);
  return html`<div class="view">
    <header>
      <button type="button" onClick=${onBack ?? toStart}>‹ ${say('web.back')}</button>
      <h1>${title}</h1>
      ${tools}
    </header>
    ${children}
  </div>`;
}

/**
 * Open for as long as it is drawn. Its button, Esc and the browser's Back call `onClose`.
 * @param {{title: string, onClose: () => void, icon?: Children, tools?: Children, children?: Children}} props
 */
export function Sheet({ title, onClose, icon, tools, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return html`<dialog class="view over" ref=${dialog} aria-label=${title} onClose=${onClose}>
    <header>
      <h2>${icon}${title}</h2>
      ${tools}
      <button type="button" onClick=${() => dialog.current?.close()}>${say('web.close')}</button>
    </header>
    ${children}
  </dialog>`;
}

/** An element that is made elsewhere, such as the scorer's board. @param {{node: Node}} props */
export function Held({ node }) {
  const holder = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => holder.current?.replaceChildren(node), [node]);
  return html`<div class="holder" ref=${holder} />`;
}

/**
 * A `Sheet` for a view that is not in Preact. It leaves the page once it is closed.
 * @param {Element} parent
 * @param {{title: string, content: Node, icon?: Node, tools?: Node}} parts
 */
export function openSheet(parent, { title, content, icon, tools }) {
  const root = parent.appendChild(Object.assign(document.createElement('div'), { className: 'holder' }));
  const held = (/** @type {Node | undefined} */ node) => node && html`<${Held} node=${node} />`;
  const onClose = () => root.remove();
  render(html`<${Sheet} ...${{ title, onClose }} icon=${held(icon)} tools=${held(tools)}>${held(content)}<//>`, root);
  return /** @type {HTMLDialogElement} */ (root.firstElementChild);
}

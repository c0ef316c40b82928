// The pieces that several of the scorer's pages are made of.
import { $, button, html, svg } from '../dom.js';
import { openSheet } from '../parts/frame.js';
import { shieldLastTap } from './double-tap.js';
import { icon, text } from './firmware.js';

const SIGNS = {
  back: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  close: 'M6 6l12 12M18 6L6 18',
  menu: 'M4 7h16M4 12h16M4 17h16',
  undo: 'M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-4',
  redo: 'M16 5l4 4-4 4M20 9H10a5 5 0 000 10h4',
  move: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3',
  minus: 'M5 12h14',
  plus: 'M5 12h14M12 5v14',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  paint: 'M4 4h16v16H4zM4 12h16M12 4v16',
  count: 'M6 5v14M10 5v14M14 5v14M18 5v14M3 16l18-8',
  photo: 'M3 8h4l2-3h6l2 3h4v11H3zM9 13a3 3 0 106 0 3 3 0 10-6 0',
};

export const sign = (name) => svg('svg', { class: 'sign', viewBox: '0 0 24 24', 'aria-hidden': true }, svg('path', { d: SIGNS[name] }));
export const signButton = (name, label, onclick) => button(sign(name), onclick, { class: 'square', 'aria-label': label, title: label });
export const backButton = (onclick) => Object.assign(signButton('back', text("ui.back"), onclick), { className: 'square back' });
export const heading = (...content) => html('h1', { tabindex: -1 }, ...content);

export const kindButton = (kind, onclick) =>
  button([icon(kind.icon), html('span', {}, kind.name)], onclick, { class: 'kind', 'data-group': kind.group, 'data-kind': kind.number });

/** A page that scrolls, under a bar with a button and a title. */
export const page = (corner, title, ...content) =>
  html('section', { class: 'page' }, html('header', {}, corner, heading(title)), ...content);

/** `options` are [value, label], and the values are numbers. */
export function select(label, options, value, onchange) {
  const choices = options.map(([each, name]) => html('option', { value: each, selected: each === value }, name));
  return html('select', { 'aria-label': label, onchange: ({ target }) => onchange(Number(target.value)) }, choices);
}

/** A panel over the page. `fill` gets `then`, which makes an action close the panel first. So does `tool`, for its bar. */
export function sheet(title, fill, tool = () => undefined, icon = undefined) {
  const then = (action) => () => {
    dialog.close();
    shieldLastTap();
    action();
  };
  const dialog = openSheet($('#scorer'), { title, icon, tools: tool(then), content: html('div', {}, fill(then)) });
  dialog.addEventListener('click', ({ target, x, y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
  });
  dialog.querySelector('header').addEventListener('click', () => dialog.open || shieldLastTap());
  shieldLastTap();
  return dialog;
}

/** Asks before something is lost, and does `action` if the answer is yes. */
export function askFirst(title, lines, yes, action) {
  sheet(title, (then) => [
    ...lines.map((line) => html('p', {}, line)),
    html('div', { class: 'buttons' }, button(text("ui.keep"), then(() => {})), button(yes, then(action), { class: 'danger' })),
  ]);
}

/** A correction to My deck shows the `changes` to saved scores before it is saved. */
export function showChangesFirst(changes, save) {
  if (changes.length) askFirst(text("scorer.changes_scores"), changes, text("ui.save"), save);
  else save();
}

// Changes, moves, lengthens or deletes one item.
import { button, html } from '../dom.js';
import { boxOf } from './boxes.js';
import { icon, text } from './firmware.js';
import { session } from './session.js';
import { kindButton, sheet } from './widgets.js';

const WAYS = [["web.left", '←', -1, 0], ["web.up", '↑', 0, -1], ["web.down", '↓', 0, 1], ["web.right", '→', 1, 0]];

const moved = (cells, across, down) => cells.map(([x, y]) => [x + across, y + down]);

/** With the cells that lie next to its farthest ones. */
function lengthened(cells, across, down) {
  const box = boxOf(cells);
  const isOutside = ([x, y]) => x < box.left || x >= box.right || y < box.top || y >= box.bottom;
  return [...cells, ...moved(cells, across, down).filter(isOutside)];
}

/** `edit` makes one of the firmware's changes to the bag. */
export function itemSheet({ kind, cells }, board, change) {
  const [first] = cells;
  const edit = (...values) => { release(); change(...values); };
  const dialog = sheet(cells.length > 1 ? text("scorer.long_item", kind.name, cells.length) : kind.name, (then) => {
    const arrows = (key, reshaped) => html('div', { class: 'ways' }, html('span', {}, text(key)), WAYS.map(([way, arrow, across, down]) =>
      button(arrow, then(() => edit('reshape', first, reshaped(cells, across, down))), { class: 'square', 'aria-label': `${text(key)}: ${text(way)}` })));
    return [
      html('h3', {}, text("scorer.change_to")),
      html('div', { class: 'palette' }, session.view.palette.map((each) => kindButton(each, then(() => edit('paint', each.number, cells))))),
      arrows("scorer.move_item", moved),
      arrows("scorer.lengthen", lengthened),
    ];
  }, (then) => button(text("ui.delete"), then(() => edit('erase', first)), { class: 'danger' }), icon(kind.icon));
  dialog.classList.add('beside');
  const release = board.single(cells, dialog);
  dialog.addEventListener('close', release);
}

// All totals and their parts, and who has won.
import { button, html } from '../dom.js';
import { facts, icon, signed, text } from './firmware.js';
import { menuButton, newSitting } from './menu.js';
import { partName } from './parts.js';
import { announce, events, go, openBag, seatName, session } from './session.js';
import { page } from './widgets.js';

function verdict({ seats, winners, target, reached }) {
  if (seats.some((seat) => seat.doubts)) return text("scorer.doubts_first");
  if (!winners.length) return text("scorer.not_all_finished");
  if (seats.length === 1) return text(reached ? "scorer.reached" : "scorer.missed", seats[0].points.total, target);
  return winners.length === 1 ? text("ui.wins", seatName(winners[0])) : text("scorer.tie", winners.map(seatName).join(', '));
}

const totalOf = (seat) => `${seat.name}: ${text("scorer.total")} ${seat.points.total}`;

function row(seat, at, wins) {
  const who = button([icon(seat.avatar), html('span', {}, html('b', {}, seatName(at)), ' ', seat.squire,
    !seat.finished && html('i', {}, ` ${text(seat.doubts ? "scorer.in_doubt" : "scorer.unfinished")}`)),
    html('span', { class: 'unseen' }, `, ${text("scorer.total")} ${seat.points.total}`)], () => {});
  return html('tr', { class: wins && 'winner', onclick: () => openBag(at) },
    html('th', { scope: 'row' }, who),
    facts().parts.map((part) => html('td', { 'data-name': partName(part), 'aria-label': `${partName(part)} ${signed(seat.points[part])}` }, signed(seat.points[part]))),
    html('td', { class: 'total', 'data-name': text("scorer.total"), 'aria-label': totalOf(seat) }, wins && icon('crown'), seat.points.total));
}

events.addEventListener('found', () => session.place.page === 'results' && go(session.place));

export function resultsPage() {
  const { view } = session, { seats, winners, pack } = view;
  const isDecided = seats.length > 1 && winners.length > 0;
  const columns = [text("ui.players"), ...facts().parts.map(partName), text("scorer.total")];
  announce([verdict(view), ...seats.map(totalOf)].join('\n'));
  return page(menuButton(), text("scorer.results"),
    html('p', { id: 'verdict' }, isDecided && winners.map((at) => icon(seats[at].avatar)), html('span', {}, verdict(view))),
    html('table', {},
      html('thead', {}, html('tr', {}, columns.map((name) => html('th', { scope: 'col' }, name)))),
      html('tbody', {}, seats.map((seat, at) => row(seat, at, isDecided && winners.includes(at))))),
    html('p', { class: 'faint' }, text("scorer.reopen")),
    html('div', { class: 'buttons last' }, button(text("scorer.new_sitting"), newSitting),
      seats.length < facts().seats && button(text("scorer.next_player"), () => go({ page: 'squires', purpose: 'add', pack }), { class: 'primary' })));
}

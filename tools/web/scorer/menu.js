// What is seldom needed: the sitting as a whole, saves, the language, and the gadget.
import { chooseBackup, downloadSaves } from '../backups.js';
import { button, html } from '../dom.js';
import { facts, icon, request, text } from './firmware.js';
import { attempt, change, go, seatName, session, tell } from './session.js';
import { askFirst, sheet, signButton } from './widgets.js';

export function newSitting() {
  askFirst(text("scorer.new_sitting"), [text("scorer.new_sitting_sure")], text("ui.start"),
    () => go({ page: 'squires', purpose: 'begin', pack: session.view.pack }));
}

/** Quick count is one of the gadget's screens. It opens on the seat in hand. */
export function toQuickCount() {
  if (attempt(() => change('hand_to_gadget'))) location.assign('?open=count');
}

/** Asks the `question`, makes the change of this `name`, and says what is `done`. */
export function askToWipe(name, title, question, done) {
  askFirst(title, [question], text("ui.delete"), () => {
    if (!attempt(() => change(name))) return;
    go({ page: 'bag' });
    tell(text("scorer.undo_helps", done));
  });
}

function chooseOwner(people) {
  const { seats, at } = session.view;
  const give = (player) => () => attempt(() => change('set_player', player)) && go({ page: 'bag' });
  sheet(text("sitting.whose"), (then) => html('div', { class: 'list' },
    [...people, { player: 0, name: text("ui.guest") }].map(({ player, name, avatar }) =>
      button([!!avatar && icon(avatar), ' ', name], then(give(player)), { 'aria-current': player === seats[at].player }))));
}

function bagRows(then) {
  const { seats, at, items } = session.view;
  const people = request('scorer', 'people');
  const wipes = (name, title, question, what) => button(title, then(() => askToWipe(name, title, question, text("scorer.removed", what))));
  return [
    button(text("scorer.results"), then(() => go({ page: 'results' }))),
    people.length > 0 && button(text("sitting.whose"), then(() => chooseOwner(people))),
    items.length > 0 && wipes('clear', text("scorer.clear"), text("scorer.clear_sure"), text("scorer.many", items.length)),
    !items.length && !seats[at].counted && button(text("scorer.count_instead"), then(() => attempt(() => change('count_instead')) && go({ page: 'bag' }))),
    seats.length > 1 && wipes('remove_player', text("scorer.remove_player", seatName(at)), text("sitting.remove_sure"), seatName(at)),
  ];
}

export const menuButton = (inBag = false) => signButton('menu', text("ui.menu"), () => sheet(text("ui.menu"), (then) =>
  html('div', { class: 'list' },
    inBag && bagRows(then),
    !!session.view && button(text("scorer.new_sitting"), then(newSitting)),
    button(text("web.download"), then(downloadSaves)),
    button(text("web.restore"), then(chooseBackup)),
    facts().languages.filter(([code]) => code !== document.documentElement.lang)
      .map(([code, name]) => html('a', { class: 'button', href: `?open=score&lang=${code}`, lang: code }, name)),
    html('a', { class: 'button', href: '?open=gadget' }, text("scorer.to_gadget")))));

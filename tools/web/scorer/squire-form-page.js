// Enters or corrects one of the owner's squires: a sentence for each ability, with a list in each gap.
import { button, html } from '../dom.js';
import { request, sentence, signed, text } from './firmware.js';
import { nameField } from './name-field.js';
import { attempt, go, keepPlace, look } from './session.js';
import { useSquire } from './squires-page.js';
import { askFirst, backButton, page, select, showChangesFirst } from './widgets.js';

const run = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => from + at);

/** For each sort of ability: its title, its sentence, and each gap's name, options and first value. */
function sorts({ kinds, classes, roomy_classes: roomy, no_class: none }) {
  const kind = (key) => [key, kinds, kinds[0][0]];
  const points = (first) => ["scorer.points", run(-9, 9).map((n) => [n, signed(n)]), first];
  const least = ["scorer.at_least", run(1, 20).map((n) => [n, n]), 1];
  const rivals = ["scorer.class", [[none, text("scorer.no_class")], ...classes], none];
  return {
    roomy: ["scorer.roomy", "ability.roomy", [["scorer.class", roomy, roomy[0][0]]]],
    value: ["scorer.value", "ability.value", [kind("scorer.item"), points(0)]],
    bonus: ["scorer.bonus", "ability.bonus", [kind("scorer.item"), kind("scorer.neighbour"), points(2)]],
    condition: ["scorer.condition", "scorer.condition_sentence", [kind("scorer.item"), points(2), least, rivals]],
  };
}

/** A line has its gaps' `values`, and counts if it is `on`. Filling a gap switches it on. */
function line([title, key, gaps], state, changed) {
  const box = html('input', { type: 'checkbox', checked: state.on, onchange: () => { state.on = box.checked; changed(); } });
  const lists = gaps.map(([name, options], at) => {
    const value = state.values[at], known = options.some(([each]) => each === value);
    return select(text(name), known ? options : [...options, [value, value]], value, (chosen) => {
      state.values[at] = chosen;
      state.on = box.checked = true;
      changed();
    });
  });
  return html('fieldset', {}, html('legend', {}, html('label', {}, box, text(title))), html('p', {}, sentence(key, ...lists)));
}

export function squireFormPage(place) {
  const { number, from } = place, about = request('own', 'squire_form', number), all = Object.entries(sorts(about));
  const saved = Object.fromEntries(all.map(([sort, [, , gaps]]) => [sort, run(0, about.most[sort] - 1).map((at) =>
    ({ on: at < about.form[sort].length, values: about.form[sort][at] ?? gaps.map(([, , first]) => first) }))]));
  saved.name = about.own_name;
  const draft = place.draft ??= structuredClone(saved);
  const problem = html('p', { class: 'problem', 'aria-live': 'assertive' });
  const refuse = (message) => { problem.textContent = message; };
  const lines = all.flatMap(([sort, how]) => draft[sort].map((state, at) => ({ sort, at, node: line(how, state, changed) })));

  /** A further line of a sort appears once the one before it is in use. */
  function changed() {
    for (const { sort, at, node } of lines) node.hidden = at > 0 && !draft[sort].slice(at - 1).some((state) => state.on);
    refuse('');
    keepPlace();
  }

  function submit(event) {
    event.preventDefault();
    const form = Object.fromEntries(all.map(([sort]) => [sort, draft[sort].filter((state) => state.on).map((state) => state.values)]));
    const save = () => attempt(() => {
      const ref = String(request('own', 'save_squire', number, form, draft.name));
      look();
      go(from);
      if (!number) useSquire(from, ref);
    }, refuse);
    attempt(() => showChangesFirst(number ? request('own', 'squire_changes', number, form) : [], save), refuse);
  }

  function back() {
    if (JSON.stringify(draft) === JSON.stringify(saved)) go(from);
    else askFirst(about.name, [text("scorer.unsaved")], text("scorer.discard"), () => go(from));
  }

  const remove = () => askFirst(about.name, [text("squire.sure")], text("ui.delete"),
    () => attempt(() => request('own', 'delete_squire', number), refuse) && go(from));

  changed();
  return page(backButton(back), about.name, html('form', { onsubmit: submit },
    nameField(draft, refuse), html('p', { class: 'faint' }, text("scorer.form_how")), lines.map(({ node }) => node),
    html('div', { class: 'buttons last' }, problem, number > 0 && button(text("ui.delete"), remove), html('button', { class: 'primary' }, text("ui.save")))));
}

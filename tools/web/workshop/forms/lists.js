// @ts-check
// Controls for lists and maps of single values.
import { html } from '../../lib/preact.js';
import { say } from '../../texts.js';
import { asList, asTable, fieldAt, freeNumber, shownText, tableOf, valueAt, withKey, withValue } from '../source.js';
import { choicesOf, useEditing } from './editing.js';
import { NameInput, NumberInput, RemoveButton, Select, TextInput } from './inputs.js';
import { inputsFor, newEntry } from './new-entries.js';

/** @import {ChoiceField, ListField, MapField, Path, Source, TableField, Value, WordField} from '../types.js' */
/** @typedef {import('./inputs.js').Props & {field: ListField}} ListProps */
/** @typedef {import('./inputs.js').Props & {field: MapField, path: Path}} MapProps */

const NEW_ITEM = '+'; // which no id can be
const FACE = { low: -999, high: 999 };

/** @type {(field: ListField | MapField, count: number) => boolean} */
export const hasRoom = ({ most }, count) => most === null || count < most;

/** @param {ListProps} props each of a few values is in the list or not */
export function Toggles({ field, value, onChange }) {
  const chosen = asList(value);
  const buttons = /** @type {ChoiceField} */ (field.each).values.map((each) => {
    const isOn = chosen.includes(each);
    const toggle = () => onChange(isOn ? chosen.filter((other) => other !== each) : [...chosen, each]);
    return html`<button type="button" aria-pressed=${isOn} onClick=${toggle}>${each}</button>`;
  });
  return html`<div class="toggles">${buttons}</div>`;
}

/** @param {ListProps & {path: Path, label: string}} props rooms, items or the like, of which one may stand twice */
export function References({ field, value, onChange, path, label }) {
  const editing = useEditing();
  const { names } = /** @type {WordField} */ (field.each);
  const [chosen, options] = [asList(value), choicesOf(editing, names)];
  const titles = new Map(options);

  const addItem = () => {
    const { design, forms, change } = editing;
    const table = forms.tables[design.source.kind];
    const itemField = /** @type {TableField} */ (fieldAt(table, ['items', '']));
    const [id, item] = newEntry(design.source, 'items', itemField, design.source.items);
    const source = withValue(table, withValue(table, design.source, ['items', id], item), path, [...chosen, id]);
    change({ ...design, source: /** @type {Source} */ (source) });
    editing.seek(['items', id, 'name']);
  };
  const add = (/** @type {Value} */ id) => (id === NEW_ITEM ? addItem() : onChange([...chosen, id]));
  if (names === 'item') options.push([NEW_ITEM, say('workshop.new_item')]);

  const chips = chosen.map((id, at) => {
    const title = titles.get(String(id)) ?? String(id);
    return html`<span class="chip">${title}<${RemoveButton} label=${title} onClick=${() => onChange(chosen.toSpliced(at, 1))} /></span>`;
  });
  return html`<div class="row">
    ${chips}
    ${
      hasRoom(field, chosen.length) &&
      html`<${Select} options=${options} none=${say('workshop.add')} onChange=${add}
        control=${{ 'aria-label': say('workshop.add_to', label) }} />`
    }
  </div>`;
}

/** @param {import('./inputs.js').Props & {label: string}} props a number, a symbol or a blank */
function FaceInput({ value, onChange, label }) {
  const symbols = choicesOf(useEditing(), 'symbol');
  const isNumber = value !== '' && !symbols.some(([id]) => id === value);
  const options = [[1, say('workshop.a_number')], ['', say('workshop.blank')], ...symbols];
  // While its number is being typed anew, a face must not turn blank.
  const typed = (/** @type {Value | undefined} */ number) => onChange(number ?? ' ');
  return html`<${Select} options=${options} value=${isNumber ? 1 : value} onChange=${onChange} control=${{ 'aria-label': label }} />
    ${
      isNumber &&
      html`<${NumberInput} field=${FACE} value=${value === ' ' ? undefined : value} onChange=${typed}
        control=${{ 'aria-label': `${label}: ${say('workshop.a_number')}` }} />`
    }`;
}

/** @param {ListProps & {noun: string}} props texts or faces, one to a line */
export function Lines({ field, value, onChange, noun }) {
  const [entries, isFace] = [asList(value), field.each.type === 'face'];
  const lines = entries.map((entry, at) => {
    const label = `${noun} ${at + 1}`;
    const changed = (/** @type {Value | undefined} */ next) => onChange(entries.with(at, next ?? ''));
    return html`<div class="line">
      <${isFace ? FaceInput : TextInput} value=${entry} onChange=${changed} label=${label} control=${{ 'aria-label': label }} />
      <${RemoveButton} label=${label} onClick=${() => onChange(entries.toSpliced(at, 1))} />
    </div>`;
  });
  const length = Math.max(entries.length + 1, field.least);
  const add = () => onChange(Array.from({ length }, (_, at) => entries[at] ?? (isFace ? at + 1 : `${noun} ${at + 1}`)));
  return html`${lines}${hasRoom(field, entries.length) && html`<button type="button" onClick=${add}>+ ${noun}</button>`}`;
}

/** @param {MapProps & {noun: string}} props names, each with a number */
export function Counts({ field, value, onChange, noun }) {
  const editing = useEditing();
  const entries = Object.entries(asTable(value));
  const taken = entries.map(([name]) => name);
  const choices = field.key.names ? choicesOf(editing, field.key.names) : null;
  const free = choices?.filter(([id]) => !taken.includes(id));
  const lines = entries.map(([name, count], at) => {
    const label = `${noun} ${at + 1}`;
    const rename = (/** @type {Value} */ next) => onChange(tableOf(entries.with(at, [String(next), count])));
    const recount = (/** @type {Value | undefined} */ next) => onChange(tableOf(entries.with(at, [name, next ?? ''])));
    const options = choices?.filter(([id]) => id === name || !taken.includes(id));
    return html`<div class="line">
      <${choices ? Select : NameInput} value=${name} ...${{ options, taken }} onChange=${rename} control=${{ 'aria-label': label }} />
      <${NumberInput} field=${field.each} value=${count} onChange=${recount}
        control=${{ 'aria-label': `${label}: ${say('workshop.a_number')}` }} />
      <${RemoveButton} label=${label} onClick=${() => onChange(tableOf(entries.toSpliced(at, 1)))} />
    </div>`;
  });
  const next = free ? free[0]?.[0] : String(freeNumber('', taken));
  const add = () => onChange(withKey(asTable(value), next, 1));
  return html`${lines}${next && hasRoom(field, entries.length) && html`<button type="button" onClick=${add}>+ ${noun}</button>`}`;
}

/** @param {MapProps} props an example's value for each input, and for any that is gone */
export function Given({ field, value, onChange, path }) {
  const { source } = useEditing().design;
  const given = asTable(value);
  const inputs = inputsFor(source, asTable(valueAt(source, path.slice(0, -1))));
  const titles = new Map(inputs.map(({ id, name }) => [String(id), `${shownText(name)} (${id})`]));
  return [...new Set([...titles.keys(), ...Object.keys(given)])].map((id) => {
    const changed = (/** @type {Value | undefined} */ next) => onChange(withKey(given, id, next));
    return html`<label class="line" key=${id}>
      <span>${titles.get(id) ?? id}</span>
      <${NumberInput} field=${field.each} value=${valueAt(given, [id])} onChange=${changed} />
    </label>`;
  });
}

// @ts-check
// Controls for single values. An empty one gives undefined. They refuse nothing: the compiler does.
import { html, useState } from '../../lib/preact.js';
import { say } from '../../texts.js';
import { asList, isTable, tableOf, withoutLiterals } from '../source.js';
import { useEditing } from './editing.js';

/** @import {NumberField, Value} from '../types.js' */
/** @typedef {{value: Value | undefined, onChange: (value: Value | undefined) => void, control?: Record<string, unknown>}} Props */
/** @typedef {{currentTarget: HTMLInputElement}} Typed */

const MOST_LISTED = 12; // numbers that are chosen from a list, not typed
const HANGUL = /[ㄱ-ㅣ가-힣]/;
const NOT_PROSE = { autocapitalize: 'off', autocorrect: false, spellcheck: false };

/** @param {Props & {rows?: number, isCode?: boolean}} props with `rows`, it has several lines */
export function WordInput({ value, onChange, control, rows = 0, isCode = true }) {
  const onInput = (/** @type {Typed} */ { currentTarget }) =>
    onChange(withoutLiterals(currentTarget.value).normalize() || undefined);
  const attributes = {
    value: withoutLiterals(String(value ?? '')),
    onInput,
    autocomplete: 'off',
    ...(isCode && NOT_PROSE),
    ...control,
  };
  return rows
    ? html`<textarea rows=${rows} class=${isCode ? 'code' : ''} ...${attributes}></textarea>`
    : html`<input type="text" ...${attributes} />`;
}

/** @param {Props & {rows?: number, label: string}} props a text, in one language or in each */
export function TextInput({ value, onChange, control, rows, label }) {
  const { isBilingual, forms } = useEditing();
  if (!isBilingual && !isTable(value))
    return html`<${WordInput} ...${{ value, onChange, control, rows }} isCode=${false} />`;
  const texts = isTable(value) ? value : { [HANGUL.test(String(value)) ? 'ko' : 'en']: value };
  const inputs = forms.languages.map(([code, language], at) => {
    const changed = (/** @type {Value | undefined} */ text) => {
      const all = tableOf(forms.languages.map(([each]) => [each, each === code ? text : texts[each]]));
      onChange(Object.keys(all).length ? all : undefined);
    };
    const own = { ...control, id: at ? undefined : control?.id, lang: code, 'aria-label': `${label}, ${language}` };
    return html`<span aria-hidden="true">${language}</span>
      <${WordInput} value=${texts[code]} onChange=${changed} control=${own} rows=${rows} isCode=${false} />`;
  });
  return html`<div class="languages">${inputs}</div>`;
}

/** What is no plain number stays text, for the compiler to judge. */
const numberOrText = (/** @type {string} */ text) => (/^(0|-?[1-9]\d{0,8})$/.test(text) ? Number(text) : text);

/** @param {Props & {options: [Value, string][], none?: string}} props `none` names the option that is no value */
export function Select({ value, onChange, control, options, none }) {
  /** @type {[Value | undefined, string][]} */
  const all = none === undefined ? [...options] : [[undefined, none], ...options];
  if (!all.some(([each]) => each === value)) all.unshift([value, String(value ?? '')]);
  const chosen = (/** @type {{currentTarget: HTMLSelectElement}} */ { currentTarget }) => {
    const [next] = all[currentTarget.selectedIndex];
    currentTarget.value = String(value ?? ''); // until it is drawn again, which a list's "Add" never is
    onChange(next);
  };
  return html`<select value=${String(value ?? '')} onChange=${chosen} ...${control}>
    ${all.map(([each, title]) => html`<option value=${String(each ?? '')}>${title}</option>`)}
  </select>`;
}

/** @param {Props & {field: NumberField, usual?: Value | null}} props */
export function NumberInput({ value, onChange, control, field: { low, high }, usual = null }) {
  if (high - low < MOST_LISTED) {
    const options = Array.from({ length: high - low + 1 }, (_, at) => [low + at, String(low + at)]);
    const none = usual === null ? say('workshop.not_set') : undefined;
    return html`<${Select} ...${{ onChange, control, options, none }} value=${value ?? usual ?? undefined} />`;
  }
  // A phone's keys for numbers may have no minus.
  const own = { ...control, class: 'number', inputmode: low < 0 ? 'text' : 'numeric', placeholder: usual ?? '' };
  const typed = (/** @type {Value | undefined} */ text) => onChange(text && numberOrText(String(text)));
  return html`<${WordInput} value=${value} onChange=${typed} control=${own} />`;
}

/** @param {Props} props numbers with commas or spaces between */
export function NumbersInput({ value, onChange, control }) {
  const [draft, setDraft] = useState('');
  const parsed = (/** @type {string} */ text) => (text.match(/[^\s,;，]+/g) ?? []).map(numberOrText);
  const numbers = asList(value).join(', ');
  const typed = (/** @type {Value | undefined} */ text) => {
    setDraft(String(text ?? ''));
    onChange(parsed(String(text ?? '')));
  };
  return html`<${WordInput} value=${parsed(draft).join(', ') === numbers ? draft : numbers} onChange=${typed} control=${control} />`;
}

/**
 * A name that a table or other keys go by. While it is empty or taken, the last good one holds.
 * @param {{value: string, taken: string[], onChange: (value: string) => void, control?: Record<string, unknown>}} props
 */
export function NameInput({ value, taken, onChange, control }) {
  const [draft, setDraft] = useState(/** @type {string | null} */ (null));
  const typed = (/** @type {Value | undefined} */ text) => {
    const name = String(text ?? '');
    const isGood = name === value || (name && !taken.includes(name));
    setDraft(isGood ? null : name);
    if (isGood) onChange(name);
  };
  return html`<${WordInput} value=${draft ?? value} onChange=${typed} control=${{ ...control, onBlur: () => setDraft(null) }} />
    ${draft && html`<p class="wrong" role="alert">${say('workshop.taken')}</p>`}`;
}

/** @param {{label: string, onClick: () => void}} props */
export const RemoveButton = ({ label, onClick }) =>
  html`<button type="button" class="remove" aria-label=${say('workshop.remove_of', label)} onClick=${onClick}>×</button>`;

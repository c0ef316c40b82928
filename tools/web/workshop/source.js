// @ts-check
// Reads and changes a pack's source. No function changes what it is given.

/** @import {Field, Path, Source, Table, Value} from './types.js' */

/**
 * A table whose keys keep their order, which numbers items and cards. A plain object would put
 * keys such as `2` first.
 * @param {[string, Value | undefined][]} entries those that are undefined are left out
 * @returns {Table}
 */
export function tableOf(entries) {
  const ordered = new Map(entries.filter(([, value]) => value !== undefined));
  const [table, keys] = [Object.fromEntries(ordered), [...ordered.keys()]];
  return Object.keys(table).every((key, at) => key === keys[at]) ? table : new Proxy(table, { ownKeys: () => keys });
}

/**
 * @param {unknown} value
 * @returns {value is Table}
 */
export const isTable = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** @type {(value: Value | undefined) => Table} */
export const asTable = (value) => (isTable(value) ? value : {});

/** @type {(value: Value | undefined) => Value[]} */
export const asList = (value) => (value === undefined ? [] : Array.isArray(value) ? value : [value]);

const LITERAL = '\u2060'; // invisible, and taken out of every file that is read

/** A value that no key takes and JSON cannot carry, such as `6.0` or a date. It shows as it was written. */
export const literal = (/** @type {string} */ written) => LITERAL + written;

/** Once it is edited, a literal is plain text. */
export const withoutLiterals = (/** @type {string} */ text) => text.replaceAll(LITERAL, '');

/**
 * For the compiler. Each literal goes as a fraction, which it refuses in the same words.
 * @type {(source: Source) => {json: string, parse: (answer: string) => Source}} `parse` brings them back
 */
export function forCompiler(source) {
  /** @type {Map<unknown, string>} */
  const literals = new Map();
  const json = JSON.stringify(source, (_, value) => {
    if (!(typeof value === 'string' && value.startsWith(LITERAL))) return value;
    const fraction = literals.size + 0.5;
    literals.set(fraction, value);
    return fraction;
  });
  return { json, parse: (answer) => parseInOrder(answer, literals) };
}

/**
 * As `JSON.parse`, with each table's keys in their order.
 * @param {string} text
 * @param {Map<unknown, Value>} [replaced] what stands for some of its values
 * @returns {Source}
 */
export function parseInOrder(text, replaced) {
  const marked = text.replace(/"((?:[^"\\]|\\.)*)"(\s*:)?/g, (whole, key, colon) => (colon ? `"#${key}":` : whole));
  return JSON.parse(marked, (_, value) =>
    isTable(value)
      ? tableOf(Object.entries(value).map(([key, each]) => [key.slice(1), each]))
      : (replaced?.get(value) ?? value),
  );
}

/** @type {(value: Value | undefined, path: Path) => Value | undefined} */
export function valueAt(value, [part, ...rest]) {
  if (part === undefined) return value;
  return valueAt(typeof part === 'number' ? asList(value)[part] : ownValue(asTable(value), part), rest);
}

const ownValue = (/** @type {Table} */ table, /** @type {string} */ key) =>
  Object.hasOwn(table, key) ? table[key] : undefined;

/** @type {(table: Table, key: string, value: Value | undefined) => Table} */
export const withKey = (table, key, value) => tableOf([...new Map([...Object.entries(table), [key, value]])]);

const unlessEmpty = (/** @type {Value | undefined} */ value) =>
  typeof value === 'object' && !Object.keys(value).length ? undefined : value;

/**
 * A key whose list or table is left empty goes too.
 * @type {(field: Field, whole: Value | undefined, path: Path, value: Value | undefined) => Value | undefined}
 */
export function withValue(field, whole, [part, ...rest], value) {
  if (part === undefined) return value;
  const changed = (/** @type {Field} */ inner) => withValue(inner, valueAt(whole, [part]), rest, value);
  if (field.type === 'list') return asList(whole).with(Number(part), changed(field.each) ?? '');
  if (field.type === 'map') return withKey(asTable(whole), String(part), changed(field.each));
  return withKey(asTable(whole), String(part), unlessEmpty(changed(fieldAt(field, [part]))));
}

/** @type {(field: Field, path: Path) => Field} */
export function fieldAt(field, [part, ...rest]) {
  if (part === undefined) return field;
  const key = field.type === 'table' && field.keys.find(({ name }) => name === part);
  if (key) return fieldAt(key.field, rest);
  if ('each' in field) return fieldAt(field.each, rest);
  throw new Error(`A pack has no key ${part} here.`);
}

/**
 * With everything that refers to a room, an item or the like by one id referring to another, or to none.
 * @param {Field} field
 * @param {Value | undefined} value
 * @param {{names: string, from: string, to?: string}} change
 * @returns {Value | undefined}
 */
export function withReferences(field, value, change) {
  const isMeant = value === change.from;
  if (value === undefined) return value;
  if (field.type === 'word') return isMeant && field.names === change.names ? change.to : value;
  if (field.type === 'face') return isMeant && change.names === 'symbol' ? (change.to ?? '') : value;
  if (field.type === 'list' && Array.isArray(value)) {
    return value.map((each) => withReferences(field.each, each, change)).filter((each) => each !== undefined);
  }
  if ((field.type !== 'table' && field.type !== 'map') || !isTable(value)) return value;
  return tableOf(
    Object.entries(value).map(([key, each]) => {
      if (field.type === 'table' && !field.keys.some(({ name }) => name === key)) return [key, each];
      const inner = withReferences(fieldAt(field, [key]), each, change);
      if (field.type === 'table') return [key, unlessEmpty(inner)];
      const name = withReferences(field.key, key, change);
      return [String(name), name === undefined ? undefined : inner];
    }),
  );
}

/** @type {(path: Path, start: Path) => boolean} */
export const isWithin = (path, start) => start.every((part, at) => part === path[at]);

/**
 * A text of a pack in the page's language, or else in the one that it has.
 * @param {Value | undefined} text
 */
export function shownText(text) {
  if (!isTable(text)) return String(text ?? '');
  return String(text[document.documentElement.lang] ?? text.en ?? Object.values(text)[0] ?? '');
}

/**
 * The lowest number from 1 that makes an id which is not taken.
 * @param {string} stem
 * @param {unknown[]} taken
 */
export function freeNumber(stem, taken) {
  let number = 1;
  while (taken.includes(stem + number)) number += 1;
  return number;
}

// @ts-check
// A pack's source as TOML.
import { ParseError, parseTOML, stringify } from '../lib/toml.js';
import { Refusal } from '../pack-file.js';
import { say } from '../texts.js';
import { literal, tableOf } from './source.js';

/** @import {AST} from 'toml-eslint-parser' */
/** @import {Path, Source, Value} from './types.js' */
/** @typedef {Map<string | number, Branch | Value>} Branch a table by its keys, or a list by its places */

const DEEPEST = 12; // well past any pack's keys, and within the page's Python's stack

/** @type {(branch: Branch, path: Path) => Branch} */
function branchAt(branch, path) {
  return path.reduce((outer, part) => {
    if (!outer.has(part)) outer.set(part, new Map());
    return /** @type {Branch} */ (outer.get(part));
  }, branch);
}

/** @type {(branch: Branch, body: (AST.TOMLKeyValue | AST.TOMLTable)[]) => Branch} */
function filled(branch, body) {
  for (const node of body) {
    if (node.type === 'TOMLTable') filled(branchAt(branch, node.resolvedKey), node.body);
    else {
      const keys = node.key.keys.map((key) => (key.type === 'TOMLBare' ? key.name : key.value));
      branchAt(branch, keys.slice(0, -1)).set(keys[keys.length - 1], contentOf(node.value));
    }
  }
  return branch;
}

/** @type {(node: AST.TOMLContentNode) => Value} */
function contentOf(node) {
  if (node.type === 'TOMLArray') return node.elements.map(contentOf);
  if (node.type === 'TOMLInlineTable') return plain(filled(new Map(), node.body));
  if (node.kind === 'float' || (node.kind === 'integer' && !Number.isSafeInteger(node.value)))
    return literal(node.number);
  return 'datetime' in node ? literal(node.datetime) : node.value;
}

/** @type {(value: Value | undefined) => number} */
const depthOf = (value) =>
  typeof value === 'object'
    ? Object.values(value).reduce((/** @type {number} */ most, each) => Math.max(most, depthOf(each)), 0) + 1
    : 0;

/** @type {(branch: Branch | Value) => Value} */
function plain(branch) {
  if (!(branch instanceof Map)) return branch;
  if (branch.has(0)) return [...branch.values()].map(plain);
  return tableOf([...branch].map(([key, each]) => [String(key), plain(each)]));
}

/** @type {(text: string) => Source} Throws a Refusal. */
export function fromToml(text) {
  try {
    const source = plain(filled(new Map(), parseTOML(text, { tomlVersion: '1.0' }).body[0].body));
    if (depthOf(source) > DEEPEST) throw new RangeError();
    return /** @type {Source} */ (source);
  } catch (error) {
    if (error instanceof RangeError) throw new Refusal('workshop.toml_deep');
    if (!(error instanceof ParseError)) throw error;
    const line = text.split('\n')[error.lineNumber - 1] ?? '';
    const hint = /[=[]\s*[“‘]/.test(line) ? say('workshop.toml_quotes') : '';
    throw new Refusal('workshop.bad_toml', error.lineNumber, line.trim().slice(0, 60), hint);
  }
}

/** @type {(source: Source) => string} */
export const toToml = (source) => stringify(source);

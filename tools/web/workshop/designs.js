// @ts-check
// The designs that this browser keeps. Each is saved whole at every change.
import { belongingsOf, MOST_BYTES } from '../belongings.js';
import { PACKS } from '../build.js';
import { say } from '../texts.js';
import { askCompiler } from './compiler.js';
import { asTable, forCompiler, freeNumber, isTable, parseInOrder, shownText } from './source.js';

/** @import {Design, Kind, Source} from './types.js' */
/** @typedef {{design: Design | null, changed: number, size: number}} Kept `design` is null if it is damaged */

const own = belongingsOf('workshop');

/** @type {(value: unknown) => Kept} */
function opened(value) {
  const { source: text, pictures, changed } = isTable(value) ? value : {};
  const kept = { design: null, changed: Number(changed) || 0, size: JSON.stringify(value).length };
  try {
    const source = parseInOrder(String(text));
    const urls = Object.entries(asTable(pictures)).map(([room, url]) => [room, String(url)]);
    const sound = Object.fromEntries(urls.filter(([, url]) => url.startsWith('data:image/')));
    return PACKS.kinds.includes(source.kind) ? { ...kept, design: { source, pictures: sound } } : kept;
  } catch {
    return kept;
  }
}

/** @returns {Promise<Map<string, Kept>>} by name, the last changed first */
export async function keptDesigns() {
  const all = [...(await own.all())].map(([name, value]) => /** @type {const} */ ([name, opened(value)]));
  return new Map(all.sort(([, one], [, other]) => other.changed - one.changed));
}

/** @type {(name: string, design: Design) => Promise<boolean>} Gives whether it worked. */
export const keepDesign = (name, { source, pictures }) =>
  own.put(name, { source: JSON.stringify(source), pictures, changed: Date.now() });

export const removeDesign = own.remove;
export const onOtherTab = own.onChange;

/** @type {(size: number) => Promise<boolean>} */
export const hasRoomFor = async (size) =>
  [...(await keptDesigns()).values()].reduce((sum, each) => sum + each.size, size) <= MOST_BYTES;

/** Six letters or digits that no other designer is likely to have. */
export const randomName = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(6)), (byte) => (byte % 36).toString(36)).join('');

/**
 * With an id of its own, so that it replaces no pack on a gadget, and a number after its name.
 * @param {Source} source
 * @param {string[]} names those of other packs and designs
 * @returns {Promise<Source>}
 */
export async function copyOf(source, names) {
  const mark = `-${randomName()}`;
  const id = String(source.id ?? source.kind).slice(0, PACKS.idLetters - mark.length) + mark;
  for (let number = 2; ; number++) {
    /** @type {Source['name'] | null} */
    const name = await askCompiler(['workshop', 'numbered_name', forCompiler(source).json, number]);
    if (!name) return { ...source, id };
    if (!names.includes(shownText(name))) return { ...source, id, name };
  }
}

/** For its files: its name in small letters, with hyphens. */
export const fileStem = (/** @type {Source} */ { name, id }) =>
  shownText(name)
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-')
    .toLowerCase() ?? id;

/** With an id for each row and counter, so that any can be chosen where another key refers to one. */
export function withIds(/** @type {Source} */ source) {
  const named = { ...source };
  for (const [key, stem] of Object.entries({ rows: 'row', counters: 'counter' })) {
    const list = source[key];
    if (!(Array.isArray(list) && list.every(isTable))) continue; // the checks will say so
    const entries = list.map((each) => ({ ...each }));
    const taken = () => entries.map(({ id }) => id);
    for (const entry of entries) entry.id ??= stem + freeNumber(stem, taken());
    named[key] = entries;
  }
  return named;
}

/** @type {(kind: Kind) => Source} the least that passes the checks */
export function newSource(kind) {
  if (kind !== 'dungeon') return { kind, id: `sheet-${randomName()}`, name: say('workshop.my_sheet'), pad: true };
  const rooms = [
    { id: 'room1', name: say('workshop.entrance'), at: [0, 0] },
    { id: 'room2', name: `${say('entry.rooms')} 2`, at: [1, 0], number: 6 },
  ];
  return { kind, id: `dungeon-${randomName()}`, name: say('workshop.my_dungeon'), hp: 5, rooms };
}

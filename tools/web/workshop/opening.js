// @ts-check
// The source of a pack that is opened: from a TOML or .satchel file, from the shelf, or a built-in one.
import { PACKS } from '../build.js';
import { fromBase64, isPackFile, Refusal, unpack, unpackedText } from '../pack-file.js';
import { siteFile } from '../site-files.js';
import { causeText } from './causes/cause.js';
import { check, completed, decompile, packFile, settled, tidy } from './compiler.js';
import { asTable, parseInOrder } from './source.js';
import { fromToml } from './toml.js';
import { typedText } from './typed-text.js';

/** @import {Checked, Source} from './types.js' */

/** @returns {Promise<Source[]>} */
export async function builtInSources() {
  /** @type {string[]} */
  const texts = await (await siteFile('workshop/built-in.json')).json();
  return texts.map((text) => parseInOrder(text));
}

/** @type {(file: Blob) => Promise<Source>} as it is written. Throws a Refusal. */
async function keysOfToml(file) {
  if (file.size > PACKS.packed) throw new Refusal('web.pack_large');
  return fromToml(await typedText(file));
}

/** @type {(checked: Checked) => Refusal} */
const refusalOf = ({ source, problems: [{ key, cause }] }) =>
  new Refusal('workshop.bad_key', key || 'kind', causeText(cause, source));

/** @type {(file: Blob) => Promise<Blob>} as a `.satchel` file. Throws a Refusal. */
export async function packFromToml(file) {
  const first = await check(await keysOfToml(file));
  const checked = first.isOpen ? await settled(first) : first;
  if (!checked.pack) throw refusalOf(checked);
  return packFile(await completed(checked.pack), checked.source);
}

/**
 * The author's own source, if the file has one that compiles to its rules. Throws a Refusal.
 * @type {(file: Blob) => Promise<Source>}
 */
async function sourceOfPackFile(file) {
  const pack = await completed(await unpack(file));
  const own = await unpackedText(file)
    .then((text) => check(/** @type {Source} */ (asTable(parseInOrder(text).source))))
    .catch(() => null); // nested too deep to read
  return own?.pack?.data.stamp === pack.data.stamp ? tidy(own.source) : decompile(pack);
}

/** @type {(entry: {file: string}) => Promise<Source>} of one on pack-shelf.js */
export const sourceOfKept = ({ file }) => sourceOfPackFile(fromBase64(file));

/** @type {(file: Blob) => Promise<Source>} TOML need only say its kind. Throws a Refusal. */
export async function sourceOfFile(file) {
  if (await isPackFile(file)) return sourceOfPackFile(file);
  const source = await tidy(await keysOfToml(file));
  if (!PACKS.kinds.includes(source.kind)) throw refusalOf(await check(source));
  return source;
}

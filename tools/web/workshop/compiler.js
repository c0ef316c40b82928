// @ts-check
// The packs' compiler, in a worker, as a large pack takes it seconds.
// firmware/satchel/page/workshop.py is the other half.
import { startCopy } from '../background.js';
import { PACKS } from '../build.js';
import { Refusal, toFile } from '../pack-file.js';
import { searchInBackground } from '../packs/finishing.js';
import { siteFile } from '../site-files.js';
import { forCompiler, parseInOrder } from './source.js';

/** @import {Checked, Pack, Problem, Source} from './types.js' */

export const FONT = `/${PACKS.font}`;

async function start() {
  const bytes = async (/** @type {string} */ name) => (await siteFile(name)).arrayBuffer();
  const [stock, font] = await Promise.all(['workshop/stock.json', PACKS.font].map(bytes));
  return startCopy({ '/stock.json': stock, [FONT]: font });
}

/** @type {ReturnType<typeof start> | undefined} */
let started;
/** @type {Promise<unknown>} */
let lastRequest = Promise.resolve();

/**
 * Requests are answered in turn. Throws a Refusal if the compiler cannot be loaded.
 * @template Answer
 * @param {[module: string, name: string, ...values: unknown[]]} request
 * @param {AbortSignal} [signal] drops the request or its answer, so that quick edits leave no queue
 * @returns {Promise<Answer>}
 */
export function askCompiler(request, signal) {
  const answer = lastRequest.then(async () => {
    started ??= start();
    const ask = await started.catch(() => {
      started = undefined;
      throw new Refusal('web.not_loaded');
    });
    signal?.throwIfAborted();
    const result = /** @type {Answer} */ (await ask(...request));
    signal?.throwIfAborted();
    return result;
  });
  lastRequest = answer.catch(() => {});
  return answer;
}

/** @type {(source: Source, signal?: AbortSignal) => Promise<Checked>} */
export async function check(source, signal) {
  /** @type {{problems: Problem[], pack: Pack | null, isOpen?: boolean}} */
  const result = await askCompiler(['workshop', 'check', forCompiler(source).json], signal);
  return { source, ...result };
}

/** The last long search. An edit that leaves the rules as they are needs no other. */
let searched = { stamp: -1, cause: '' };

/** @type {(open: Checked, signal?: AbortSignal) => Promise<Checked>} for one that `isOpen` */
export async function settled({ source, pack }, signal) {
  const { data } = /** @type {Pack} */ (pack);
  if (searched.stamp !== data.stamp) searched = { stamp: data.stamp, cause: await searchInBackground(data, signal) };
  if (!searched.cause) return { source, problems: [], pack };
  return { source, problems: [await askCompiler(['workshop', 'no_way', searched.cause], signal)], pack: null };
}

/** @type {(source: Source) => Promise<Source>} in its usual spelling, as far as it can be read */
export async function tidy(source) {
  const { json, parse } = forCompiler(source);
  return parse(await askCompiler(['workshop', 'tidy', json]));
}

/** @type {(pack: Pack) => Promise<Source>} */
export const decompile = async (pack) => parseInOrder(await askCompiler(['workshop', 'decompile', pack]));

/**
 * As it is sent: with the glyphs that it needs, and no text twice. Throws a Refusal.
 * @type {(pack: Pack) => Promise<Pack>}
 */
export async function completed(pack) {
  /** @type {Pack | null} */
  const whole = await askCompiler(['workshop', 'completed', pack]);
  if (!whole) throw new Refusal('web.pack_damaged');
  return whole;
}

/** @type {(pack: Pack, source: Source) => Promise<Blob>} the `.satchel` file of a completed pack */
export const packFile = (pack, source) => toFile({ ...pack, source });

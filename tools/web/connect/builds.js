// @ts-check
// The builds that the site has for boards. They are fetched when one is first needed.
import { BOARDS } from '../build.js';
import { base64Bytes, toBase64, toFile, unpack } from '../pack-file.js';
import { wholeFont } from '../packs.js';
import { Trouble } from './trouble.js';

/**
 * @typedef {import('./session.js').Board} Board
 * @typedef {Record<string, string>} Files in base64, by their paths on a board
 * @typedef {{written: number, files: number, renamed: string[][]}} Installed
 */

/** @type {{shared: Files, own: Record<string, Record<string, Files>>} | undefined} */
let builds;

/** @returns {Promise<NonNullable<typeof builds>>} */
async function fetchBuilds() {
  try {
    return await (await fetch(BOARDS.builds, { cache: 'no-cache' })).json();
  } catch {
    throw new Trouble('not_loaded');
  }
}

/** Puts a build among the firmware's files, and gives the path of each. @param {Board} board @param {string} profile */
async function pathsOf({ ask, identity }, profile) {
  const { shared, own } = builds ?? (await fetchBuilds());
  builds = { shared, own };
  /** @type {Record<string, string>} */
  const paths = {};
  for (const [name, data] of Object.entries({ ...shared, ...own[profile][identity.module] })) {
    paths[name] = `/for-board ${name.replaceAll('/', ' ')}`;
    ask.putFile(paths[name], base64Bytes(data));
  }
  return paths;
}

export const isKnownProfile = (/** @type {string} */ profile) => Object.hasOwn(BOARDS.profiles, profile);

/** Whether the board has this site's build, file for file. @param {Board} board @returns {Promise<boolean>} */
export async function isCurrent(board) {
  const { profile } = board.identity;
  return isKnownProfile(profile) && board.run('is_current', await pathsOf(board, profile));
}

/** @param {Board} board @param {string} profile @returns {Promise<Installed>} */
export async function install(board, profile) {
  const paths = await pathsOf(board, profile);
  const { download } = BOARDS.modules[board.identity.module || 'pico'];
  /** @type {object[]} */
  const packs = await board.run('prepare', paths, download, await wholeFont());
  const files = await Promise.all(packs.map(toFile));
  const carried = await Promise.all(files.map(async (file) => [await unpack(file), await toBase64(file)]));
  return board.run('install', paths, carried);
}

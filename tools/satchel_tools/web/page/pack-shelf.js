// The shared packs that this browser keeps, each as checked JSON under a key of its own.
import { PACKS } from './build.js';
import { KEY, parsed, saves } from './saves.js';

export const SHELF = `${KEY} pack `; // then the pack's id

/** As the page was opened with them. A pack that `satchel web` is watching goes before a kept one. */
export const kept = (saves.lasting ? Object.keys(localStorage) : [])
  .filter((key) => key.startsWith(SHELF)).sort()
  .map((key) => ({ id: key.slice(SHELF.length), pack: parsed(localStorage.getItem(key)), broken: false }));
const used = kept.filter(({ id }) => !PACKS.watched.includes(id));

/** The firmware's part of `satchel_page`. */
export const shelf = {
  packs: () => (used.length ? JSON.stringify(used.map(({ pack }) => pack)) : ''),
  refuse_pack: (at) => { used[at].broken = true; },
};

/** Gives whether it worked. */
export function keep(pack) {
  try {
    localStorage.setItem(SHELF + pack.id, JSON.stringify(pack));
    return true;
  } catch {
    return false;
  }
}

export const isKept = (pack) => saves.lasting && localStorage.getItem(SHELF + pack.id) === JSON.stringify(pack);
export const remove = (id) => localStorage.removeItem(SHELF + id);

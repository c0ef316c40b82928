// @ts-check
// Small choices that outlast a visit. None is a save, so where the browser cannot keep one, it lasts until the reload.
import { KEY, saves } from './saves.js';

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @type {(name: string) => string | null} */
export const preference = (name) =>
  unsaved.get(name) ?? (saves.lasting ? localStorage.getItem(`${KEY} ${name}`) : null);

export function setPreference(/** @type {string} */ name, /** @type {string} */ value) {
  try {
    localStorage.setItem(`${KEY} ${name}`, value);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}

// What this tab remembers over a reload: the open page, a half-filled form, photos. None of it is
// a save, so the scorer works on where the browser refuses to keep it.
import { KEY } from '../saves.js';

const held = new Map();

export function recall(name) {
  try {
    if (!held.has(name)) held.set(name, JSON.parse(sessionStorage.getItem(`${KEY} ${name}`)));
  } catch {
    held.set(name, null);
  }
  return held.get(name);
}

export function remember(name, value) {
  held.set(name, value);
  try {
    sessionStorage.removeItem(`${KEY} ${name}`); // so that a failure leaves no older value
    if (value !== null) sessionStorage.setItem(`${KEY} ${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false; // it lasts until the reload
  }
}

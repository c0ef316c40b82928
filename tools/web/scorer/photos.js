// Each seat's photo. It stays in this tab: it is never sent, saved with the records or backed up.
import { recall, remember } from './memory.js';

export const MOST_CELLS = 30; // along a side of the grid
export const KEPT_PIXELS = 1400; // along the longer side

// A photo goes by the sitting's number and the seat's serial, so it follows its player. A removed
// player's is kept for Undo.
const nameOf = ({ number, seats, at }) => `photo ${number} ${seats[at].serial}`;
const kept = () => recall('photos') ?? [];

/** Of a view's seat. Null, or its `url`, the grid's four `corners` in it, and the grid's `columns` and `rows`. */
export const photoOf = (view) => recall(nameOf(view));

export function keepPhoto(view, photo) {
  remember('photos', [...new Set([...kept(), nameOf(view)])]);
  remember(nameOf(view), photo);
}

/** All but those of the sitting in this view, if there is one. */
export function forgetPhotos(view = null) {
  const stays = (name) => !!view && name.startsWith(`photo ${view.number} `);
  for (const name of kept()) if (!stays(name)) remember(name, null);
  remember('photos', kept().filter(stays));
}

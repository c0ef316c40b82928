// @ts-check
import { useEffect, useState } from '../lib/preact.js';
import { recall, remember } from '../scorer/memory.js';
import { parseInOrder } from './source.js';

/** @import {Design} from './types.js' */
/** @typedef {{past: Design[], present: Design, future: Design[], field: Element | null}} Steps */

const MOST_STEPS = 200;
const MOST_REMEMBERED = 30; // over a reload
const MEMORY = 'workshop undo';

/**
 * A tab has little room, so no picture is in it twice, or at all if the design still has it.
 * @typedef {object} Remembered
 * @property {string} source of the design
 * @property {string[]} removed pictures
 * @property {{source: string, pictures: [room: string, at: number | string][]}[]} past each picture by its place in `removed`, or by its room in the design
 */

/** @type {(past: Design[], present: Design) => Remembered} */
function packed(past, present) {
  const rooms = new Map(Object.entries(present.pictures).map(([room, url]) => [url, room]));
  const removed = [...new Set(past.flatMap(({ pictures }) => Object.values(pictures)))].filter(
    (url) => !rooms.has(url),
  );
  return {
    source: JSON.stringify(present.source),
    removed,
    past: past.map(({ source, pictures }) => ({
      source: JSON.stringify(source),
      pictures: Object.entries(pictures).map(([room, url]) => [room, rooms.get(url) ?? removed.indexOf(url)]),
    })),
  };
}

/** As many of the latest as the tab has room for. @type {(steps: Steps) => void} */
function rememberSteps({ past, present }) {
  const latest = past.slice(-MOST_REMEMBERED);
  while (!remember(MEMORY, packed(latest, present)) && latest.length) latest.shift();
}

/** @type {(design: Design) => Steps} with the steps that led to it, if it was the last one open in this tab */
function stepsTo(design) {
  /** @type {Remembered | null} */
  const kept = recall(MEMORY);
  const { past, removed } = kept?.source === JSON.stringify(design.source) ? kept : packed([], design);
  const urlOf = (/** @type {number | string} */ at) => (typeof at === 'number' ? removed[at] : design.pictures[at]);
  const unpacked = past.map(({ source, pictures }) => ({
    source: parseInOrder(source),
    // Another tab may have taken one out meanwhile.
    pictures: Object.fromEntries(pictures.map(([room, at]) => [room, urlOf(at)]).filter(([, url]) => url)),
  }));
  return { past: unpacked, present: design, future: [], field: null };
}

const isTyping = () => !!document.activeElement?.matches('input[type=text], textarea');

/**
 * Undo and redo for a design that its owner keeps. What is typed into one field is one step, and so
 * is what another tab has changed.
 * @param {Design} design
 * @param {(design: Design) => void} onChange
 */
export function useUndo(design, onChange) {
  const [steps] = useState(() => stepsTo(design));
  useEffect(() => {
    const leave = () => rememberSteps(steps);
    addEventListener('pagehide', leave);
    return () => {
      removeEventListener('pagehide', leave);
      leave();
    };
  }, []);

  const record = (/** @type {Design} */ next, /** @type {Element | null} */ field) => {
    if (JSON.stringify(next) !== JSON.stringify(steps.present)) {
      if (!field || field !== steps.field) steps.past = [...steps.past, steps.present].slice(-MOST_STEPS);
      Object.assign(steps, { future: [], field });
    }
    steps.present = next;
  };
  if (design !== steps.present) record(design, null);

  const mover = (/** @type {Design[]} */ from, /** @type {Design[]} */ to) => () => {
    const next = from.pop();
    if (!next) return;
    to.push(steps.present);
    Object.assign(steps, { present: next, field: null });
    onChange(next);
  };
  return {
    change(/** @type {Design} */ next) {
      record(next, isTyping() ? document.activeElement : null);
      onChange(next);
    },
    undo: steps.past.length ? mover(steps.past, steps.future) : undefined,
    redo: steps.future.length ? mover(steps.future, steps.past) : undefined,
    /** Has Ctrl+Z and its like work, but in a field, which has its own. */
    onKey(/** @type {KeyboardEvent} */ event) {
      if (!(event.ctrlKey || event.metaKey) || !['KeyZ', 'KeyY'].includes(event.code) || isTyping()) return;
      event.preventDefault();
      (event.shiftKey || event.code === 'KeyY' ? mover(steps.future, steps.past) : mover(steps.past, steps.future))();
    },
  };
}

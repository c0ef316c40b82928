// @ts-check
// Why something could not be done to a board, in the page's language.
import { Refusal } from '../pack-file.js';
import { say } from '../texts.js';

/** The reasons are those of the firmware's `Refusal`, and the serial port's own. */
const TEXTS = {
  bad_name: 'board.bad_name',
  bad_pack: 'board.bad_pack',
  board_says: 'board.board_says',
  busy: 'board.busy',
  circuitpython: 'board.circuitpython',
  full: 'board.full',
  full_for_file: 'board.full_for_file',
  has_apps: 'board.has_apps',
  has_old_pack: 'board.has_old_pack',
  insecure: 'board.insecure',
  lost: 'board.lost',
  misread: 'board.misread',
  newer_satchel: 'board.newer_satchel',
  no_serial: 'board.no_serial',
  none_chosen: 'board.none_chosen',
  not_as_written: 'board.not_as_written',
  not_kept: 'board.not_kept',
  not_loaded: 'web.not_loaded',
  nothing_to_move: 'board.nothing_to_move',
  old_runtime: 'board.old_runtime',
  older_satchel: 'board.older_satchel',
  other_board: 'board.other_board',
  other_runtime: 'board.other_runtime',
  pimoroni_image: 'board.pimoroni_image',
  records_differ: 'board.records_differ',
  silent: 'board.silent',
  too_large: 'board.too_large',
};

/** @typedef {keyof typeof TEXTS} Reason */

export class Trouble extends Error {
  /** @param {Reason} reason @param {unknown[]} values */
  constructor(reason, ...values) {
    super(say(TEXTS[reason], ...values));
    this.reason = reason;
  }
}

/** What to tell the user of anything that a job has thrown. @param {unknown} error */
export function explain(error) {
  if (error instanceof Trouble) return error.message;
  if (error instanceof Refusal) return error.text;
  console.error(error);
  return say('board.failed', String(error).trim().split('\n').at(-1));
}

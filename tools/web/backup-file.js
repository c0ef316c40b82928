// @ts-check
// Reads and writes a backup's text, and asks the firmware what restoring it would do.
import { areBelongings } from './belongings.js';
import { BACKUP, PACKS } from './build.js';
import { textOf } from './file-text.js';
import { Refusal } from './pack-file.js';
import { unpackStored } from './pack-shelf.js';
import { areRecords, parsed } from './saves.js';
import { say } from './texts.js';

/**
 * @typedef {Record<string, string>} ByName records in hex, or packs' files in base64
 * @typedef {{records: ByName, packs: ByName, page?: object}} Backup
 * @typedef {object} Plan
 * @property {ByName | null} records to store; none if no record is worth restoring
 * @property {ByName} packs the sound ones
 * @property {string[]} faults a sentence for each thing that is left out
 * @property {string[]} leftOut the titles of those
 */

/** @param {Backup} backup @param {ByName} apps a board's, which only `satchel restore` can put back */
export function backupText({ records, packs, page = {} }, apps = {}) {
  const extras = Object.entries({ packs, apps, page }).filter(([, part]) => Object.keys(part).length);
  const content = { format: BACKUP.format, version: BACKUP.version, records, ...Object.fromEntries(extras) };
  return JSON.stringify(content, null, 1);
}

/** Its text; none if it is over the limit. @param {Blob} file */
export const backupIn = async (file) => (file.size > BACKUP.largest ? '' : textOf(file));

/** Throws a `Refusal`. @param {string} text @returns {Required<Backup>} */
export function readBackup(text) {
  if (text.startsWith(PACKS.magic)) throw new Refusal('web.backup_is_pack');
  const backup = parsed(text);
  const page = backup?.page ?? {};
  const isBackup = backup?.format === BACKUP.format && Number.isInteger(backup.version);
  if (!(isBackup && areRecords(backup.records) && areBelongings(page))) throw new Refusal('web.not_backup');
  if (backup.version > BACKUP.version) throw new Refusal('web.newer_backup');
  const records = Object.fromEntries(Object.entries(backup.records).filter(([, hex]) => hex));
  const packs = backup.packs ?? {};
  if (!Object.keys({ ...records, ...packs, ...page }).length) throw new Refusal('web.empty_backup');
  return { records, packs, page };
}

/** `why` is the firmware's reason. @param {string} title a record's @param {string} why */
export const unreadableText = (title, why) => say(why === 'newer' ? 'web.record_newer' : 'web.record_damaged', title);

/** @param {Ask} ask @param {Backup} backup @param {ByName} present @returns {Promise<Plan>} */
export async function planRestore(ask, backup, present) {
  const files = Object.entries(backup.packs);
  const unpacked = await Promise.all(files.map(async ([name, file]) => [name, await unpackStored(file)]));
  /** @type {{records: ByName | null, damaged: string[][], held_back: string[], damaged_packs: string[]}} */
  const plan = ask('backups', 'plan', backup.records, Object.fromEntries(unpacked), present);
  const packTitles = plan.damaged_packs.map((name) => name.replace(/^.*\./s, '').split('@')[0].slice(0, 40));
  return {
    records: plan.records,
    packs: Object.fromEntries(files.filter(([name]) => !plan.damaged_packs.includes(name))),
    faults: [
      ...plan.damaged.map(([title, why]) => unreadableText(title, why)),
      ...plan.held_back.map((title) => say('web.record_held_back', title)),
      ...packTitles.map((title) => say('web.pack_in_backup_damaged', title)),
    ],
    leftOut: [...plan.damaged.map(([title]) => title), ...plan.held_back, ...packTitles],
  };
}

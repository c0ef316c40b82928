// Downloading and restoring saves, and the list of those that were set aside.
import { BACKUP, PACKS } from './build.js';
import { $, button, html, revealOnOpening } from './dom.js';
import { dismissFileNotices, notify } from './notices.js';
import { areRecords, asBackup, parsed, saves } from './saves.js';
import { say } from './texts.js';

const LARGEST_BYTES = 1 << 20;
const RESTORED = 'satchel restored'; // tells the reloaded page
const FILE_NAMES = { replaced: 'satchel-backup.replaced.json', damaged: 'satchel-damaged.txt' };
let ask; // the firmware

function download(name, text) {
  html('a', { href: URL.createObjectURL(new Blob([text], { type: 'application/json' })), download: name }).click();
}

export const downloadSaves = () => download('satchel-backup.json', asBackup(saves.records));
export const chooseBackup = () => $('#file').click();

/** Windows editors save UTF-16 with a BOM. */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder({ 0xff: 'utf-16le', 0xfe: 'utf-16be' }[bytes[0]] ?? 'utf-8').decode(bytes);
}

function replaceSaves(records) {
  const replaces = Object.keys(saves.records).length > 0;
  const kept = !replaces || saves.setAside('replaced', asBackup(saves.records));
  if (!(saves.lasting && kept && saves.replace(records))) return notify('backup', say("web.not_restored"));
  if (replaces) sessionStorage.setItem(RESTORED, '');
  location.reload();
}

/** Changes nothing unless every record is sound, or the user asks for the sound ones alone. */
function restore(text) {
  dismissFileNotices();
  if (text.startsWith(PACKS.magic)) return notify('backup', say("web.backup_is_pack"));
  const backup = parsed(text);
  if (backup?.format !== BACKUP.format || !Number.isInteger(backup.version) || !areRecords(backup.records)) {
    return notify('backup', say("web.not_backup"));
  }
  if (backup.version > BACKUP.version) return notify('backup', say("web.newer_backup"));
  const entries = Object.entries(backup.records).filter(([, hex]) => hex);
  if (!entries.length) return notify('backup', say("web.empty_backup"));
  const records = Object.fromEntries(entries);
  const damaged = ask('backups', 'check', records);
  if (!damaged.length) return confirm(say("web.replace")) && replaceSaves(records);
  const reasons = damaged.map(({ title, reason }) => say(reason === 'newer' ? "web.record_newer" : "web.record_damaged", title));
  const restoreSound = () => confirm(say("web.replace_without", damaged.map(({ title }) => title).join(', ')))
    && replaceSaves(ask('backups', 'sound_part', records, saves.records));
  notify('backup', say("web.damaged_backup", reasons.join(' ')), damaged.length < entries.length ? { "web.restore_sound": restoreSound } : {});
}

function listAside() {
  const entries = saves.aside();
  $('#aside').hidden = !entries.length;
  $('#aside ul').replaceChildren(...entries.map((entry) => {
    const when = new Date(entry.when).toLocaleString(document.documentElement.lang, { dateStyle: 'medium', timeStyle: 'short' });
    const replaced = entry.reason === 'replaced';
    const remove = () => {
      if (confirm(say("web.delete_aside"))) entry.delete();
      listAside();
    };
    return html('li', {},
      html('p', {}, say(replaced ? "web.aside_replaced" : "web.aside_damaged", when)),
      button(say("web.get_file"), () => download(FILE_NAMES[entry.reason], entry.text)),
      replaced && button(say("web.put_back"), () => restore(entry.text)),
      button(say("web.delete"), remove));
  }));
}

export function offerBackups(firmware) {
  ask = firmware;
  $('#download').onclick = downloadSaves;
  $('#restore').onclick = chooseBackup;
  $('#file').onchange = async ({ target }) => {
    const [file] = target.files;
    if (file) restore(file.size > LARGEST_BYTES ? '' : await textOf(file));
    target.value = '';
  };
  revealOnOpening($('#aside'));
  listAside();
  addEventListener('spoken', listAside);
  if (!saves.lasting) return notify('saves', say("web.unsaved"));
  if (saves.damaged !== null) {
    notify('saves', say("web.recovered"), { "web.get_damaged": () => download(FILE_NAMES.damaged, saves.damaged) });
  }
  if (sessionStorage.getItem(RESTORED) !== null) notify('backup', say("web.restored"));
  sessionStorage.removeItem(RESTORED);
}

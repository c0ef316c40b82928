// Downloading and restoring saves.
import { backupIn, backupText, planRestore, readBackup } from './backup-file.js';
import { allBelongings, belongingsReplacedBy, restoreBelongings } from './belongings.js';
import { saveNow } from './buttons.js';
import { $, download } from './dom.js';
import { dismissFileNotices, notify } from './notices.js';
import { refusalText } from './pack-file.js';
import { keep, keptFiles } from './pack-shelf.js';
import { askToPersist, noteDownload } from './persistence.js';
import { saves } from './saves.js';
import { forgetPhotos } from './scorer/photos.js';
import { say } from './texts.js';

export const BOARD_ASIDE = 'board'; // why a board's saves were set aside; connect/ lists those
const RESTORED = 'satchel restored'; // tells the reloaded page
const FILE_NAMES = { replaced: 'satchel-backup.replaced.json', damaged: 'satchel-damaged.txt' };
let ask; // the firmware

function asBackup(page) {
  saveNow();
  return backupText({ records: saves.records, packs: keptFiles(), page });
}

export async function downloadSaves() {
  download('satchel-backup.json', asBackup(await allBelongings()));
  noteDownload();
}

export const chooseBackup = () => $('#file').click();

export async function replaceSaves(records, packs, page) {
  const overwritten = await belongingsReplacedBy(page);
  const replaces = Object.keys({ ...saves.records, ...overwritten }).length > 0;
  const kept = !replaces || saves.setAside('replaced', asBackup(overwritten));
  const bags = saves.read('bag');
  if (!(saves.lasting && kept && keep(packs) && await restoreBelongings(page) && saves.replace(records))) return notify('backup', say("web.not_restored"));
  saves.restored = true;
  if (saves.read('bag') !== bags) forgetPhotos();
  if (replaces) sessionStorage.setItem(RESTORED, '');
  location.reload();
}

/** Changes nothing unless every record is sound, or the user asks for the sound ones alone. */
export async function restore(text) {
  dismissFileNotices();
  let backup;
  try {
    backup = readBackup(text);
  } catch (error) {
    return notify('backup', refusalText(error));
  }
  const { page } = backup, plan = await planRestore(ask, backup, saves.records), { packs, faults: reasons } = plan;
  if (!reasons.length) return confirm(say("web.replace")) && replaceSaves(plan.records, packs, page);
  const left = plan.leftOut.join(', ');
  const restoreSound = () => confirm(say("web.replace_without", left)) && replaceSaves(plan.records ?? saves.records, packs, page);
  const hasSoundPart = plan.records || Object.keys({ ...packs, ...page }).length;
  notify('backup', say("web.damaged_backup", reasons.join(' ')), hasSoundPart ? { "web.restore_sound": restoreSound } : {});
}

export const downloadAside = ({ reason, text }) => download(FILE_NAMES[reason], text);

export function offerBackups(firmware) {
  ask = firmware;
  $('#file').onchange = async ({ target }) => {
    const [file] = target.files;
    if (file) restore(await backupIn(file));
    target.value = '';
  };
  askToPersist(downloadSaves);
  if (!saves.lasting) return notify('saves', say("web.unsaved"));
  if (saves.damaged !== null) {
    notify('saves', say("web.recovered"), { "web.get_damaged": () => download(FILE_NAMES.damaged, saves.damaged) });
  }
  if (sessionStorage.getItem(RESTORED) !== null) notify('backup', say("web.restored"));
  sessionStorage.removeItem(RESTORED);
}

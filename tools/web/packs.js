// Opening a pack's file or link, and adding it. satchel/page/packs.py is the other half.
import { PACKS } from './build.js';
import { $, button, html } from './dom.js';
import { setAddress } from './history.js';
import { dismissFileNotices, notify } from './notices.js';
import { Refusal, fromBase64, fromLink, isPackFile, isPackLink, refusalText, toBase64, toFile, unpack } from './pack-file.js';
import { SHELF, keep, kept, tidyShelf } from './pack-shelf.js';
import { watchPacks } from './pack-watch.js';
import { whyUnfinishable } from './packs/finishing.js';
import { openSheet } from './parts/frame.js';
import { recall, remember } from './scorer/memory.js';
import { putSiteFile } from './site-files.js';
import { say } from './texts.js';

// For the reloaded page: the pack that was added, and the file or the link that awaits an answer.
const ADDED = 'pack added', OFFERED = 'pack offered';
const KINDS = {
  deck: { what: "web.pack_deck", where: "web.pack_in_deck" },
  dungeon: { what: "web.pack_dungeon", where: "web.pack_in_dungeon" },
  tracker: { what: "web.pack_tracker", where: "web.pack_in_tracker" },
};
const FAULTS = {
  data: "web.pack_bad_data", icon: "web.pack_bad_icon", id: "web.pack_bad_id",
  kind: "web.pack_bad_kind", letter: "web.pack_bad_letter", text: "web.pack_bad_text",
};
const arrivedBy = location.hash; // read before the page tidies its address
let ask; // the firmware
let playPack; // of the view, if it has the gadget

export const textOf = (pack, name) => pack.texts[document.documentElement.lang]?.[name] ?? pack.texts.en[name] ?? '';
export const kindOf = (pack) => say(KINDS[pack.kind].what);
export const choosePack = () => $('#pack-file').click();

/** Whoever has come by the pack's link, and is in no other app, lands at the pack. */
function announce(key, pack, cameByLink) {
  const hasLanded = cameByLink && playPack?.(pack, false);
  const text = say(key, textOf(pack, 'name'), hasLanded ? '' : say(KINDS[pack.kind].where));
  notify('pack', text, playPack && !hasLanded ? { "start.play": () => playPack(pack, true) } : {});
}

function describe(pack) {
  const author = textOf(pack, 'author');
  return [
    html('p', {}, html('b', {}, html('bdi', {}, textOf(pack, 'name'))), ' ', !!author && html('bdi', {}, say("web.pack_by", author))),
    html('p', { class: 'faint' }, kindOf(pack)),
  ];
}

/** Gives its path among the firmware's files. */
export const wholeFont = () => putSiteFile(ask, PACKS.font);

function add(name, file, cameByLink) {
  if (!keep({ [name]: file })) return notify('pack', say("web.pack_no_room"));
  remember(ADDED, { name, cameByLink });
  location.reload();
}

/** No is the default, so that a key meant for the gadget adds nothing. */
function askToAdd({ pack, name, replaces }, file, cameByLink) {
  const forget = () => remember(OFFERED, null);
  const question = kept.some((each) => each.pack?.id === pack.id && each.pack.kind === pack.kind) ? "web.pack_ask_again" : "web.pack_ask_built_in";
  const content = html('div', {}, describe(pack),
    html('p', {}, replaces ? say(question, replaces) : say("web.pack_ask")),
    html('div', { class: 'row' }, button(say("web.pack_cancel"), () => dialog.close(), { autofocus: true }),
      button(say(replaces ? "web.pack_replace" : "web.pack_add"), () => { forget(); dialog.close(); add(name, file, cameByLink); }, { class: 'primary' })));
  remember(OFFERED, { file, cameByLink });
  $('#pack-offer')?.parentNode.remove();
  const dialog = Object.assign(openSheet(document.body, { title: say("web.pack_open"), content }), { id: 'pack-offer', onclose: forget });
}

/** Says so if not. */
async function canBeFinished({ kind, data }) {
  if (kind !== 'dungeon') return true;
  const cause = await whyUnfinishable(ask, data, () => notify('pack', say("web.pack_searching"))).catch(() => { throw new Refusal("web.not_loaded"); });
  dismissFileNotices();
  if (cause) notify('pack', say("web.pack_refused", say("web.pack_unfinishable"), cause));
  return !cause;
}

/** A `file` is kept as it came, with its source. */
async function open(unpacking, file, cameByLink = !file) {
  dismissFileNotices();
  try {
    const shared = await unpacking;
    const checked = ask('packs', 'check', shared, shared.glyphs ? '' : await wholeFont(), Math.floor(Date.now() / 1000));
    const { pack, name, part, cause } = checked;
    if (!pack) notify('pack', say("web.pack_refused", say(FAULTS[part]), cause.slice(0, 200)));
    else if (kept.some((each) => each.name === name)) announce("web.pack_have", pack, cameByLink);
    else if (await canBeFinished(pack)) askToAdd(checked, await toBase64(file && shared.glyphs ? file : await toFile(pack)), cameByLink);
  } catch (error) {
    notify('pack', refusalText(error));
  }
  if (!$('#pack-offer')) remember(OFFERED, null);
}

/** Any other file than a pack's is taken for TOML, and compiled. Throws a Refusal. */
export async function asPackFile(file) {
  if (await isPackFile(file)) return file;
  const { packFromToml } = await import('./workshop/opening.js').catch(() => { throw new Refusal("web.not_loaded"); });
  return packFromToml(file);
}

async function openFile(chosen) {
  dismissFileNotices();
  const file = await asPackFile(chosen).catch((error) => notify('pack', refusalText(error)));
  if (file) await open(unpack(file), file);
}

function followLink(hash) {
  if (!isPackLink(hash)) return;
  remember(OFFERED, { hash });
  setAddress(location.search);
  open(fromLink(hash));
}

export function offerPacks(firmware, play) {
  [ask, playPack] = [firmware, play];
  if (kept.length) tidyShelf(ask('packs', 'unneeded'));
  $('#pack-file').onchange = async ({ target }) => {
    if (target.files[0]) await openFile(target.files[0]);
    target.value = '';
  };
  addEventListener('hashchange', () => followLink(location.hash));
  addEventListener('storage', ({ key }) => key?.startsWith(SHELF) && location.reload());
  const [added, offered] = [ADDED, OFFERED].map(recall);
  const { pack } = kept.find(({ name }) => name === added?.name) ?? {};
  remember(ADDED, null);
  if (pack) announce("web.pack_added", pack, added.cameByLink);
  if (isPackLink(arrivedBy) || !offered?.file) followLink(isPackLink(arrivedBy) ? arrivedBy : offered?.hash ?? '');
  else open(unpack(fromBase64(offered.file)), fromBase64(offered.file), offered.cameByLink);
  if (PACKS.watched) watchPacks();
}

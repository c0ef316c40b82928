// Opening, listing and removing shared packs. satchel/page/packs.py is the other half.
import { PACKS } from './build.js';
import { $, button, html, revealOnOpening } from './dom.js';
import { dismissFileNotices, notify } from './notices.js';
import { Refusal, fromFile, fromLink, isPackLink } from './pack-file.js';
import { SHELF, isKept, keep, kept, remove } from './pack-shelf.js';
import { watchPacks } from './pack-watch.js';
import { say } from './texts.js';

const ADDED = 'satchel pack added'; // tells the reloaded page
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

const textOf = (pack, name) => (pack.texts[document.documentElement.lang] ?? pack.texts.en)[name] ?? '';
const announce = (key, pack) => notify('pack', say(key, textOf(pack, 'name'), say(KINDS[pack.kind].where)));

function describe(pack) {
  const author = textOf(pack, 'author');
  return [
    html('p', {}, html('b', {}, html('bdi', {}, textOf(pack, 'name'))), ' ', !!author && html('bdi', {}, say("web.pack_by", author))),
    html('p', { class: 'kind' }, say(KINDS[pack.kind].what)),
  ];
}

/** Gives its path among the firmware's files. */
async function wholeFont() {
  const response = await fetch(PACKS.font).catch(() => null);
  if (!response?.ok) throw new Refusal("web.not_loaded");
  ask.putFile(`/${PACKS.font}`, new Uint8Array(await response.arrayBuffer()));
  return `/${PACKS.font}`;
}

function add(pack) {
  if (!keep(pack)) return notify('pack', say("web.pack_no_room"));
  sessionStorage.setItem(ADDED, pack.id);
  location.reload();
}

/** No is the default, so that a key meant for the gadget adds nothing. */
function askToAdd(pack, replaces) {
  const question = kept.some(({ id }) => id === pack.id) ? "web.pack_ask_again" : "web.pack_ask_built_in";
  const dialog = html('dialog', { id: 'pack-offer', 'aria-label': say("web.pack_open"), onclose: () => dialog.remove() },
    describe(pack),
    html('p', {}, replaces ? say(question, replaces) : say("web.pack_ask")),
    button(say("web.pack_cancel"), () => dialog.close(), { autofocus: true }),
    button(say(replaces ? "web.pack_replace" : "web.pack_add"), () => { dialog.close(); add(pack); }));
  $('#pack-offer')?.remove();
  document.body.append(dialog);
  dialog.showModal();
}

async function open(unpacking) {
  dismissFileNotices();
  try {
    const shared = await unpacking;
    const { pack, replaces, part, cause } = ask('packs', 'check', shared, shared.glyphs ? '' : await wholeFont());
    if (!pack) notify('pack', say("web.pack_refused", say(FAULTS[part]), cause.slice(0, 200)));
    else if (isKept(pack)) announce("web.pack_have", pack);
    else askToAdd(pack, replaces);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify('pack', say(error.message));
  }
}

function list() {
  $('#packs').hidden = !kept.length;
  $('#packs ul').replaceChildren(...kept.map(({ id, pack, broken }) => {
    const readable = !broken && !PACKS.watched.includes(id);
    const drop = () => {
      if (!confirm(say("web.pack_remove_ask", readable ? textOf(pack, 'name') : id))) return;
      remove(id);
      location.reload();
    };
    return html('li', {}, readable ? describe(pack) : html('p', {}, broken ? say("web.pack_broken", id) : id), button(say("web.pack_remove"), drop));
  }));
}

function followLink(hash) {
  if (!isPackLink(hash)) return;
  history.replaceState(null, '', location.pathname + location.search);
  open(fromLink(hash));
}

export function offerPacks(firmware) {
  ask = firmware;
  $('#open-pack').onclick = () => $('#pack-file').click();
  $('#pack-file').onchange = async ({ target }) => {
    if (target.files[0]) await open(fromFile(target.files[0]));
    target.value = '';
  };
  revealOnOpening($('#packs'));
  list();
  addEventListener('spoken', list);
  addEventListener('hashchange', () => followLink(location.hash));
  addEventListener('storage', ({ key }) => key?.startsWith(SHELF) && location.reload());
  const added = kept.find(({ id, broken }) => !broken && id === sessionStorage.getItem(ADDED));
  if (added) {
    sessionStorage.removeItem(ADDED);
    announce("web.pack_added", added.pack);
  }
  followLink(arrivedBy);
  if (PACKS.watched.length) watchPacks();
}

// Starts the page: the first screen and the gadget, or another view.
import { offerBackups } from './backups.js';
import { $ } from './dom.js';
import { preventFlings } from './flings.js';
import { setAddress } from './history.js';
import { load } from './loading.js';
import { openShelf, shelf } from './pack-shelf.js';
import { offerPacks } from './packs.js';
import { KEY, saves } from './saves.js';
import { preferred, say, speak } from './texts.js';
import { watchForUpdates } from './updates.js';

// By `?open=`; any other value is start.js's. A view has `open(ask, language)`, its `ADDRESS` if that is fixed, and `hardware` if it has the gadget.
// history.js says how it takes part in the browser's Back, and how it leads to the first screen.
const VIEWS = {
  board: './connect/connect.js',
  score: './scorer/scorer.js',
  workshop: './workshop/view.js',
};

const link = new URLSearchParams(location.search);
const route = link.get('open') ?? '';
const language = link.get('lang') ?? (saves.read('settings') ? '' : preferred);

/** Another tab has played on: take up its saves, or ours would overwrite them. */
const catchUp = (view) => saves.outdated && (view.HOLDS_NO_GAME ? saves.catchUp() : location.reload());

function fail(key, error) {
  $('#loading p').textContent = say(key);
  $('#loading').classList.add('failed');
  console.error(error);
}

async function start() {
  speak(language || preferred);
  preventFlings();
  let parts;
  try {
    parts = await Promise.all([load(), import('./python.js'), import(Object.hasOwn(VIEWS, route) ? VIEWS[route] : './start/start.js')]);
  } catch (error) {
    return fail("web.not_loaded", error);
  }
  const [loaded, { startFirmware }, view] = parts;
  try {
    await openShelf(loaded.packs);
    const ask = await startFirmware(loaded, { language, route, ...shelf, ...view.hardware });
    view.open(ask, language);
    offerBackups(ask);
    offerPacks(ask, view.playPack);
  } catch (error) {
    return fail("web.failed", error);
  }
  $('#loading').hidden = true;
  // The link has done its work: a reload resumes, in the language that is saved.
  if (view.ADDRESS) setAddress(view.ADDRESS);
  addEventListener('storage', ({ key }) => key === KEY && catchUp(view));
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload()); // another view may have changed anything
  watchForUpdates();
}

start();

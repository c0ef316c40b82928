// Under `satchel web --pack`: reloads when a pack's file has changed, or shows what is wrong with it.
import { PACKS, VERSION } from './build.js';
import { dismiss, notify } from './notices.js';
import { say } from './texts.js';

const POLL_MS = 700;
let shown = '';

export async function watchPacks() {
  const status = await fetch(PACKS.status, { cache: 'no-store' }).then((response) => response.json()).catch(() => null);
  if (status && status.version !== VERSION) return location.reload();
  if (status && status.error !== shown) {
    shown = status.error;
    if (shown) notify('watch', say("web.pack_wrong", shown));
    else dismiss('watch');
  }
  setTimeout(watchPacks, POLL_MS);
}

// @ts-check
// The worker of background.js. Workers have no localStorage, so saves.js keeps nothing here.
import { startFirmware } from './python.js';

/** @type {Ask} */
let ask;

addEventListener('message', async ({ data: { loaded, files = {}, request } }) => {
  try {
    ask ??= await startFirmware(loaded, { language: '', route: '', packs: () => '[]' });
    for (const [path, data] of Object.entries(files)) ask.putFile(path, new Uint8Array(data));
    postMessage({ answer: request && ask(.../** @type {[string, string]} */ (request)) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
});

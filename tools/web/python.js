// Starts the firmware in MicroPython. satchel/ports/browser.py is the other half.
import { loadMicroPython } from './micropython.js';
import { base64Bytes } from './pack-file.js';
import { saves } from './saves.js';

const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');

/**
 * `hardware` is the rest of the module `satchel_page`. Gives `ask(module, name, ...values)`,
 * which calls a function in satchel/page/ and gives its result. `ask.putFile` is for large data.
 */
export async function startFirmware({ files, interpreter }, hardware) {
  const url = URL.createObjectURL(new Blob([interpreter], { type: 'application/wasm' }));
  const python = await loadMicroPython({ url });
  URL.revokeObjectURL(url);
  for (const [name, data] of Object.entries(files)) {
    python.FS.mkdirTree(`/${name}`.replace(/[^/]*$/, ''));
    python.FS.writeFile(`/${name}`, base64Bytes(data));
  }
  let answer, answerForGadget;
  python.registerJsModule('satchel_page', {
    names: () => Object.keys(saves.records).join(' '),
    read: (name) => saves.read(name),
    write: (name, data) => saves.write(name, data),
    random: (count) => hex(crypto.getRandomValues(new Uint8Array(count))),
    serve: (...servers) => { [answer, answerForGadget] = servers; },
    drive: () => {},
    ...hardware,
  });
  python.runPython('import main');
  const ask = (...request) => JSON.parse(answer(JSON.stringify(request)));
  const gadget = (...request) => JSON.parse(answerForGadget(JSON.stringify(request)));
  return Object.assign(ask, { gadget, putFile: (path, bytes) => python.FS.writeFile(path, bytes) });
}

// The hardware of the browser port: a display, buttons, a buzzer, chance and storage.
// Every rule and screen is the firmware's; satchel/ports/browser.py is the other half.
import { loadMicroPython } from './micropython.js';
import { KEY, Saves } from './saves.js';

const $ = (selector) => document.querySelector(selector);
const B = 5;
// By the key's place, so that a Korean keyboard works as it is.
const KEYS = { ArrowUp: 0, ArrowDown: 1, ArrowLeft: 2, ArrowRight: 3, KeyA: 4, Enter: 4, Space: 4, KeyB: B, Escape: B, Backspace: B };
const firmware = await (await fetch('firmware.json')).json();
const saves = new Saves(firmware.backup);
const canvas = $('canvas');
let texts;

function speak(language) {
  if (texts === firmware.texts[language]) return;
  texts = firmware.texts[language];
  document.documentElement.lang = language;
  for (const node of document.querySelectorAll('[data-text]')) node.textContent = texts[node.dataset.text];
  for (const node of document.querySelectorAll('[data-label]')) node.setAttribute('aria-label', texts[node.dataset.label]);
  if (!saves.lasting) $('#notice').textContent = texts.unsaved;
}

// A whole number of the device's pixels for each of the gadget's keeps them all alike.
new ResizeObserver(([{ contentRect }]) => {
  const scale = Math.max(1, Math.floor((contentRect.width * devicePixelRatio) / 128));
  canvas.style.width = `${(128 * scale) / devicePixelRatio}px`;
}).observe($('.glass'));

let speaking;
function show(hex, words, language) {
  const image = new ImageData(128, 64);
  for (let at = 0; at < 1024; at++) {
    const column = parseInt(hex.substr(2 * at, 2), 16);
    for (let bit = 0; bit < 8; bit++) {
      if (column >> bit & 1) image.data.set([226, 243, 255, 255], 4 * (((at >> 7) * 8 + bit) * 128 + (at & 127)));
    }
  }
  canvas.getContext('2d').putImageData(image, 0, 0);
  speak(language);
  clearTimeout(speaking); // a screen reader is spared the frames of a tumble
  speaking = setTimeout(() => { $('#words').textContent = words; }, 90);
}

let audio, note;
function tone(hertz) {
  note?.stop();
  note = null;
  if (!hertz) return;
  audio ??= new AudioContext();
  note = new OscillatorNode(audio, { type: 'square', frequency: hertz });
  note.connect(new GainNode(audio, { gain: 0.03 })).connect(audio.destination);
  note.start();
}

let core, timer, skipped = 0, lastEdge = -Infinity;
const held = new Set();
const clock = () => Math.floor(performance.now()) + skipped;

function step(edges = []) {
  clearTimeout(timer);
  const now = clock() % 2 ** 29;
  const wait = core(now, JSON.stringify(edges.map((edge) => [...edge, now])));
  if (wait >= 0) timer = setTimeout(step, wait);
}

function contact(button, down) {
  if (!core || held.has(button) === down) return;
  held[down ? 'add' : 'delete'](button);
  $(`[data-button="${button}"]`).classList.toggle('down', down);
  skipped += Math.max(0, lastEdge + firmware.settleMs - clock()); // these contacts never bounce
  lastEdge = clock();
  step([[button, down]]);
}

function tap(button, milliseconds = 0) {
  contact(button, true);
  skipped += milliseconds;
  contact(button, false);
}

for (const node of document.querySelectorAll('[data-button]')) {
  const button = Number(node.dataset.button);
  let pointed = false;
  node.onpointerdown = (event) => {
    pointed = true;
    node.setPointerCapture(event.pointerId);
    contact(button, true);
  };
  node.onpointerup = node.onpointercancel = () => contact(button, false);
  node.onkeydown = () => { pointed = false; };
  node.onclick = () => { // from a screen reader or the keyboard, if no pointer came first
    if (!pointed) tap(button);
    pointed = false;
  };
}
$('.case').onmousedown = $('.case').oncontextmenu = (event) => event.preventDefault();
$('#menu').onclick = () => tap(B, firmware.holdMs);

onkeydown = (event) => {
  const activates = ['Enter', 'Space'].includes(event.code) && event.target.closest('button');
  if (event.ctrlKey || event.metaKey || event.altKey || activates) return;
  if (event.code === 'KeyM' && !event.repeat) tap(B, firmware.holdMs);
  if (!(event.code in KEYS)) return;
  event.preventDefault();
  contact(KEYS[event.code], true);
};
onkeyup = (event) => event.code in KEYS && contact(KEYS[event.code], false);
onblur = () => [...held].forEach((button) => contact(button, false));

$('#download').onclick = () => saves.download();
$('#restore').onclick = () => $('#file').click();
$('#file').onchange = async ({ target }) => {
  const records = await saves.read(target.files[0]);
  target.value = '';
  if (!records) $('#notice').textContent = texts.not_backup;
  else if (!confirm(texts.replace)) return;
  else if (saves.lasting && saves.replace(records)) location.reload();
  else $('#notice').textContent = texts.unsaved;
};
// Another tab has played on: take up its saves, or ours would overwrite them.
onstorage = ({ key }) => key === KEY && location.reload();

const link = new URLSearchParams(location.search);
const preferred = navigator.language.slice(0, 2);
speak(Object.hasOwn(firmware.texts, preferred) ? preferred : 'en');
history.replaceState(null, '', location.pathname); // so that a reload resumes
navigator.serviceWorker?.register('offline.js').catch(() => {}); // online, all works without it

try {
  const python = await loadMicroPython();
  for (const [name, data] of Object.entries(firmware.files)) {
    python.FS.mkdirTree(`/${name}`.replace(/[^/]*$/, ''));
    python.FS.writeFile(`/${name}`, Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0)));
  }
  python.registerJsModule('satchel_page', {
    language: link.get('lang') ?? (saves.records.settings ? '' : preferred),
    route: link.get('open') ?? '',
    names: () => Object.keys(saves.records).join(' '),
    read: (name) => saves.records[name] ?? '',
    write: (name, hex) => saves.write(name, hex),
    random: (count) => Array.from(crypto.getRandomValues(new Uint8Array(count)), (byte) => byte.toString(16).padStart(2, '0')).join(''),
    light: (level) => { canvas.dataset.light = level; },
    drive: (stepper) => { core = stepper; },
    show,
    tone,
  });
  python.runPython('import main');
  step();
} catch (error) {
  $('#notice').textContent = texts.failed;
  throw error;
}

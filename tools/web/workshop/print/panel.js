// @ts-check
// A dungeon's sheet: its paper and language, a look at it, and its files.
// satchel/page/printing.py is the other half.
import { TEXTS } from '../../build.js';
import { download } from '../../dom.js';
import { html, useEffect, useState } from '../../lib/preact.js';
import { drawnPicture } from '../../picture-file.js';
import { say } from '../../texts.js';
import { askCompiler } from '../compiler.js';
import { fileStem } from '../designs.js';
import { drawPage, encode } from './canvas.js';

const [PREVIEW_DPI, PRINT_DPI] = [130, 300];
const PAUSE_MS = 150; // after an edit, so that typing is not held up
const USES_LETTER = /-(US|CA|MX|PH|CL|CO)\b/;
const STYLE = new URL('print.css', import.meta.url).href;

/** @import {Source} from '../types.js' */
/** @typedef {{paper: string, perPage: string, language: string}} Options */
/** @typedef {{sheet: PrintedSheet, stem: string, pictures: SheetPictures, language: string, previews: string[], unreadable: number}} Result */

/** As last chosen, for as long as the page is open. */
let chosen = { paper: USES_LETTER.test(navigator.language) ? 'letter' : 'a4', perPage: '1', language: '' };

/**
 * @param {Source} source
 * @param {Record<string, string>} urls of the pictures, by room id
 * @param {Options} options
 * @param {AbortSignal} signal
 * @returns {Promise<Result>}
 */
async function layOut(source, urls, { paper, perPage, language }, signal) {
  /** @type {SheetPictures} */
  const pictures = new Map();
  for (const [room, url] of Object.entries(urls)) {
    const picture = await drawnPicture(url).catch(() => null);
    if (picture) pictures.set(room, picture.canvas);
  }
  const choices = [language, paper, +perPage, [...pictures.keys()], TEXTS[language].printed];
  /** @type {PrintedSheet} */
  const sheet = await askCompiler(['printing', 'sheet', JSON.stringify(source), ...choices], signal);
  const previews = sheet.pages.map((page) => drawPage(page, sheet.glyphs, pictures, PREVIEW_DPI).toDataURL());
  const unreadable = Object.keys(urls).length - pictures.size;
  return { sheet, stem: fileStem(source), pictures, language, previews, unreadable };
}

async function savePdf(/** @type {Result} */ { sheet, stem, pictures, language }) {
  const { sheetPdf } = await import('./pdf.js');
  download(`${stem}.pdf`, await sheetPdf(sheet, pictures, language));
}

async function savePng(/** @type {Result} */ { sheet, stem, pictures }, /** @type {number} */ at) {
  const canvas = drawPage(sheet.pages[at], sheet.glyphs, pictures, PRINT_DPI);
  download(`${stem}${at ? `-${at + 1}` : ''}.png`, await encode(canvas, 'image/png'));
}

/** @param {{source: Source, pictures: Record<string, string>, isChecking?: boolean}} props a dungeon that passes the checks, and whether a newer one is being checked */
export function PrintPanel({ source, pictures, isChecking }) {
  const [options, setOptions] = useState(chosen);
  const [result, setResult] = useState(/** @type {Result | null} */ (null));
  const [state, setState] = useState(/** @type {'ready' | 'busy' | 'failed'} */ ('busy'));
  const current = { ...options, language: options.language || document.documentElement.lang };

  function fail(/** @type {unknown} */ error) {
    console.error(error);
    setState('failed');
  }

  useEffect(() => {
    const edited = new AbortController();
    setState('busy');
    const timer = setTimeout(() => {
      layOut(source, pictures, current, edited.signal).then(
        (laidOut) => {
          setResult(laidOut);
          setState('ready');
        },
        (error) => {
          if (edited.signal.aborted) return;
          setResult(null);
          fail(error);
        },
      );
    }, PAUSE_MS);
    return () => {
      edited.abort();
      clearTimeout(timer);
    };
  }, [JSON.stringify(source), JSON.stringify(pictures), JSON.stringify(current)]);

  /** @type {(name: keyof Options, label: string, choices: [string, string][]) => unknown} */
  const choice = (name, label, choices) => {
    const onChange = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
      chosen = { ...options, [name]: target.value };
      setOptions(chosen);
      setState('busy');
    };
    return html`<label>${label}
      <select value=${current[name]} onChange=${onChange}>
        ${choices.map(([value, shown]) => html`<option value=${value}>${shown}</option>`)}
      </select>
    </label>`;
  };

  /** @type {(label: string, save: (result: Result) => Promise<void>, look?: string) => unknown} */
  const saveButton = (label, save, look) => {
    const onClick = () =>
      result && save(result).then(() => setState((was) => (was === 'failed' ? 'ready' : was)), fail);
    return html`<button type="button" class=${look} disabled=${isChecking || state === 'busy' || !result} onClick=${onClick}>${label}</button>`;
  };

  const previews = result?.previews ?? [''];
  const pngLabel = (/** @type {number} */ at) =>
    say(previews.length > 1 ? 'print_panel.png_of' : 'print_panel.png', at + 1);
  const languages = Object.keys(TEXTS).map(
    (code) => /** @type {[string, string]} */ ([code, TEXTS[code].print_panel.own_name]),
  );
  return html`<section class="print" aria-busy=${state === 'busy'}>
    <link rel="stylesheet" href=${STYLE} />
    <div class="row">
      ${choice('paper', say('print_panel.paper'), [
        ['a4', 'A4'],
        ['letter', 'Letter'],
      ])}
      ${choice('perPage', say('print_panel.per_page'), [
        ['1', '1'],
        ['2', '2'],
      ])}
      ${choice('language', say('print_panel.language'), languages)}
    </div>
    <div class="row">
      ${saveButton(say('print_panel.pdf'), savePdf, 'primary')}
      ${previews.map((_, at) => saveButton(pngLabel(at), (each) => savePng(each, at)))}
    </div>
    <div role="status">
      ${state === 'failed' && html`<p class="wrong">${say('print_panel.failed')}</p>`}
      ${state === 'busy' && !result && html`<p class="faint">${say('print_panel.busy')}</p>`}
      ${!!result?.unreadable && html`<p class="wrong">${say('print_panel.unreadable', result.unreadable)}</p>`}
      ${previews.length > 1 && html`<p class="faint">${say('print_panel.several', previews.length)}</p>`}
    </div>
    ${result?.previews.map((url, at) => html`<img src=${url} alt=${say('print_panel.preview', result.sheet.title, at + 1)} />`)}
  </section>`;
}

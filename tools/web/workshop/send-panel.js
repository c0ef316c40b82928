// @ts-check
// The ways to pass a design on.

import { SendPack } from '../connect/send-pack.js';
import { download } from '../dom.js';
import { html, useEffect, useState } from '../lib/preact.js';
import { refusalText, toLink } from '../pack-file.js';
import { say } from '../texts.js';
import { completed, packFile, tidy } from './compiler.js';
import { fileStem } from './designs.js';
import { qrCode } from './qr-code.js';
import { shownText } from './source.js';
import { toToml } from './toml.js';

/** @import {Checked, Pack, Source} from './types.js' */
/** @typedef {{source: Source, link: string | null, code: string | null, file: Blob}} Parcel */

const IS_LOCAL = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);

/** @type {(checked: Checked) => Promise<Parcel>} */
async function parcelOf(checked) {
  const [pack, source] = [await completed(/** @type {Pack} */ (checked.pack)), await tidy(checked.source)];
  const link = await toLink({ glyphs: {}, ...pack });
  const code = link && qrCode(link);
  return { source, link, code, file: await packFile(pack, source) };
}

/** @param {{link: string, title: string}} props */
function Link({ link, title }) {
  const [copied, setCopied] = useState('');
  const copy = () => navigator.clipboard.writeText(link).then(() => setCopied(link), console.warn);
  const select = (/** @type {{currentTarget: HTMLInputElement}} */ event) => event.currentTarget.select();
  const share = () => navigator.share({ title, url: link }).catch(console.warn); // closing its sheet rejects too
  return html`<input type="url" readonly value=${link} aria-label=${say('workshop.link')} onFocus=${select} />
    <div class="row">
      ${navigator.clipboard && html`<button type="button" class="primary" onClick=${copy}>${say('workshop.copy_link')}</button>`}
      ${'share' in navigator && html`<button type="button" onClick=${share}>${say('workshop.share')}</button>`}
      <a class="button" href=${link}>${say('workshop.play_here')}</a>
      <span role="status">${copied === link && say('workshop.copied')}</span>
    </div>`;
}

/** @param {{ask: Ask, checked: Checked}} props of a source that passes the checks */
export function SendPanel({ ask, checked }) {
  const [made, setMade] = useState(/** @type {{of: Checked, parcel: Parcel | string} | null} */ (null));
  useEffect(() => {
    let isWanted = true;
    parcelOf(checked)
      .catch(refusalText)
      .then((parcel) => isWanted && setMade({ of: checked, parcel }));
    return () => {
      isWanted = false;
    };
  }, [checked]);
  if (made?.of !== checked) return html`<p class="faint">${say('workshop.checking')}</p>`;
  if (typeof made.parcel === 'string') return html`<p class="wrong">${made.parcel}</p>`;

  const { source, link, code, file } = made.parcel;
  const title = shownText(source.name);
  const stem = fileStem(source);
  return html`<div class="sending">
    <h2>${say('workshop.link')}</h2>
    <p class="faint">${say(link ? 'workshop.link_about' : 'workshop.no_link')}</p>
    ${link && IS_LOCAL && html`<p class="faint">${say('workshop.local_link')}</p>`}
    ${link && html`<${Link} ...${{ link, title }} />`}
    ${link && html`<h2>${say('workshop.qr_code')}</h2>`}
    ${link && !code && html`<p class="faint">${say('workshop.no_code')}</p>`}
    ${
      code &&
      html`<img src=${code} alt=${say('workshop.qr_code')} />
        <a class="button" href=${code} download=${`${stem}.qr.png`}>${say('workshop.save_code')}</a>`
    }
    <h2>${say('workshop.files')}</h2>
    <p class="faint">${say('workshop.files_about')}</p>
    <div class="row">
      <button type="button" onClick=${() => download(`${stem}.satchel`, file)}>${say('workshop.satchel_file')}</button>
      <button type="button" onClick=${() => download(`${stem}.toml`, toToml(source))}>${say('workshop.toml_file')}</button>
    </div>
    <h2>${say('workshop.board')}</h2>
    <${SendPack} ...${{ ask, file }} />
  </div>`;
}

// @ts-check
// A room's own picture, for the printed sheet.
import { html, useRef, useState } from '../../lib/preact.js';
import { refusalText } from '../../pack-file.js';
import { FileButton } from '../../parts/file-button.js';
import { scaledDown } from '../../picture-file.js';
import { say } from '../../texts.js';
import { hasRoomFor } from '../designs.js';
import { useEditing } from '../forms/editing.js';
import { Labelled } from '../forms/labelled.js';

const KEPT_PIXELS = 480; // along the longer side: 4 cm at 300 to the inch

/** @param {{room: string}} props its id */
export function PictureForm({ room }) {
  const editing = useEditing();
  const latest = useRef(editing); // the design may change while a picture is read
  latest.current = editing;
  const [refusal, setRefusal] = useState('');
  const { pictures } = editing.design;
  const picture = Object.hasOwn(pictures, room) && pictures[room];

  const put = (/** @type {string | null} */ url) => {
    const { design, change } = latest.current;
    const others = Object.entries(design.pictures).filter(([id]) => id !== room);
    change({ ...design, pictures: Object.fromEntries(url ? [...others, [room, url]] : others) });
    setRefusal('');
  };
  const take = async (/** @type {File} */ file) => {
    const url = await scaledDown(file, KEPT_PIXELS).catch((error) => setRefusal(refusalText(error)));
    if (!url) return;
    if (await hasRoomFor(url.length)) put(url);
    else setRefusal(say('workshop.no_room'));
  };
  const input = () => html`<div class="row">
      ${picture && html`<img src=${picture} alt=${say('workshop.picture_shown')} />`}
      <${FileButton} accept="image/*" onFile=${take}>${say('workshop.choose_picture')}<//>
      ${picture && html`<button type="button" onClick=${() => put(null)}>${say('workshop.no_picture')}</button>`}
    </div>
    ${refusal && html`<p class="wrong" role="alert">${refusal}</p>`}`;
  return html`<${Labelled} path=${['picture']} sentence=${say('workshop.picture')} isGroup input=${input} />`;
}

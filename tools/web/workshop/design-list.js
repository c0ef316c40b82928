// @ts-check
// The workshop's first page: the ways to begin, and the designs so far.
import { html, useState } from '../lib/preact.js';
import { refusalText } from '../pack-file.js';
import { currentPacks } from '../packs/versions.js';
import { textOf } from '../packs.js';
import { FileButton } from '../parts/file-button.js';
import { Page, Sheet } from '../parts/frame.js';
import { dateText } from '../persistence.js';
import { say } from '../texts.js';
import { tidy } from './compiler.js';
import { copyOf, hasRoomFor, newSource, removeDesign } from './designs.js';
import { Art } from './forms/icon-input.js';
import { sourceOfFile, sourceOfKept } from './opening.js';
import { shownText } from './source.js';

/** @import {Design, Forms, Kind, Source} from './types.js' */
/** @typedef {{kind: Kind, name: string, source: () => Promise<Source> | Source}} Original */

const KIND_NAMES = { dungeon: 'workshop.dungeon', tracker: 'workshop.tracker', deck: 'workshop.deck' };

/** @type {(ask: Ask) => Original[]} the current version of each pack on the shelf */
const keptOriginals = (ask) =>
  currentPacks(ask).map((entry) => ({
    kind: entry.pack.kind,
    name: textOf(entry.pack, 'name'),
    source: () => sourceOfKept(entry),
  }));

/** @param {{ask: Ask, builtIn: Source[], onChoose: (original: Original) => void, onClose: () => void}} props */
function CopySheet({ ask, builtIn, onChoose, onClose }) {
  /** @type {Original[]} */
  const stock = builtIn.map((each) => ({ kind: each.kind, name: shownText(each.name), source: () => tidy(each) }));
  const group = (/** @type {string} */ title, /** @type {Original[]} */ originals) =>
    originals.length > 0 &&
    html`<h3>${title}</h3>
      <div class="row">
        ${originals.map((each) => html`<button type="button" onClick=${() => onChoose(each)}>${each.name}</button>`)}
      </div>`;
  return html`<${Sheet} title=${say('workshop.copy_pack')} onClose=${onClose}>
    ${group(say('workshop.kept_packs'), keptOriginals(ask))}
    ${Object.entries(KIND_NAMES).map(([kind, title]) =>
      group(
        say(title),
        stock.filter((each) => each.kind === kind),
      ),
    )}
  <//>`;
}

/**
 * @param {object} props
 * @param {Ask} props.ask
 * @param {Forms} props.forms
 * @param {Source[]} props.builtIn
 * @param {Map<string, import('./designs.js').Kept>} props.kept
 * @param {(name: string) => void} props.onOpen
 * @param {(design: Design) => void} props.onBegin
 * @param {() => void} props.onRemoved
 */
export function DesignList({ ask, forms, builtIn, kept, onOpen, onBegin, onRemoved }) {
  const [isChoosing, setChoosing] = useState(false);
  const [refusal, setRefusal] = useState('');
  const [isOpening, setOpening] = useState(false);
  const icon = (/** @type {string} */ name) => html`<${Art} art=${new Map(forms.icons).get(name)} />`;

  const begin = async (/** @type {Original['source']} */ source, pictures = {}) => {
    setChoosing(false);
    if (isOpening) return;
    setOpening(true);
    try {
      const design = { source: await source(), pictures };
      if (await hasRoomFor(JSON.stringify(design).length)) onBegin(design);
      else setRefusal(say('workshop.no_room'));
    } catch (error) {
      setRefusal(refusalText(error));
    } finally {
      setOpening(false);
    }
  };
  const copy = (/** @type {Source} */ source) => {
    const sources = [...builtIn, ...[...kept.values()].map(({ design }) => design?.source)];
    const names = [...sources.map((each) => each?.name), ...keptOriginals(ask).map(({ name }) => name)];
    return copyOf(source, names.map(shownText));
  };
  const remove = async (/** @type {string} */ name, /** @type {string} */ title) => {
    if (confirm(say('workshop.delete_sure', title)) && (await removeDesign(name))) onRemoved();
  };

  const rows = [...kept].map(([name, { design, changed }]) => {
    const title = design ? shownText(design.source.name) || say('workshop.unnamed') : say('workshop.unreadable');
    const twin = () => design && begin(() => copy(design.source), design.pictures);
    return html`<li key=${name}>
      <button type="button" class="design" disabled=${!design} onClick=${() => onOpen(name)}>
        ${design && icon(design.source.kind)}
        <span>
          <b>${title}</b>
          <small>${design && `${say(KIND_NAMES[design.source.kind])} · `}${dateText(changed)}</small>
        </span>
      </button>
      ${design && html`<button type="button" aria-label=${say('workshop.copy_of', title)} onClick=${twin}>${say('workshop.copy')}</button>`}
      <button type="button" aria-label=${say('workshop.delete_of', title)} onClick=${() => remove(name, title)}>
        ${say('workshop.delete')}
      </button>
    </li>`;
  });

  return html`<${Page} title=${say('workshop.title')}>
    <p>${say('workshop.about')}</p>
    <div class="beginnings">
      <button type="button" class="primary" onClick=${() => begin(() => newSource('dungeon'))}>
        ${icon('dungeon')}${say('workshop.new_dungeon')}
      </button>
      <button type="button" class="primary" onClick=${() => begin(() => newSource('tracker'))}>
        ${icon('tracker')}${say('workshop.new_sheet')}
      </button>
      <button type="button" onClick=${() => setChoosing(true)}>${icon('deck')}${say('workshop.copy_pack')}</button>
      <${FileButton} onFile=${(/** @type {File} */ file) => begin(() => sourceOfFile(file))}>
        ${icon('scroll')}${say('workshop.open_file')}
      <//>
    </div>
    ${isOpening && html`<p class="faint" role="status">${say('workshop.opening')}</p>`}
    <p class="wrong" role="alert">${refusal}</p>
    ${rows.length > 0 && html`<h2>${say('workshop.designs')}</h2><ul class="designs">${rows}</ul>`}
    ${
      isChoosing &&
      html`<${CopySheet} ...${{ ask, builtIn }} onClose=${() => setChoosing(false)}
        onChoose=${(/** @type {Original} */ { source }) => begin(async () => copy(await source()))} />`
    }
  <//>`;
}

// @ts-check
// The workshop: the list of designs, or the one that is open.
import { screenBefore, setAddress } from '../history.js';
import { html, render, useEffect, useErrorBoundary, useState } from '../lib/preact.js';
import { refusalText } from '../pack-file.js';
import { adoptLanguage, Page, useLanguage } from '../parts/frame.js';
import { say } from '../texts.js';
import { askCompiler } from './compiler.js';
import { DesignList } from './design-list.js';
import { keepDesign, keptDesigns, onOtherTab, randomName, withIds } from './designs.js';
import { Editor } from './editor.js';
import { builtInSources } from './opening.js';

/** @import {Design, Forms, Source} from './types.js' */
/** @typedef {{ask: Ask, forms: Forms, builtIn: Source[], first: Awaited<ReturnType<typeof keptDesigns>>}} Props */

export const ADDRESS = '?open=workshop';
export const HOLDS_NO_GAME = true; // so another tab's save needs no reload

/** @param {Props} props */
function Workshop({ ask, forms, builtIn, first }) {
  useLanguage();
  const [kept, setKept] = useState(first);
  const [name, setName] = useState(first.has(screenBefore) ? screenBefore : '');
  const [isUnsaved, setUnsaved] = useState(false);
  const [failure, recover] = useErrorBoundary(console.error);
  const refresh = async () => setKept(await keptDesigns());
  useEffect(() => onOtherTab(refresh), []);

  const show = (/** @type {string} */ next) => {
    setName(next);
    setAddress(ADDRESS, next);
    scrollTo(0, 0);
  };
  const save = async (/** @type {string} */ as, /** @type {Design} */ design) => {
    setKept((before) => new Map([[as, { design, changed: Date.now(), size: 0 }], ...withoutName(before, as)]));
    setUnsaved(!(await keepDesign(as, design)));
  };
  const begin = (/** @type {Design} */ { source, pictures }) => {
    const as = randomName();
    save(as, { source: withIds(source), pictures });
    show(as);
  };
  const leave = () => {
    recover();
    show('');
  };

  if (failure) {
    return html`<${Page} title=${say('workshop.title')} onBack=${leave}>
      <p class="wrong" role="alert">${say('workshop.damaged')}</p>
    <//>`;
  }
  const design = kept.get(name)?.design;
  const warning = isUnsaved && html`<p class="unsaved" role="alert">${say('workshop.unsaved')}</p>`;
  if (!design) {
    return html`${warning}<${DesignList} ...${{ ask, forms, builtIn, kept }} onOpen=${show} onBegin=${begin} onRemoved=${refresh} />`;
  }
  const onChange = (/** @type {Design} */ next) => save(name, next);
  return html`${warning}<${Editor} key=${name} ...${{ ask, forms, design, onChange }} onBack=${leave} />`;
}

/** @type {(kept: Props['first'], name: string) => [string, import('./designs.js').Kept][]} */
const withoutName = (kept, name) => [...kept].filter(([each]) => each !== name);

/**
 * @param {Ask} ask
 * @param {string} language
 */
export async function open(ask, language) {
  adoptLanguage(ask, language);
  const root = Object.assign(document.createElement('main'), { id: 'workshop' });
  document.querySelector('#at-risk')?.before(root);
  const style = Object.assign(document.createElement('link'), { rel: 'stylesheet', href: 'workshop/workshop.css' });
  document.head.append(style);
  try {
    const [builtIn, first, forms] = await Promise.all([
      builtInSources(),
      keptDesigns(),
      askCompiler(['workshop', 'forms']),
    ]);
    render(html`<${Workshop} ...${{ ask, builtIn, first, forms }} />`, root);
  } catch (error) {
    render(html`<${Page} title=${say('workshop.title')}><p role="alert">${refusalText(error)}</p><//>`, root);
  }
}

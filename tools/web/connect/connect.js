// @ts-check
// The view that looks after a board over its cable.
import { BOARDS } from '../build.js';
import { html, render } from '../lib/preact.js';
import { adoptLanguage, Page, useLanguage } from '../parts/frame.js';
import { say } from '../texts.js';
import { useConnection } from './connection.js';
import { Section } from './controls.js';
import { FirmwareSection } from './firmware-section.js';
import { FirstSteps } from './first-steps.js';
import { JobStatus } from './job.js';
import { PacksSection } from './packs-section.js';
import { PeopleSection } from './people-section.js';
import { SavesSection } from './saves-section.js';

export const ADDRESS = '?open=board';

/** @typedef {{connection: import('./connection.js').Connected}} Props */

/** @param {Props} props */
function LastError({ connection: { known, act } }) {
  const forget = () =>
    act(say('board.saving'), async ({ run }) => {
      await run('forget_error');
      return say('board.error_forgotten');
    });
  return html`<${Section} title=${say('board.last_error')}>
    ${
      known.error
        ? html`<pre lang="en">${known.error}</pre><button type="button" onClick=${forget}>${say('board.forget_error')}</button>`
        : html`<p class="faint">${say('board.no_error')}</p>`
    }
  <//>`;
}

/** @param {Props} props */
function Connected({ connection }) {
  const { known, act, disconnect } = connection;
  const sections = [
    FirmwareSection,
    ...(known.hasSatchel ? [PeopleSection, PacksSection, SavesSection, LastError] : []),
  ];
  return html`<p>
      <b>${BOARDS.modules[known.module]?.name ?? say('board.some_board')}</b> · MicroPython ${known.interpreter}
    </p>
    <div class="row">
      <button type="button" onClick=${() => act(say('board.reading'), async () => '')}>${say('board.read_again')}</button>
      <button type="button" onClick=${disconnect}>${say('board.disconnect')}</button>
    </div>
    ${sections.map((section) => html`<${section} connection=${connection} />`)}`;
}

/** @param {{ask: Ask}} props */
function BoardView({ ask }) {
  useLanguage();
  const connection = useConnection(ask);
  return html`<${Page} title=${say('board.title')}>
    <fieldset disabled=${connection.job.isBusy}>
      <${connection.known ? Connected : FirstSteps} connection=${connection} />
    </fieldset>
    <${JobStatus} job=${connection.job} />
  <//>`;
}

/** @param {Ask} ask @param {string} language */
export function open(ask, language) {
  adoptLanguage(ask, language);
  const root = Object.assign(document.createElement('main'), { id: 'board' });
  document.querySelector('#loading')?.after(root);
  render(html`<${BoardView} ask=${ask} />`, root);
}

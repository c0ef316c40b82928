// @ts-check
// The people on the board. The rules for their names are the firmware's.
import { html, useState } from '../lib/preact.js';
import { Sheet } from '../parts/frame.js';
import { NameForm } from '../parts/name-form.js';
import { say } from '../texts.js';
import { Question, Row, Section } from './controls.js';
import { Trouble } from './trouble.js';

/** @param {{connection: import('./connection.js').Connected}} props */
export function PeopleSection({ connection: { ask, known, act } }) {
  const [renaming, setRenaming] = useState('');
  const [asking, setAsking] = useState(/** @type {import('./controls.js').Asking | null} */ (null));
  const { names, refusal } = known.people;
  /** @type {{names: string[]}} */
  const here = ask('people', 'listed');
  const lacking = here.names.filter((name) => !names.some((each) => each.toLowerCase() === name.toLowerCase()));

  /** @param {string[]} request @param {() => void} then */
  const change = (request, then = () => {}) =>
    act(say('board.saving'), async ({ run }) => {
      const refused = await run('people', ...request);
      if (refused) throw new Trouble('bad_name', refused);
      then();
      return say('board.people_saved');
    });

  const add = (/** @type {string} */ name, /** @type {HTMLInputElement} */ field) =>
    change(['add', name], () => field.form?.reset());

  function rename(/** @type {string} */ name) {
    setRenaming('');
    change(['rename', renaming, name]);
  }

  const actionsFor = (/** @type {string} */ name) => ({
    'board.rename': () => setRenaming(name),
    'web.people_remove': () =>
      setAsking({
        title: name,
        lines: [say('web.people_sure', name)],
        yes: say('web.people_remove'),
        onYes: () => change(['remove', name]),
      }),
  });

  return html`<${Section} title=${say('board.people')}>
    ${refusal && html`<p class="wrong">${refusal}</p>`}
    <ul>${names.map((name) => html`<${Row} key=${name} name=${name} actions=${actionsFor(name)} />`)}</ul>
    <${NameForm} label=${say('web.people_add')} onSubmit=${add} />
    ${
      lacking.length > 0 &&
      html`<button type="button" onClick=${() => change(['add_the_pages'])}>
        ${say('board.send_people', lacking.join(', '))}
      </button>`
    }
    ${
      renaming &&
      html`<${Sheet} title=${renaming} onClose=${() => setRenaming('')}>
        <${NameForm} name=${renaming} label=${say('board.rename')} onSubmit=${rename} />
      <//>`
    }
    <${Question} asking=${asking} onClose=${() => setAsking(null)} />
  <//>`;
}

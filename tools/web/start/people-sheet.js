// @ts-check
// The people who play: names are quicker to type here. The rules for them are the firmware's.
import { reopen, saveNow } from '../buttons.js';
import { html, useState } from '../lib/preact.js';
import { NameForm } from '../parts/name-form.js';
import { say } from '../texts.js';

/** @typedef {{names: string[], refusal: string}} Reply */

/** @param {import('./things.js').SheetProps} props */
export function People({ ask }) {
  const [{ names, refusal }, setReply] = useState(() => /** @type {Reply} */ (ask('people', 'listed')));

  /** Gives whether it worked. The gadget then opens anew, as it may hold the people as they were. */
  function change(/** @type {'add' | 'remove'} */ request, /** @type {string} */ name) {
    saveNow();
    /** @type {Reply} */
    const reply = ask('people', request, name);
    if (!reply.refusal) reopen();
    setReply(reply);
    return !reply.refusal;
  }

  function add(/** @type {string} */ name, /** @type {HTMLInputElement} */ field) {
    if (change('add', name)) field.value = '';
    field.focus();
  }

  const remove = (/** @type {string} */ name) => confirm(say('web.people_sure', name)) && change('remove', name);
  return html`<div id="people">
    <${NameForm} label=${say('web.people_add')} onSubmit=${add} />
    <p class="wrong" aria-live="polite">${refusal}</p>
    <div class="faint">${say(names.length ? 'start.seat_people' : 'start.no_people')}</div>
    <ul class="entries">
      ${names.map(
        (name) => html`<li key=${name} class="row">
          <span>${name}</span>
          <button type="button" aria-label="${say('web.people_remove')}: ${name}" onClick=${() => remove(name)}>
            ${say('web.people_remove')}
          </button>
        </li>`,
      )}
    </ul>
  </div>`;
}

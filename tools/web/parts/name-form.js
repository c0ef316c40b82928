// @ts-check
import { html } from '../lib/preact.js';
import { say } from '../texts.js';

/** What was typed, as the firmware can take it. @param {string} typed */
const asName = (typed) => typed.toWellFormed().replace(/\s+/g, ' ').normalize();

/**
 * A person's name, and a button. `onSubmit` gets the field too, to empty it.
 * @param {{label: string, name?: string, onSubmit: (name: string, field: HTMLInputElement) => void}} props
 */
export function NameForm({ label, name = '', onSubmit }) {
  function submit(/** @type {SubmitEvent & {currentTarget: HTMLFormElement}} */ event) {
    event.preventDefault();
    const field = /** @type {HTMLInputElement} */ (event.currentTarget.elements[0]);
    onSubmit(asName(field.value), field);
  }
  return html`<form class="name-form" onSubmit=${submit}>
    <input defaultValue=${name} aria-label=${say('web.people_name')} placeholder=${say('web.people_name')}
      autocomplete="off" autocapitalize="words" spellcheck=${false} />
    <button class="primary">${label}</button>
  </form>`;
}

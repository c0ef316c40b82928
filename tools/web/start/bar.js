// @ts-check
// Over the gadget's display: the way to the first screen, and whether the six buttons show.
import { html, useLayoutEffect, useState } from '../lib/preact.js';
import { useBack } from '../parts/frame.js';
import { preference, setPreference } from '../preferences.js';
import { say } from '../texts.js';

const HIDDEN = 'buttons hidden';

/** @param {{onApps: () => void, onBack: () => void}} props `onBack` is for the browser's Back. */
export function Bar({ onApps, onBack }) {
  const [areHidden, setHidden] = useState(preference(HIDDEN) === 'true');
  useBack(onBack);
  useLayoutEffect(() => void document.body.classList.toggle('no-buttons', areHidden), [areHidden]);
  function toggle() {
    setHidden(!areHidden);
    setPreference(HIDDEN, String(!areHidden));
  }
  return html`
    <button type="button" id="to-start" onClick=${onApps}>‹ ${say('start.apps')}</button>
    <button type="button" id="hide" onClick=${toggle}>${say(areHidden ? 'start.show_buttons' : 'start.hide_buttons')}</button>`;
}

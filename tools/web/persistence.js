// Browsers may erase a site's storage; Safari does after a week without a visit.
import { $ } from './dom.js';
import { preference, setPreference } from './preferences.js';
import { saves } from './saves.js';
import { say } from './texts.js';

export const dateText = (when) => new Date(when).toLocaleString(document.documentElement.lang, { dateStyle: 'medium', timeStyle: 'short' });

function showLastDownload() {
  const when = Number(preference('downloaded'));
  $('#at-risk span').textContent = say("web.at_risk", when ? say("web.downloaded", dateText(when)) : say("web.never_downloaded"));
}

export function noteDownload() {
  setPreference('downloaded', String(Date.now()));
  showLastDownload();
}

/** Where the browser does not agree, a line under the page offers `download`. */
export async function askToPersist(download) {
  $('#at-risk button').onclick = download;
  showLastDownload();
  addEventListener('spoken', showLastDownload);
  $('#at-risk').hidden = !saves.lasting || (await navigator.storage?.persisted?.()) === true;
  if (await navigator.storage?.persist?.()) $('#at-risk').hidden = true; // Firefox asks the user, who may never answer
}

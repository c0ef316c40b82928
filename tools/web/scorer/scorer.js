// The touch scorer. It only draws and takes input: satchel/page/ has the rules and the records.
import { $ } from '../dom.js';
import { onBack } from '../history.js';
import { speak } from '../texts.js';
import { alignPage } from './align-page.js';
import { bagPage } from './bag-page.js';
import { connect, request } from './firmware.js';
import { kindPage } from './kind-page.js';
import { checkPage } from './photo/check-page.js';
import { examplesPage } from './photo/examples-page.js';
import { followMyDeck } from './photo/search.js';
import { resultsPage } from './results-page.js';
import { go, session, start } from './session.js';
import { squireFormPage } from './squire-form-page.js';
import { squiresPage } from './squires-page.js';
import { troublePage } from './trouble-page.js';

export const ADDRESS = '?open=score';

const PAGES = {
  align: alignPage,
  bag: bagPage,
  check: checkPage,
  examples: examplesPage,
  kind: kindPage,
  results: resultsPage,
  squire: squireFormPage,
  squires: squiresPage,
  trouble: troublePage,
};

/** Back does what the page's own way back does. From a bag it leads to the scores, and from those out. */
function stepBack() {
  const back = $('#scorer header .back');
  if (back) back.click();
  else if (session.place?.page === 'bag') go({ page: 'results' });
  else return false;
  return true;
}

export function open(ask, language) {
  connect(ask);
  $('#scorer').hidden = false;
  onBack(stepBack);
  start(PAGES, () => speak(request('content', 'use_language', language)));
  followMyDeck();
}

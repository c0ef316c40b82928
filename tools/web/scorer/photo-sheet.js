// Takes, chooses or removes the photo of the bag in hand.
import { button, html } from '../dom.js';
import { scaledDown } from '../picture-file.js';
import { text } from './firmware.js';
import { isConvex } from './perspective.js';
import { pixelsOf, run } from './photo/jobs.js';
import { KEPT_PIXELS, MOST_CELLS, keepPhoto, photoOf } from './photos.js';
import { attempt, change, go, session } from './session.js';
import { askFirst, sheet } from './widgets.js';

const FIRST_GRID = { corners: [[0.12, 0.12], [0.88, 0.12], [0.88, 0.88], [0.12, 0.88]], columns: 9, rows: 8 };

/** The grid that the recogniser proposes, and what is wrong with the photo, if anything. */
async function inspected(url) {
  const { grid, problem, isUnsure } = await pixelsOf(url).then((pixels) => run('inspect', [pixels])).catch(() => ({ problem: 'unchecked' }));
  const isUsable = grid && isConvex(grid.corners) && Math.max(grid.columns, grid.rows) <= MOST_CELLS;
  return { ...(isUsable ? grid : FIRST_GRID), isUnsure, problem: problem ?? (isUsable ? null : 'unrelated') };
}

export function photoSheet() {
  const { view } = session, problem = html('p', { class: 'problem', 'aria-live': 'assertive' });
  const working = html('progress', { hidden: true, 'aria-label': text("scorer.searching") });
  let latest; // the file
  const accept = () => askFirst(text("scorer.accept"), [text("scorer.accept_sure")], text("scorer.yes"),
    () => attempt(() => change('stop_reading', true)) && go({ page: 'bag' }));
  const align = () => go({ page: 'align' });

  const remove = () => askFirst(text("scorer.remove_photo"), [text("scorer.remove_photo_sure")], text("ui.delete"), () => {
    keepPhoto(view, null);
    if (view.reading) attempt(() => change('stop_reading', false));
    go({ page: 'bag' });
  });

  sheet(text("scorer.photo"), (then) => {
    async function use({ target }) {
      const [file] = target.files;
      if (!file) return;
      latest = file;
      problem.textContent = '';
      working.hidden = false;
      const url = await scaledDown(file, KEPT_PIXELS).catch((refusal) => { problem.textContent = refusal.text; });
      target.value = '';
      const grid = url && await inspected(url);
      if (file !== latest || !working.isConnected) return;
      working.hidden = true;
      if (!url) return;
      keepPhoto(view, { url, ...grid });
      then(align)();
    }
    function picker(key, capture) {
      const input = html('input', { type: 'file', accept: 'image/*', capture, hidden: true, onchange: use });
      return [button(text(key), () => input.click()), input];
    }
    return [
      html('p', {}, text("scorer.photo_about")),
      problem,
      working,
      html('div', { class: 'list' }, picker("scorer.take_photo", 'environment'), picker("scorer.choose_photo", false),
        !!photoOf(view) && [button(text("scorer.align"), then(align)), button(text("scorer.remove_photo"), then(remove))],
        view.seats[view.at].doubts && button(text("scorer.accept"), then(accept)),
        button(text("scorer.examples"), then(() => go({ page: 'examples' })))),
    ];
  });
}

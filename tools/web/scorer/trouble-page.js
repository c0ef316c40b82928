// A record cannot be opened. Nothing is deleted unasked.
import { chooseBackup, downloadSaves } from '../backups.js';
import { button, html } from '../dom.js';
import { request, text } from './firmware.js';
import { attempt, goHome } from './session.js';
import { askFirst, page, signButton } from './widgets.js';

export function troublePage({ record, message }) {
  const title = text(`saves.${record}`);
  const remove = () => attempt(() => request('scorer', 'delete_record', record)) && location.reload();
  return page(signButton('back', text("ui.back"), goHome), title, html('p', {}, message), html('div', { class: 'list' },
    button(text("web.download"), downloadSaves),
    button(text("web.restore"), chooseBackup),
    button(text("trouble.delete"), () => askFirst(title, [text("trouble.sure")], text("ui.delete"), remove)),
    html('a', { class: 'button', href: '?open=gadget' }, text("scorer.to_gadget"))));
}

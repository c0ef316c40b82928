// @ts-check
// Draws a sheet's pages on canvases.
import { whiteCanvas } from '../../picture-file.js';
import { contained, glyphBoxes } from './shapes.js';

const INCH = 25.4;

/**
 * @param {SheetPage} page
 * @param {PrintedSheet['glyphs']} glyphs
 * @param {SheetPictures} pictures
 * @param {number} dpi
 */
export function drawPage(page, glyphs, pictures, dpi) {
  const scale = dpi / INCH;
  const pen = whiteCanvas(Math.round(page.width * scale), Math.round(page.height * scale));
  pen.scale(scale, scale);
  for (const operation of page.operations) {
    if (operation[0] === 'picture') {
      const [, room, ...box] = operation;
      const picture = /** @type {HTMLCanvasElement} */ (pictures.get(room));
      pen.drawImage(picture, ...contained(picture, box));
      continue;
    }
    pen.beginPath(); // one shape, or hairlines would show between the boxes
    if (operation[0] === 'fill') for (const box of operation[2]) pen.rect(...box);
    else {
      let [, , left, top, dot, spread, text] = operation;
      for (const letter of text) {
        for (const [x, y, width, height] of glyphBoxes(glyphs[letter], spread)) {
          pen.rect(left + x * dot, top + y * dot, width * dot, height * dot);
        }
        left += glyphs[letter][0] * dot;
      }
    }
    pen.fillStyle = `rgb(${operation[1]} ${operation[1]} ${operation[1]})`;
    pen.fill();
  }
  return pen.canvas;
}

/** @type {(canvas: HTMLCanvasElement, type: string) => Promise<Blob>} */
export const encode = (canvas, type) =>
  new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('The canvas is too large.'))), type, 0.92);
  });

// @ts-check
// Pictures that the user gives: a photo of a bag, or a room's own.
import { Refusal } from './pack-file.js';

const [MOST_MEGABYTES, MOST_MEGAPIXELS] = [30, 70];

export function whiteCanvas(/** @type {number} */ width, /** @type {number} */ height) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = 'high';
  return pen;
}

const tooLarge = () => new Refusal('web.picture_large', MOST_MEGABYTES, MOST_MEGAPIXELS);

/** Upright, on white where it is see-through, and with no side over `longest` pixels. Throws a Refusal. */
export async function drawnPicture(/** @type {string} */ url, longest = Infinity) {
  const image = Object.assign(new Image(), { src: url });
  try {
    // Loading reads only the size; the pixels are unpacked once that has passed.
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
    const sides = [image.naturalWidth, image.naturalHeight];
    if (sides[0] * sides[1] > MOST_MEGAPIXELS * 1e6) throw tooLarge();
    await image.decode();
    const [width, height] = sides.map((side) => Math.ceil(side * Math.min(1, longest / Math.max(...sides))));
    const pen = whiteCanvas(width, height);
    pen.drawImage(image, 0, 0, width, height);
    return pen;
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('web.picture_unreadable');
  }
}

/** As a JPEG's data: URL. Throws a Refusal. */
export async function scaledDown(/** @type {Blob} */ file, /** @type {number} */ longest) {
  if (file.size > MOST_MEGABYTES * 1e6) throw tooLarge();
  const url = URL.createObjectURL(file);
  const { canvas } = await drawnPicture(url, longest).finally(() => URL.revokeObjectURL(url));
  return canvas.toDataURL('image/jpeg', 0.85);
}

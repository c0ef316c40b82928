// @ts-check
// Hands jobs to the recogniser, one at a time. Its worker is loaded for the first of them.
import { drawnPicture } from '../../picture-file.js';

/** @typedef {typeof import('./worker.js').JOBS} Jobs */

/** @type {Worker | null} */
let worker = null;
/** @type {Promise<unknown>} */
let last = Promise.resolve();

/**
 * @template {keyof Jobs} Name
 * @param {Name} name
 * @param {Parameters<Jobs[Name]>} values
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<Awaited<ReturnType<Jobs[Name]>>>}
 */
export function run(name, values, onProgress) {
  /** @returns {Promise<Awaited<ReturnType<Jobs[Name]>>>} */
  const start = () =>
    new Promise((resolve, reject) => {
      worker ??= new Worker(new URL('worker.js', import.meta.url), { type: 'module' });
      worker.onmessage = ({ data }) => {
        if ('share' in data) onProgress?.(data.share);
        else if ('error' in data) reject(data.error);
        else resolve(data.result);
      };
      worker.onerror = () => {
        worker?.terminate();
        worker = null;
        reject(new Error('The worker did not start.'));
      };
      worker.postMessage([name, values]);
    });
  const job = last.then(start, start);
  last = job;
  return job;
}

/** @param {string} url */
export async function pixelsOf(url) {
  const pen = await drawnPicture(url);
  return pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
}

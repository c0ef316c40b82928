// Unpacks and makes .satchel files and links. The firmware checks what is in it.
import { BACKUP, PACKS } from './build.js';
import { say } from './texts.js';

const HEAD_BYTES = 100; // enough to tell a pack from a backup

/** Its message is the key of a text, and `text` is for the user. */
export class Refusal extends Error {
  constructor(key, ...values) {
    super(key);
    this.values = values;
  }

  get text() {
    return say(this.message, ...this.values);
  }
}

/** Any other error is thrown on. */
export function refusalText(error) {
  if (error instanceof Refusal) return error.text;
  throw error;
}

/** Stops at the limit, so that a small file cannot fill the memory. */
async function inflated(blob) {
  const reader = blob.stream().pipeThrough(new DecompressionStream('deflate')).getReader(), chunks = [];
  for (let size = 0, read; !(read = await reader.read()).done;) {
    if ((size += read.value.length) > PACKS.unpacked) throw new Refusal("web.pack_large");
    chunks.push(read.value);
  }
  return new Blob(chunks).text();
}

/** `broken` is the key of the text for data that cannot be read. */
async function unpacked(broken, packed) {
  let pack;
  try {
    const { source, ...rest } = JSON.parse(await inflated(await packed()));
    JSON.stringify(pack = rest); // throws at nesting too deep to pass on
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(broken);
  }
  if (pack.version !== PACKS.version) throw new Refusal(pack.version > PACKS.version ? "web.pack_newer" : broken);
  return pack;
}

function withinLimit(size) {
  if (size > PACKS.packed) throw new Refusal("web.pack_large");
}

export const base64Bytes = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

export const fromBase64 = (text) => new Blob([base64Bytes(text)]);
export const toBase64 = async (blob) => btoa(Array.from(new Uint8Array(await blob.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(''));

const deflated = (pack) => new Response(
  new Blob([JSON.stringify({ version: PACKS.version, ...pack })]).stream().pipeThrough(new CompressionStream('deflate'))).blob();

export const toFile = async (pack) => new Blob([PACKS.magic, await deflated(pack)]);

/** Null if it would be too long. The site has every glyph, so a link needs none. */
export async function toLink({ glyphs, ...pack }) {
  const code = (await toBase64(await deflated(pack))).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const link = `${new URL('.', location)}#${PACKS.fragment}${code}`;
  return link.length <= PACKS.longestLink ? link : null;
}

/** Throws at a backup. */
export async function isPackFile(file) {
  const head = await file.slice(0, HEAD_BYTES).text();
  if (head.startsWith(PACKS.magic)) return true;
  if (head.includes(`"${BACKUP.format}"`)) throw new Refusal("web.pack_is_backup");
  return false;
}

export const unpack = (file) => unpacked("web.pack_damaged", async () => {
  if (!await isPackFile(file)) throw new Refusal("web.pack_damaged");
  withinLimit(file.size);
  return file.slice(PACKS.magic.length);
});

/** Of a file that `unpack` takes: its JSON, with its source. */
export const unpackedText = (file) => inflated(file.slice(PACKS.magic.length));

export const isPackLink = (hash) => hash.startsWith(`#${PACKS.fragment}`);

export const fromLink = (hash) => unpacked("web.pack_cut", () => {
  // A sentence's full stop or bracket often comes along with a link.
  const code = decodeURIComponent(hash.slice(1 + PACKS.fragment.length)).replace(/[^\w-]/g, '');
  withinLimit(code.length * 3 / 4);
  return fromBase64(code.replaceAll('-', '+').replaceAll('_', '/'));
});

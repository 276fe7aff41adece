const bits = new DataView(new ArrayBuffer(8));

/** Two 32-bit words, mixed as data is added. */
interface Digest {
  high: number;
  low: number;
}

/**
 * A 64-bit digest of plain data: records, arrays, typed arrays, numbers, text, flags and null. It throws
 * at anything else, such as a `Map` or an instance of a class, since a save could not bring that back.
 * It catches drift; it is no defence against forgery.
 */
export function hashOf(data: unknown): string {
  const digest = { high: 0x811c9dc5 | 0, low: 0x9e3779b9 | 0 };
  addData(digest, data);
  return [digest.high, digest.low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}

function addData(digest: Digest, data: unknown): void {
  if (typeof data === 'number') addNumber(digest, data);
  else if (typeof data === 'string') addText(digest, data);
  else if (typeof data === 'boolean') addWord(digest, Number(data));
  else if (data === null || data === undefined) addText(digest, '');
  else if (Array.isArray(data) || ArrayBuffer.isView(data)) {
    const items = data as unknown[];
    for (let index = 0; index < items.length; index++) addData(digest, items[index]);
    addWord(digest, items.length);
  } else if (Object.getPrototypeOf(data) === Object.prototype) {
    for (const [key, field] of Object.entries(data)) {
      addText(digest, key);
      addData(digest, field);
    }
  } else throw new TypeError(`the state must be plain data, and holds a ${data.constructor.name}`);
}

function addText(digest: Digest, text: string): void {
  for (let index = 0; index < text.length; index++) addWord(digest, text.charCodeAt(index));
  addWord(digest, text.length);
}

function addNumber(digest: Digest, value: number): void {
  // Adding zero turns -0 into 0.
  bits.setFloat64(0, value + 0);
  addWord(digest, bits.getInt32(0));
  addWord(digest, bits.getInt32(4));
}

function addWord(digest: Digest, word: number): void {
  digest.high = Math.imul(digest.high ^ word, 0x01000193);
  digest.high ^= digest.high >>> 15;
  digest.low = Math.imul(digest.low ^ word, 0x85ebca6b) + digest.high;
  digest.low ^= digest.low >>> 13;
}

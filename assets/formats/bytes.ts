import { DataError } from '../../sim/data-error.ts';

/** A file that is read a piece at a time, so that opening an archive costs only its directory. */
export interface ByteSource {
  /** What error messages call it. */
  place: string;
  size: number;
  /** The caller keeps within `size`. */
  read(offset: number, length: number): Uint8Array;
}

export function memorySource(bytes: Uint8Array, place: string): ByteSource {
  return { place, size: bytes.length, read: (offset, length) => bytes.subarray(offset, offset + length) };
}

export function viewOf(bytes: ArrayBufferView): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** Refuses a file of `size` bytes that needs `needed` to hold `what`. */
export function requireSize(place: string, size: number, needed: number, what: string): void {
  if (size === 0) throw new DataError(place, 'the file is empty');
  if (size < needed) {
    throw new DataError(place, `the file is cut short: it has ${size} bytes and needs ${needed} for ${what}`);
  }
}

const windowsText = new TextDecoder('windows-1252');

/** The text in a field of `length` bytes, up to its first NUL. */
export function readText(view: DataView, offset: number, length: number): string {
  const field = new Uint8Array(
    view.buffer,
    view.byteOffset + offset,
    Math.min(length, view.byteLength - offset),
  );
  const end = field.indexOf(0);
  return windowsText.decode(end < 0 ? field : field.subarray(0, end));
}

/** Writes into a zeroed field of `length` bytes. */
export function writeText(view: DataView, offset: number, length: number, text: string): void {
  if (text.length > length || /[^ -~]/.test(text)) {
    throw new RangeError(`"${text}" is not plain ASCII of at most ${length} characters`);
  }
  new TextEncoder().encodeInto(text, new Uint8Array(view.buffer, view.byteOffset + offset, length));
}

/** Speech and films are XORed with a repeating key, but for their last eight bytes. Returns a copy. */
export function unscramble(bytes: Uint8Array, key: readonly number[]): Uint8Array {
  const scrambled = bytes.length - 8;
  const plain = new Uint8Array(bytes);
  for (let at = 0; at < scrambled; at++) plain[at] ^= key[at % key.length];
  return plain;
}

/** Reads bits least significant first, and zeros past the end. */
export class BitReader {
  private position = 0;

  constructor(private readonly bytes: Uint8Array) {}

  /** The next `count` bits, at most 17, without taking them. */
  peek(count: number): number {
    const { bytes } = this;
    const at = this.position >>> 3;
    const window =
      at + 2 < bytes.length
        ? bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16)
        : (bytes.at(at) ?? 0) | ((bytes.at(at + 1) ?? 0) << 8);
    return (window >>> (this.position & 7)) & ((1 << count) - 1);
  }

  skip(count: number): void {
    this.position += count;
  }

  read(count: number): number {
    const value = this.peek(count);
    this.position += count;
    return value;
  }
}

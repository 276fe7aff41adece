import type { Vec3 } from './vector.ts';

const bits = new DataView(new ArrayBuffer(8));

/** A 64-bit digest of the simulation's state. It catches drift; it is no defence against forgery. */
export class Hasher {
  private high = 0x811c9dc5 | 0;
  private low = 0x9e3779b9 | 0;

  private word(word: number): void {
    this.high = Math.imul(this.high ^ word, 0x01000193);
    this.high ^= this.high >>> 15;
    this.low = Math.imul(this.low ^ word, 0x85ebca6b) + this.high;
    this.low ^= this.low >>> 13;
  }

  number(value: number): this {
    // Adding zero turns -0 into 0, as a save does.
    bits.setFloat64(0, value + 0);
    this.word(bits.getInt32(0));
    this.word(bits.getInt32(4));
    return this;
  }

  numbers(values: ArrayLike<number>): this {
    for (let index = 0; index < values.length; index++) this.number(values[index]);
    return this;
  }

  vector(v: Vec3): this {
    return this.number(v.x).number(v.y).number(v.z);
  }

  flag(value: boolean): this {
    this.word(value ? 1 : 0);
    return this;
  }

  text(value: string): this {
    for (let index = 0; index < value.length; index++) this.word(value.charCodeAt(index));
    return this.number(value.length);
  }

  digest(): string {
    return [this.high, this.low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
  }
}

/**
 * A digest of plain data: records, arrays, typed arrays, numbers, text, flags and null. It throws at
 * anything else, such as a `Map` or an instance of a class, since a save could not bring that back.
 */
export function hashOf(data: unknown): string {
  const hasher = new Hasher();
  addData(hasher, data);
  return hasher.digest();
}

function addData(hasher: Hasher, data: unknown): void {
  if (typeof data === 'number') hasher.number(data);
  else if (typeof data === 'string') hasher.text(data);
  else if (typeof data === 'boolean') hasher.flag(data);
  else if (data === null || data === undefined) hasher.text('');
  else if (Array.isArray(data)) {
    for (const item of data) addData(hasher, item);
    hasher.number(data.length);
  } else if (ArrayBuffer.isView(data)) hasher.numbers(data as Float64Array);
  else if (Object.getPrototypeOf(data) === Object.prototype) {
    for (const [key, field] of Object.entries(data)) addData(hasher.text(key), field);
  } else throw new TypeError(`the state must be plain data, and holds a ${data.constructor.name}`);
}

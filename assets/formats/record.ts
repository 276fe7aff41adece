import { DataError } from '../../sim/data-error.ts';
import type { ReadonlyTriple } from '../../sim/world/model-types.ts';
import { readText, writeText } from './bytes.ts';
import { LIMITS } from './limits.ts';

/**
 * One little-endian record of a table. A field past its end reads as zero, which is how the
 * original reads the shorter records of its older tools.
 */
export class RecordReader {
  constructor(
    private readonly view: DataView,
    private readonly start: number,
    readonly size: number,
    /** Names the record in an error. It is a function because most records never need it. */
    private readonly place: () => string,
  ) {}

  fail(reason: string): never {
    throw new DataError(this.place(), reason);
  }

  u8(offset: number): number {
    return offset < this.size ? this.view.getUint8(this.start + offset) : 0;
  }

  i16(offset: number): number {
    return offset + 2 <= this.size ? this.view.getInt16(this.start + offset, true) : 0;
  }

  u16(offset: number): number {
    return this.i16(offset) & 0xffff;
  }

  i32(offset: number): number {
    return offset + 4 <= this.size ? this.view.getInt32(this.start + offset, true) : 0;
  }

  u32(offset: number): number {
    return this.i32(offset) >>> 0;
  }

  /** A number that the game cannot do without: NaN or an infinity is an error that names it as `what`. */
  float(offset: number, what: string): number {
    const value = this.anyFloat(offset);
    return Number.isFinite(value) ? value : this.fail(`${what} is ${value}`);
  }

  /** A number that some tools leave unset: NaN or an infinity reads as zero. */
  looseFloat(offset: number): number {
    const value = this.anyFloat(offset);
    return Number.isFinite(value) ? value : 0;
  }

  triple(offset: number, what: string): ReadonlyTriple {
    const coordinate = (at: number): number => this.limitedFloat(offset + at, what, 'units from an origin');
    return [coordinate(0), coordinate(4), coordinate(8)];
  }

  /** A distance or a speed. One far beyond the original's would stall the search for collisions. */
  limitedFloat(offset: number, what: string, limit: keyof typeof LIMITS): number {
    const value = this.float(offset, what);
    if (Math.abs(value) > LIMITS[limit])
      this.fail(`${what} of ${value} is over the limit of ${LIMITS[limit]} ${limit}`);
    return value;
  }

  looseTriple(offset: number): ReadonlyTriple {
    return [this.looseFloat(offset), this.looseFloat(offset + 4), this.looseFloat(offset + 8)];
  }

  text(offset: number, length: number): string {
    return offset < this.size
      ? readText(this.view, this.start + offset, Math.min(length, this.size - offset))
      : '';
  }

  private anyFloat(offset: number): number {
    return offset + 4 <= this.size ? this.view.getFloat32(this.start + offset, true) : 0;
  }
}

/** Fills in a zeroed little-endian record. Each call writes its values one after another. */
export class RecordWriter {
  constructor(
    private readonly view: DataView,
    private readonly start: number,
  ) {}

  bytes(offset: number, ...values: number[]): void {
    for (const [index, value] of values.entries()) this.view.setUint8(this.start + offset + index, value);
  }

  shorts(offset: number, ...values: number[]): void {
    for (const [index, value] of values.entries())
      this.view.setInt16(this.start + offset + 2 * index, value, true);
  }

  ints(offset: number, ...values: number[]): void {
    for (const [index, value] of values.entries())
      this.view.setInt32(this.start + offset + 4 * index, value, true);
  }

  floats(offset: number, ...values: number[]): void {
    for (const [index, value] of values.entries())
      this.view.setFloat32(this.start + offset + 4 * index, value, true);
  }

  text(offset: number, length: number, text: string): void {
    writeText(this.view, this.start + offset, length, text);
  }
}

/** A table of `size`-byte records, one for each item. A hole in `items` leaves its record zeroed. */
export function writeRecords<Item>(
  items: readonly (Item | undefined)[],
  size: number,
  write: (record: RecordWriter, item: Item, index: number) => void,
): Uint8Array {
  const view = new DataView(new ArrayBuffer(items.length * size));
  items.forEach((item, index) => {
    if (item !== undefined) write(new RecordWriter(view, index * size), item, index);
  });
  return new Uint8Array(view.buffer);
}

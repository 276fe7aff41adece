// The numbers and text of the stream. A whole number takes as few bytes as it needs, seven bits in each.

const MORE_FOLLOWS = 0x80;
/** Enough for any whole number that a double holds exactly. */
const MOST_BYTES_IN_A_NUMBER = 8;
/** Fewer zeros in a row than this are cheaper written one by one. */
const SHORTEST_RUN = 4;
const RUN_OF_ZEROS = 0;

const utf8 = { encoder: new TextEncoder(), decoder: new TextDecoder() };

/** Bytes that no encoder wrote. Whoever knows where they came from names the place. */
export class StreamError extends Error {}

/** 0, -1, 1, -2 become 0, 1, 2, 3, so that a small number of either sign is short. */
const zigzag = (value: number): number => (value < 0 ? -2 * value - 1 : 2 * value);
const unzigzag = (code: number): number => (code & 1 ? -(code + 1) / 2 : code / 2);

export class ByteWriter {
  /** Set it back to take back what was written since. */
  length = 0;
  private buffer = new Uint8Array(1024);

  unsigned(value: number): void {
    this.reserve(MOST_BYTES_IN_A_NUMBER);
    let rest = value;
    for (; rest >= MORE_FOLLOWS; rest = Math.floor(rest / MORE_FOLLOWS)) {
      this.buffer[this.length++] = MORE_FOLLOWS | rest;
    }
    this.buffer[this.length++] = rest;
  }

  signed(value: number): void {
    this.unsigned(zigzag(value));
  }

  /** Whole numbers of which most are zero. The reader must know how many there are. */
  sparse(values: Float64Array): void {
    for (let at = 0; at < values.length; ) {
      let zeros = 0;
      while (at + zeros < values.length && values[at + zeros] === 0) zeros++;
      if (zeros < SHORTEST_RUN) this.unsigned(zigzag(values[at++]) + 1);
      else {
        this.unsigned(RUN_OF_ZEROS);
        this.unsigned(zeros);
        at += zeros;
      }
    }
  }

  text(text: string): void {
    const bytes = utf8.encoder.encode(text);
    this.unsigned(bytes.length);
    this.reserve(bytes.length);
    this.buffer.set(bytes, this.length);
    this.length += bytes.length;
  }

  /** What has been written. The writer starts again. */
  take(): Uint8Array {
    const bytes = this.buffer.slice(0, this.length);
    this.length = 0;
    return bytes;
  }

  private reserve(count: number): void {
    if (this.length + count <= this.buffer.length) return;
    const larger = new Uint8Array(2 * (this.length + count));
    larger.set(this.buffer);
    this.buffer = larger;
  }
}

export class ByteReader {
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  unsigned(): number {
    if (this.bytes[this.at] < MORE_FOLLOWS) return this.bytes[this.at++];
    let value = 0;
    for (let count = 0, weight = 1; count < MOST_BYTES_IN_A_NUMBER; count++, weight *= MORE_FOLLOWS) {
      const byte = this.bytes[this.skip(1)];
      value += (byte & ~MORE_FOLLOWS) * weight;
      if (byte < MORE_FOLLOWS) return value;
    }
    throw new StreamError('a number is too long');
  }

  signed(): number {
    return unzigzag(this.unsigned());
  }

  /** Adds what `ByteWriter.sparse` wrote to as many values. */
  addSparse(values: Float64Array): void {
    for (let at = 0; at < values.length; ) {
      const code = this.unsigned();
      if (code === RUN_OF_ZEROS) at += this.unsigned();
      else values[at++] += unzigzag(code - 1);
    }
  }

  text(): string {
    const start = this.skip(this.unsigned());
    return utf8.decoder.decode(this.bytes.subarray(start, this.at));
  }

  skipText(): void {
    this.skip(this.unsigned());
  }

  /** Returns where the bytes passed over begin. */
  private skip(count: number): number {
    if (this.at + count > this.bytes.length) throw new StreamError('a packet ends too soon');
    this.at += count;
    return this.at - count;
  }
}

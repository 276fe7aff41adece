/** A model is a flat stream of chunks, each a table of records. Their order gives the hierarchy. */
import { DataError } from '../../sim/data-error.ts';
import { requireSize, viewOf } from './bytes.ts';
import { requireWithin } from './limits.ts';
import { RecordReader, type RecordWriter, writeRecords } from './record.ts';

/** Each kind's tag, and the size of its records as the newest of the original's tools wrote them. */
const CHUNKS = {
  header: { tag: 0x00, size: 24 },
  part: { tag: 0x01, size: 312 },
  level: { tag: 0x02, size: 4 },
  face: { tag: 0x03, size: 80 },
  vertex: { tag: 0x04, size: 32 },
  material: { tag: 0x06, size: 64 },
  'collision box': { tag: 0x07, size: 72 },
  'box face': { tag: 0x08, size: 4 },
  attachment: { tag: 0x09, size: 124 },
  track: { tag: 0x0a, size: 24 },
  keyframe: { tag: 0x0b, size: 28 },
  'track event': { tag: 0x0c, size: 12 },
  'point list': { tag: 0x0d, size: 4 },
  point: { tag: 0x0e, size: 20 },
  'trigger polygon': { tag: 0x0f, size: 16 },
  'firing arc': { tag: 0x10, size: 76, leastSize: 12 },
} as const;
type ChunkKind = keyof typeof CHUNKS;

const CHUNK_HEADER_BYTES = 6;
const END_TAG = 0xffff;
const MOST_RECORDS = 0xffff;

export const ModelFlag = { components: 0x01, cloak: 0x02 } as const;
export const PartFlag = {
  component: 0x02,
  damagedModel: 0x04,
  lightMapped: 0x80,
  givesToMissiles: 0x200,
  targetable: 0x1000,
} as const;
export const FaceFlag = { cap: 0x01, twoSided: 0x02 } as const;

interface Chunk {
  tag: number;
  recordSize: number;
  count: number;
  start: number;
}

/** Hands out a model's chunks in the order that the original's loader asks for them. */
export class ChunkCursor {
  private readonly view: DataView;
  /** By tag: the indices in `chunks` not yet passed, the nearest last. */
  private readonly ahead = new Map<number, number[]>();
  private readonly chunks: Chunk[] = [];
  private next = 0;
  private recordsTaken = 0;

  constructor(bytes: Uint8Array, place: string) {
    requireWithin(place, 'bytes in a model', bytes.length);
    requireSize(place, bytes.length, CHUNK_HEADER_BYTES, 'a model header');
    const view = viewOf(bytes);
    if (view.getUint16(0, true) !== CHUNKS.header.tag && !hasWholeChunk(view, 0)) {
      throw new DataError(place, 'not a SHP model: it does not begin with a header chunk');
    }
    // Only the end's tag counts: what follows it may be missing, or claim more than there is.
    for (let at = 0; at + 2 > bytes.length || view.getUint16(at, true) !== END_TAG; ) {
      requireSize(place, bytes.length, at + CHUNK_HEADER_BYTES, 'its next chunk');
      const [tag, recordSize, count] = [0, 2, 4].map((field) => view.getUint16(at + field, true));
      const start = at + CHUNK_HEADER_BYTES;
      at = start + recordSize * count;
      requireSize(place, bytes.length, at, `a chunk of ${count} records`);
      requireWithin(place, 'chunks in a file', this.chunks.push({ tag, recordSize, count, start }));
    }
    this.view = view;
    for (let index = this.chunks.length - 1; index >= 0; index--) {
      const { tag } = this.chunks[index];
      const indices = this.ahead.get(tag) ?? [];
      indices.push(index);
      this.ahead.set(tag, indices);
    }
  }

  /**
   * The records of the next chunk of a kind, passing over any others. A chunk that a tool left out
   * gives none. Unlike the original's, the search stops where the next part's chunks begin, so a
   * part never takes its neighbour's.
   */
  take(kind: ChunkKind, place: string): RecordReader[] {
    const index = this.find(kind);
    if (index === Infinity || index > this.find('level')) return [];
    this.next = index + 1;
    const { recordSize, count, start } = this.chunks[index];
    // Short records are old ones, but next to none would let a small file ask for a huge model.
    const { size, leastSize = size / 4 }: { size: number; leastSize?: number } = CHUNKS[kind];
    if (count > 0 && recordSize < leastSize) {
      throw new DataError(place, `a ${kind} cannot be ${recordSize} bytes long`);
    }
    this.recordsTaken += count;
    requireWithin(place, 'records in a model', this.recordsTaken);
    return Array.from(
      { length: count },
      (_, record) =>
        new RecordReader(
          this.view,
          start + record * recordSize,
          recordSize,
          () => `${place}, ${kind} ${record}`,
        ),
    );
  }

  private find(kind: ChunkKind): number {
    const indices = this.ahead.get(CHUNKS[kind].tag) ?? [];
    while ((indices.at(-1) ?? Infinity) < this.next) indices.pop();
    return indices.at(-1) ?? Infinity;
  }
}

function hasWholeChunk(view: DataView, at: number): boolean {
  return (
    at + CHUNK_HEADER_BYTES + view.getUint16(at + 2, true) * view.getUint16(at + 4, true) <= view.byteLength
  );
}

export function writeChunk<Item>(
  kind: ChunkKind,
  items: readonly Item[],
  write: (record: RecordWriter, item: Item) => void,
): Uint8Array {
  if (items.length > MOST_RECORDS) throw new RangeError(`A chunk cannot hold ${items.length} of ${kind}`);
  const { tag, size } = CHUNKS[kind];
  return Buffer.concat([chunkHeader(tag, size, items.length), writeRecords(items, size, write)]);
}

export function writeEndChunk(): Uint8Array {
  return chunkHeader(END_TAG, 0, 0);
}

function chunkHeader(...fields: number[]): Uint8Array {
  return writeRecords([fields], CHUNK_HEADER_BYTES, (record) => record.shorts(0, ...fields));
}

// The layout of a recording of format 2: a label, then pieces. The first is the header, and the rest are blocks.
import { closeSync, fsyncSync, mkdirSync, openSync, writeSync } from 'node:fs';
import { dirname } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { decode, encode } from 'cbor-x/index-no-eval';
import { z } from 'zod';
import type { ByteSource } from '../../assets/formats/bytes.ts';
import { fileSource, requireAtMost, statOf } from '../../assets/library/disk.ts';
import { DataError } from '../../sim/data-error.ts';
import { STREAM_VERSION } from '../stream/stream.ts';
import { causeOf, firstIssue } from './explain.ts';
import {
  block,
  DamagedRecording,
  expandPiece,
  fromNewerMayday,
  type Header,
  header,
  MEGABYTE,
  PIECE_LIMIT_BYTES,
  RECORDING_VERSION,
  type RecordingBlock,
} from './recording.ts';
import type { Warn } from './stored-file.ts';

/** Over a day of a skirmish. */
export const RECORDING_LIMIT_BYTES = 500 * MEGABYTE;
/** Four days' blocks, so that a file of nothing but empty pieces is soon refused. */
const MOST_PIECES = 70_000;
/** The label is gzipped JSON, as all of format 1 is, so that the first release knows a newer file for one. */
const LABEL_BYTES = 128;
const label = z.object({ format: z.literal('mayday-recording'), version: z.int().min(1) });
/** Before each piece: its length, the tick that it reaches, and a check on those two. */
const PREFIX_BYTES = 12;
/** A gzipped piece ends with its expanded length, which is never zero. */
const SUFFIX_BYTES = 4;

const checkOf = (length: number, ticks: number): number => ~(length ^ ticks) >>> 0;
const isBlank = (bytes: Uint8Array): boolean => bytes.every((byte) => byte === 0);

/** A file without a label is taken for format 1, whose reader says what else it may be. */
export function formatVersionOf(path: string): number {
  const stats = statOf(path);
  if (!stats?.isFile()) return 1;
  const start = fileSource(path).read(0, Math.min(LABEL_BYTES, stats.size));
  try {
    return label.parse(JSON.parse(gunzipSync(start).toString())).version;
  } catch {
    return 1;
  }
}

function pack(value: Header | RecordingBlock, ticks: number): Buffer {
  const piece = gzipSync(encode(value));
  const prefix = Buffer.alloc(PREFIX_BYTES);
  for (const [index, word] of [piece.length, ticks, checkOf(piece.length, ticks)].entries()) {
    prefix.writeUInt32LE(word, 4 * index);
  }
  return Buffer.concat([prefix, piece]);
}

/** Makes the file with its first block, and from then on only adds to its end. */
export class RecordingWriter {
  private readonly unwritten: Buffer[];
  private writtenBytes = 0;
  private totalBytes: number;

  constructor(
    private readonly path: string,
    head: Header,
    private readonly warn: Warn,
  ) {
    const text = JSON.stringify({ format: label.shape.format.value, version: RECORDING_VERSION });
    this.unwritten = [Buffer.concat([Buffer.concat([gzipSync(text)], LABEL_BYTES), pack(head, 0)])];
    this.totalBytes = this.unwritten[0].length;
  }

  /** Throws a `DataError` if the disk fails. The block is then tried again with the next. */
  append(next: RecordingBlock): void {
    if (this.totalBytes > RECORDING_LIMIT_BYTES) return;
    const piece = pack(next, next.ticks);
    this.totalBytes += piece.length;
    if (this.totalBytes <= RECORDING_LIMIT_BYTES) this.unwritten.push(piece);
    else this.warn(`${this.path} has reached ${RECORDING_LIMIT_BYTES / MEGABYTE} MB, so it ends here.`);
    try {
      this.write(next.closed);
    } catch (error) {
      throw new DataError(this.path, `it could not be saved: ${causeOf(error)}`);
    }
  }

  private write(flush: boolean): void {
    if (this.writtenBytes === 0) mkdirSync(dirname(this.path), { recursive: true });
    const handle = openSync(this.path, this.writtenBytes === 0 ? 'w' : 'r+');
    try {
      for (; this.unwritten.length > 0; this.unwritten.shift()) {
        const [piece] = this.unwritten;
        for (let done = 0; done < piece.length; ) {
          done += writeSync(handle, piece, done, piece.length - done, this.writtenBytes + done);
        }
        this.writtenBytes += piece.length;
      }
      if (flush) fsyncSync(handle);
    } finally {
      closeSync(handle);
    }
  }
}

interface Piece {
  offset: number;
  length: number;
  ticks: number;
}

/** Reads a block only when it is asked for, so a long recording opens as quickly as a short one. */
export class RecordingFile {
  readonly header: Header;
  /** It says how the run ended. */
  readonly last: RecordingBlock;
  private readonly source: ByteSource;
  private readonly pieces: Piece[];

  constructor(readonly path: string) {
    this.source = fileSource(path);
    requireAtMost(path, this.source.size, RECORDING_LIMIT_BYTES);
    const [first, ...rest] = this.findPieces();
    if (rest.length === 0) throw new DamagedRecording(path, 'it ends before its first moment');
    this.pieces = rest;
    this.header = this.read(first, header);
    if (this.header.stream > STREAM_VERSION) throw fromNewerMayday(path);
    this.last = this.block(rest.length - 1);
  }

  get blockCount(): number {
    return this.pieces.length;
  }

  block(index: number): RecordingBlock {
    return this.read(this.pieces[index], block);
  }

  *blocks(): Generator<RecordingBlock> {
    for (let index = 0; index < this.blockCount; index++) yield this.block(index);
  }

  /** The index of the block that a tick lies in, or else of the last. */
  blockAt(tick: number): number {
    const index = this.pieces.findIndex(({ ticks }) => ticks > tick);
    return index < 0 ? this.blockCount - 1 : index;
  }

  /** A crash leaves the last piece unfinished, and a power cut may leave zeros. The recording ends there. */
  private findPieces(): Piece[] {
    const { source, path } = this;
    const pieces: Piece[] = [];
    for (let at = LABEL_BYTES; at + PREFIX_BYTES <= source.size; ) {
      const prefix = Buffer.from(source.read(at, PREFIX_BYTES));
      const [length, ticks, check] = [0, 4, 8].map((word) => prefix.readUInt32LE(word));
      if (check === 0) break;
      if (check !== checkOf(length, ticks) || length > PIECE_LIMIT_BYTES || length < SUFFIX_BYTES) {
        throw new DamagedRecording(path, `it is damaged at byte ${at}`);
      }
      if (pieces.length === MOST_PIECES) throw new DataError(path, 'it is too long');
      const offset = at + PREFIX_BYTES;
      at = offset + length;
      if (at <= source.size) pieces.push({ offset, length, ticks });
    }
    const last = pieces.at(-1);
    if (last && isBlank(source.read(last.offset + last.length - SUFFIX_BYTES, SUFFIX_BYTES))) pieces.pop();
    return pieces;
  }

  private read<Value>({ offset, length }: Piece, schema: z.ZodType<Value>): Value {
    const bytes = expandPiece(this.path, this.source.read(offset, length));
    try {
      return schema.parse(decode(bytes));
    } catch (error) {
      // Its checksum was right, so this is how it was written: perhaps with an ending that is new.
      const cause = error instanceof z.ZodError ? firstIssue(error) : causeOf(error);
      throw new DataError(this.path, `it holds what this Mayday cannot read (${cause})`);
    }
  }
}

import { createHash } from 'node:crypto';
import { existsSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { listFolder, onDisk, readLimited, statOf } from '../../assets/library/disk.ts';
import { DataError } from '../../sim/data-error.ts';
import type { Ending } from '../../sim/types.ts';
import { RECORDINGS_BUDGET_MEGABYTES } from '../types.ts';
import { describeFailure } from './explain.ts';
import { convertFormat1, type DataSources, readFormat1 } from './format-1.ts';
import { migrate, NewerVersion } from './migration.ts';
import {
  DamagedRecording,
  fromNewerMayday,
  MEGABYTE,
  PIECE_LIMIT_BYTES,
  RECORDING_VERSION,
} from './recording.ts';
import { formatVersionOf, RecordingFile } from './recording-file.ts';
import { setAside, type Warn } from './stored-file.ts';

const EXTENSION = '.mayday';
/** An empty file of this ending, beside a recording, marks it. So no damage can lose the marks. */
const MARK_EXTENSION = '.marked';

export interface RecordingSummary {
  /** The file's name in the folder. */
  id: string;
  title: string;
  savedAtMs: number;
  bytes: number;
  ticks: number;
  ending: Ending | null;
  ejected: boolean;
  /** Only the unmarked are deleted to make room. One of format 1 needs no mark. */
  keeping: 'unmarked' | 'marked' | 'always';
}

/** The player's folder of recordings. */
export class Recordings {
  constructor(
    private readonly folder: string,
    private readonly warn: Warn,
    private readonly budgetBytes = RECORDINGS_BUDGET_MEGABYTES * MEGABYTE,
  ) {}

  newPath(sortieName: string): string {
    const moment = new Date().toISOString().replaceAll(/[:.]/g, '-');
    return join(this.folder, `${moment}-${sortieName.replaceAll(/[^\w-]/g, '_').slice(0, 40)}${EXTENSION}`);
  }

  /** The id comes from the window, so only a name that the folder really holds is taken. */
  pathOf(id: string): string {
    const path = this.paths().find((one) => basename(one) === id);
    if (!path) throw new DataError(id, 'there is no such recording');
    return path;
  }

  /** Opens a recording of any version, from this folder or not. An older one's own file is left as it is. */
  open(path: string, { gameDir, modDirs }: DataSources): RecordingFile {
    const toFormat2 = (original: string): string => {
      const copy = this.copyOf(original);
      // The player may have chosen an install, or added a mod, since it was flown.
      const candidates = [{ gameDir, modDirs }, { gameDir }, { modDirs }, {}];
      if (!existsSync(copy)) convertFormat1(original, copy, candidates, this.warn);
      return copy;
    };
    try {
      return new RecordingFile(migrate(path, formatVersionOf(path), [toFormat2]));
    } catch (error) {
      throw error instanceof NewerVersion ? fromNewerMayday(path) : error;
    }
  }

  mark(id: string, marked: boolean): void {
    const mark = this.pathOf(id) + MARK_EXTENSION;
    onDisk(mark, () => (marked ? writeFileSync(mark, '') : rmSync(mark, { force: true })));
  }

  delete(id: string): void {
    const path = this.pathOf(id);
    if (formatVersionOf(path) === 1) rmSync(this.copyOf(path), { force: true });
    rmSync(path);
    rmSync(path + MARK_EXTENSION, { force: true });
  }

  /** Deletes the oldest unmarked recordings until the folder is within its budget, but never `newest`. */
  makeRoom(newest: string): void {
    const files = this.paths().flatMap((path) => {
      const stats = statOf(path);
      return stats ? [{ path, bytes: stats.size, savedAtMs: stats.mtimeMs }] : [];
    });
    let excessBytes = files.reduce((sum, { bytes }) => sum + bytes, -this.budgetBytes);
    for (const { path, bytes } of files.sort((a, b) => a.savedAtMs - b.savedAtMs)) {
      if (excessBytes <= 0) return;
      try {
        if (path === newest || this.keepingOf(path) !== 'unmarked') continue;
        rmSync(path);
        excessBytes -= bytes;
      } catch (error) {
        this.warn(describeFailure(error));
      }
    }
  }

  /** Newest first. */
  list(): RecordingSummary[] {
    return this.paths()
      .flatMap((path) => this.summarize(path) ?? [])
      .sort((a, b) => b.savedAtMs - a.savedAtMs);
  }

  private paths(): string[] {
    return [...listFolder(this.folder).values()].filter((path) => path.endsWith(EXTENSION));
  }

  /** Named for what the original holds, so that a renamed or replaced file finds the right copy. */
  private copyOf(original: string): string {
    const digest = createHash('sha256').update(readLimited(original, PIECE_LIMIT_BYTES)).digest('hex');
    return join(this.folder, 'converted', digest + EXTENSION);
  }

  private keepingOf(path: string): RecordingSummary['keeping'] {
    if (formatVersionOf(path) !== RECORDING_VERSION) return 'always';
    return existsSync(path + MARK_EXTENSION) ? 'marked' : 'unmarked';
  }

  private summarize(path: string): RecordingSummary | null {
    try {
      const { title, ticks, ending, ejectedAt } = this.factsOf(path);
      const { mtimeMs: savedAtMs, size: bytes } = statSync(path);
      const keeping = this.keepingOf(path);
      return {
        id: basename(path),
        title,
        savedAtMs,
        bytes,
        ticks,
        ending,
        ejected: ejectedAt !== null,
        keeping,
      };
    } catch (error) {
      if (error instanceof DamagedRecording) this.setAside(error);
      else this.warn(describeFailure(error));
      return null;
    }
  }

  /** Listing converts nothing. */
  private factsOf(path: string): {
    title: string;
    ticks: number;
    ending: Ending | null;
    ejectedAt: number | null;
  } {
    if (formatVersionOf(path) === 1) return readFormat1(path);
    const { header, last } = this.open(path, {});
    return { ...last, title: header.info.title };
  }

  /** On a read-only disk it stays where it is, and must not hide the others. */
  private setAside({ place, reason, message }: DamagedRecording): void {
    try {
      setAside(place, reason, this.warn);
    } catch {
      this.warn(message);
    }
  }
}

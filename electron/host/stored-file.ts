import { copyFileSync, existsSync, readFileSync, renameSync } from 'node:fs';
import { writeFileSync } from 'atomically';
import { z } from 'zod';
import { decodeText, statOf } from '../../assets/library/disk.ts';
import { DataError } from '../../sim/data-error.ts';
import { causeOf, firstIssue } from './explain.ts';
import { currentVersion, type Migration, migrate, NewerVersion } from './migration.ts';
import { type Salvageable, salvage } from './salvage.ts';

export type Warn = (message: string) => void;

export interface StoredFormat<T> extends Salvageable<T> {
  /** Each takes the JSON of one version to that of the next. */
  migrations: readonly Migration<unknown>[];
  fresh(): T;
  /** In place of `JSON.parse`. */
  parse?(text: string): unknown;
}

/** A file written by hand may leave its version out. */
const versioned = z.looseObject({ version: z.int().min(1).default(1) });

const asidePath = (path: string): string => `${path}.damaged-${Date.now()}`;

/** Writes the whole file or none of it. A failure is reported, and the game goes on. */
export function saveAtomically(path: string, contents: string | Uint8Array, warn: Warn): boolean {
  try {
    // The library's default is to retry for a second, which would stall a flight.
    writeFileSync(path, contents, { timeout: 100 });
    return true;
  } catch (error) {
    warn(`${path} could not be saved: ${causeOf(error)}.`);
    return false;
  }
}

/** Renames a damaged file, so that nothing writes over it, and says so. */
export function setAside(path: string, cause: string, warn: Warn): void {
  const aside = asidePath(path);
  renameSync(path, aside);
  warn(`${path} is damaged (${cause}). It has been kept as ${aside}.`);
}

/** A JSON file of the player's, with a format version. What cannot be read is never written over. */
export class StoredFile<T extends object> {
  private current: T;
  private writable = true;
  private knownStamp = '';
  /** Whether the file holds bad values, which saving would lose. */
  private flawed = false;

  constructor(
    readonly path: string,
    private readonly format: StoredFormat<T>,
    private readonly warn: Warn,
  ) {
    this.current = format.fresh();
    this.read();
  }

  /** The desktop app and a browser's host may run at once, and neither must undo what the other saved. */
  get value(): T {
    if (this.writable && this.stamp() !== this.knownStamp) this.read();
    return this.current;
  }

  save(value: T): void {
    this.current = value;
    if (this.flawed) this.keepCopy();
    if (!this.writable) return;
    const text = JSON.stringify({ version: currentVersion(this.format.migrations), ...value }, null, 2);
    saveAtomically(this.path, `${text}\n`, this.warn);
    this.knownStamp = this.stamp();
  }

  private stamp(): string {
    const stats = statOf(this.path);
    return `${stats?.ino} ${stats?.mtimeMs}`;
  }

  private read(): void {
    this.knownStamp = this.stamp();
    try {
      if (existsSync(this.path)) this.load(readFileSync(this.path));
    } catch (error) {
      this.leaveAlone(`could not be read: ${causeOf(error)}`);
    }
  }

  private load(bytes: Uint8Array): void {
    const { parse = JSON.parse } = this.format;
    try {
      const { version, ...stored } = versioned.parse(parse(decodeText(this.path, bytes)));
      const { value, faults } = salvage(
        migrate<unknown>(stored, version, this.format.migrations),
        this.format,
      );
      this.current = value;
      this.flawed = faults.length > 0;
      for (const fault of faults)
        this.warn(`${this.path}: ${fault}. It is passed over, and the rest is kept.`);
    } catch (error) {
      if (error instanceof NewerVersion) this.leaveAlone('is from a newer Mayday');
      else if (error instanceof z.ZodError) this.giveUp(firstIssue(error));
      else this.giveUp(error instanceof DataError ? error.reason : causeOf(error));
    }
  }

  private giveUp(cause: string): void {
    try {
      setAside(this.path, cause, this.warn);
    } catch (error) {
      this.leaveAlone(`is damaged (${cause}), and could not be renamed: ${causeOf(error)}`);
    }
  }

  private keepCopy(): void {
    this.flawed = false;
    try {
      copyFileSync(this.path, asidePath(this.path));
    } catch (error) {
      this.leaveAlone(`holds a bad value, and no copy of it could be kept: ${causeOf(error)}`);
    }
  }

  private leaveAlone(why: string): void {
    this.writable = false;
    this.warn(`${this.path} ${why}. It is left as it is, so changes will last only until you quit.`);
  }
}

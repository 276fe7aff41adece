import { existsSync, readFileSync, renameSync } from 'node:fs';
import { writeFileSync } from 'atomically';
import { z } from 'zod';
import { statOf } from '../../assets/library/disk.ts';
import { causeOf, firstIssue } from './explain.ts';
import { currentVersion, type Migration, migrate, NewerVersion } from './migration.ts';

export type Warn = (message: string) => void;

export interface StoredFormat<T> {
  /** Each takes the JSON of one version to that of the next. */
  migrations: readonly Migration<unknown>[];
  schema: z.ZodType<T>;
  fresh(): T;
}

const versioned = z.object({ version: z.int().min(1) });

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
  const aside = `${path}.damaged-${Date.now()}`;
  renameSync(path, aside);
  warn(`${path} is damaged (${cause}). It has been kept as ${aside}.`);
}

/** A JSON file of the player's, with a format version. What cannot be read is never written over. */
export class StoredFile<T extends object> {
  private current: T;
  private writable = true;
  private knownStamp = '';

  constructor(
    private readonly path: string,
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
      if (existsSync(this.path)) this.load(new TextDecoder().decode(readFileSync(this.path)));
    } catch (error) {
      this.leaveAlone(`could not be read: ${causeOf(error)}`);
    }
  }

  private load(text: string): void {
    try {
      const json: unknown = JSON.parse(text);
      const { schema, migrations } = this.format;
      this.current = schema.parse(migrate(json, versioned.parse(json).version, migrations));
    } catch (error) {
      if (error instanceof NewerVersion) this.leaveAlone('is from a newer Mayday');
      else setAside(this.path, error instanceof z.ZodError ? firstIssue(error) : causeOf(error), this.warn);
    }
  }

  private leaveAlone(why: string): void {
    this.writable = false;
    this.warn(`${this.path} ${why}. It is left as it is, so changes will last only until you quit.`);
  }
}

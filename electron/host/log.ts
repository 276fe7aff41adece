import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { causeOf } from './explain.ts';

/** The log and the one before it each hold about this much at most. */
export const LOG_LIMIT_BYTES = 256 * 1024;

/** The file that a player attaches to a bug report. */
export class Log {
  readonly path: string;

  constructor(private readonly folder: string) {
    this.path = join(folder, 'mayday.log');
  }

  write(line: string): void {
    try {
      mkdirSync(this.folder, { recursive: true });
      const size = statSync(this.path, { throwIfNoEntry: false })?.size ?? 0;
      if (size > LOG_LIMIT_BYTES) renameSync(this.path, join(this.folder, 'mayday.old.log'));
      appendFileSync(this.path, `${new Date().toISOString()} ${line}\n`);
    } catch (error) {
      console.error(`${this.path}: ${causeOf(error)}`);
    }
  }
}

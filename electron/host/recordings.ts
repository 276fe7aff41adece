import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DataError } from '../../sim/data-error.ts';
import type { Ending } from '../../sim/types.ts';
import { describeFailure } from './explain.ts';
import { DamagedRecording, encodeRecording, type Recording, readRecording } from './recording.ts';
import { saveAtomically, setAside, type Warn } from './stored-file.ts';

const EXTENSION = '.mayday';

export interface RecordingSummary {
  /** The file's name in the folder. */
  id: string;
  title: string;
  savedAtMs: number;
  ticks: number;
  ending: Ending | null;
  ejected: boolean;
}

/** The player's folder of recordings. */
export class Recordings {
  constructor(
    private readonly folder: string,
    private readonly warn: Warn,
  ) {}

  newId(sortieName: string): string {
    const moment = new Date().toISOString().replaceAll(/[:.]/g, '-');
    return `${moment}-${sortieName.replaceAll(/[^\w-]/g, '_').slice(0, 40)}${EXTENSION}`;
  }

  save(id: string, recording: Recording): boolean {
    return saveAtomically(join(this.folder, id), encodeRecording(recording), this.warn);
  }

  /** The id comes from the window, so only a name that the folder really holds is taken. */
  pathOf(id: string): string {
    if (!this.ids().includes(id)) throw new DataError(id, 'there is no such recording');
    return join(this.folder, id);
  }

  delete(id: string): void {
    rmSync(this.pathOf(id));
  }

  /** Newest first. */
  list(): RecordingSummary[] {
    return this.ids()
      .flatMap((id) => this.summarize(id) ?? [])
      .sort((a, b) => b.savedAtMs - a.savedAtMs);
  }

  private ids(): string[] {
    return existsSync(this.folder) ? readdirSync(this.folder).filter((name) => name.endsWith(EXTENSION)) : [];
  }

  private summarize(id: string): RecordingSummary | null {
    const path = join(this.folder, id);
    try {
      const { title, ticks, ending, ejectedAt } = readRecording(path);
      return { id, title, savedAtMs: statSync(path).mtimeMs, ticks, ending, ejected: ejectedAt !== null };
    } catch (error) {
      if (error instanceof DamagedRecording) this.setAside(error);
      else this.warn(describeFailure(error));
      return null;
    }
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

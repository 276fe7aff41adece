import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { importDiscs } from '../../assets/install/import.ts';
import type { ImportProgress } from '../../assets/install/types.ts';
import type { Notify } from '../protocol.ts';

interface Import {
  source: string;
  stop: AbortController;
  result: Promise<string | null>;
}

/**
 * Makes an install in the player's folder from a disc, one import at a time. An import is
 * remembered until it fails or is dismissed, so that a window that has loaded again can rejoin it.
 */
export class DiscImporter {
  private current: Import | null = null;
  private progress: ImportProgress | null = null;

  constructor(
    private readonly userFolder: string,
    private readonly notify: Notify,
  ) {}

  get source(): string | null {
    return this.current?.source ?? null;
  }

  /** Returns the new install's folder, or null if it was cancelled. */
  async import(source: string): Promise<string | null> {
    if (this.current && this.current.source !== source) throw new Error('An import is already under way.');
    if (!this.current) {
      const stop = new AbortController();
      this.current = { source, stop, result: this.unpack(source, stop.signal) };
    } else if (this.progress) this.notify('importProgress', this.progress);
    return this.current.result;
  }

  /** Cancels an import that is under way, and forgets one that is done. */
  dismiss(): void {
    this.current?.stop.abort();
    this.current = null;
  }

  private async unpack(source: string, signal: AbortSignal): Promise<string | null> {
    const target = this.unusedFolder();
    const onProgress = (progress: ImportProgress): void => {
      this.progress = progress;
      this.notify('importProgress', progress);
    };
    this.progress = null;
    try {
      await importDiscs({ sources: [source], target, signal, onProgress });
      return target;
    } catch (error) {
      if (signal.aborted) return null;
      this.current = null;
      throw error;
    }
  }

  /** An earlier import may hold the player's mods, so it is never replaced. */
  private unusedFolder(): string {
    let folder = join(this.userFolder, 'StarLancer');
    for (let copy = 2; existsSync(folder); copy++) folder = join(this.userFolder, `StarLancer ${copy}`);
    return folder;
  }
}

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { importDiscs } from '../../assets/install/import.ts';
import type { Notify } from '../protocol.ts';

/** Makes an install in the player's folder from discs, one import at a time. */
export class DiscImporter {
  private running: AbortController | null = null;

  constructor(
    private readonly userFolder: string,
    private readonly notify: Notify,
  ) {}

  /** Returns the new install's folder, or null if it was cancelled. */
  async import(sources: string[]): Promise<string | null> {
    if (this.running) throw new Error('An import is already under way.');
    this.running = new AbortController();
    const { signal } = this.running;
    const target = this.unusedFolder();
    try {
      await importDiscs({
        sources,
        target,
        signal,
        onProgress: (progress) => this.notify('importProgress', progress),
      });
      return target;
    } catch (error) {
      if (signal.aborted) return null;
      throw error;
    } finally {
      this.running = null;
    }
  }

  cancel(): void {
    this.running?.abort();
  }

  /** An earlier import may hold the player's mods, so it is never replaced. */
  private unusedFolder(): string {
    let folder = join(this.userFolder, 'StarLancer');
    for (let copy = 2; existsSync(folder); copy++) folder = join(this.userFolder, `StarLancer ${copy}`);
    return folder;
  }
}

// Tells whether the mods have changed on the disk. Looking again works with every editor and disk, which file watchers do not.
import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { SOUND_FILE } from '../../assets/formats/compressed-sound.ts';
import { listFolder, statOf } from '../../assets/library/disk.ts';
import type { ModPackage } from '../../assets/library/mod-packages.ts';
import { BARE_LINE } from '../../assets/library/mods.ts';

/** Of one mod, nearest its top first. A look must stay quick, and a link may lead round in a circle. */
const MOST_FILES = 2000;
const HOLDS_SOUND = /\.(fat|hog|ut)$/;

export interface ModStamps {
  /** Differs when a mod, its place in the order or any of its files does. */
  all: string;
  /** The same for the files that can be heard, so that other changes do not restart the music. */
  sounds: string;
}

export function stampsOf(mods: readonly ModPackage[]): ModStamps {
  const [all, sounds] = [createHash('sha256'), createHash('sha256')];
  for (const { source, paths, on, loose } of mods) {
    all.update(`${source} ${on} ${statOf(source)?.ctimeMs}\n`);
    // What lies in the folders of `mods` belongs to other mods, but for those that any mod may have.
    const others = loose ? mods.map((mod) => mod.source) : [];
    const queue = paths.slice(0, 1);
    for (let next = 0; next < Math.min(queue.length, MOST_FILES); next++) {
      const stats = statOf(queue[next]);
      const line = `${queue[next]} ${stats?.size} ${stats?.ctimeMs}\n`;
      all.update(line);
      if (stats?.isDirectory()) {
        for (const path of listFolder(queue[next]).values()) if (!others.includes(path)) queue.push(path);
      } else if (on && canBeHeard(queue[next].toLowerCase())) sounds.update(line);
    }
  }
  return { all: all.digest('hex'), sounds: sounds.digest('hex') };
}

function canBeHeard(path: string): boolean {
  return SOUND_FILE.test(path) || HOLDS_SOUND.test(path) || BARE_LINE.test(basename(path));
}

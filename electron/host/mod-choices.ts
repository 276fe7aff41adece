import { join } from 'node:path';
import JSON5 from 'json5';
import { z } from 'zod';
import type { ModChoices } from '../../assets/library/mod-packages.ts';
import { StoredFile, type StoredFormat, type Warn } from './stored-file.ts';

const ids = z.array(z.string()).default([]);

const MOD_CHOICES_FORMAT: StoredFormat<ModChoices> = {
  migrations: [],
  schema: z.strictObject({ order: ids, off: ids }),
  // One mod's entry, or a whole field.
  partAround: (path) => path.slice(0, 2),
  fresh: () => ({ order: [], off: [] }),
  parse: JSON5.parse,
};

/** The mods' order, and which are off. The game and the commands go by the same file. */
export function openModChoices(userFolder: string, warn: Warn): StoredFile<ModChoices> {
  return new StoredFile(join(userFolder, 'mods.json'), MOD_CHOICES_FORMAT, warn);
}

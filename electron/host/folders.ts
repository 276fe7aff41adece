import { existsSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { dirname, extname, join, resolve } from 'node:path';
import { DISC_EXTENSIONS } from '../../assets/install/types.ts';
import { expandHome, isLitter } from '../../assets/library/disk.ts';
import type { FolderListing } from '../protocol.ts';

const isDiscFile = (name: string): boolean =>
  DISC_EXTENSIONS.includes(extname(name).slice(1).toLowerCase()) && !isLitter(name);

/** Hidden folders stay in the list, since Wine's prefix is one. */
function hiddenLast(a: string, b: string): number {
  return Number(a.startsWith('.')) - Number(b.startsWith('.')) || a.localeCompare(b);
}

/** A browser's own picker hides paths from the page, so the host shows the way instead. */
export async function listFolder(asked: string | null): Promise<FolderListing> {
  const path = resolve(expandHome(asked ?? '~'));
  const entries: FolderListing['entries'] = [];
  for (const name of (await readdir(path)).sort(hiddenLast)) {
    const entryPath = join(path, name);
    // A dangling link, or an entry that may not be looked at, is left out.
    if (!existsSync(entryPath)) continue;
    if ((await stat(entryPath)).isDirectory()) entries.push({ name, path: entryPath, kind: 'folder' });
    else if (isDiscFile(name)) entries.push({ name, path: entryPath, kind: 'disc' });
  }
  return { path, parent: dirname(path) === path ? null : dirname(path), entries };
}

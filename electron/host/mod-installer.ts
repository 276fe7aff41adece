import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { LIMITS, requireWithin } from '../../assets/formats/limits.ts';
import { foldName, isFolder, isLitter, listFolder, readLimited, statOf } from '../../assets/library/disk.ts';
import { requireSoundZip } from '../../assets/library/zipped-mods.ts';
import { DataError } from '../../sim/data-error.ts';
import type { Params } from '../protocol.ts';
import { modsFolderIn } from './user-folder.ts';

/** A name that every system can give a file, and that is no path. */
const ZIP_NAME = /^[^\\/:*?"<>|\p{Cc}]{1,200}\.zip$/iu;

export interface InstalledMod {
  id: string;
  /** Where the zip of the same name now is, if there was another. */
  replaced: string | null;
}

/** Takes a zip from the window a piece at a time, since a browser tells no path, and puts it in `mods`. */
export class ModInstaller {
  private arriving: { name: string; pieces: Buffer[]; bytes: number } | null = null;

  constructor(private readonly userFolder: string) {}

  /** Null until the last piece. Nothing is written before the whole zip has proved sound. */
  receive({ name, size, offset, base64 }: Params<'installMod'>): InstalledMod | null {
    const zip = offset === 0 ? { name, pieces: [], bytes: 0 } : this.arriving;
    this.arriving = null;
    if (!ZIP_NAME.test(name) || isLitter(name))
      throw new DataError(name, "a mod's zip needs a plain name that ends in .zip");
    requireWithin(name, 'bytes in a zip', size);
    if (zip?.name !== name || zip.bytes !== offset) throw new DataError(name, 'part of it did not arrive');
    const piece = Buffer.from(base64, 'base64');
    zip.pieces.push(piece);
    zip.bytes += piece.length;
    if (zip.bytes >= size) return this.install(name, Buffer.concat(zip.pieces));
    this.arriving = zip;
    return null;
  }

  private install(name: string, bytes: Buffer): InstalledMod {
    requireSoundZip(bytes, name);
    const mods = modsFolderIn(this.userFolder);
    const id = foldName(name);
    const old = listFolder(mods).get(id);
    if (old && holds(old, bytes)) return { id, replaced: null };
    // The game passes over a name that begins with a dot, so it never sees half a zip.
    const draft = join(mods, `.${name}.part`);
    try {
      mkdirSync(mods, { recursive: true });
      writeFileSync(draft, bytes);
      const replaced = old ? this.setAside(old) : null;
      renameSync(draft, join(mods, name));
      return { id, replaced };
    } finally {
      rmSync(draft, { force: true });
    }
  }

  private setAside(mod: string): string {
    const folder = join(this.userFolder, 'replaced-mods');
    mkdirSync(folder, { recursive: true });
    const ending = extname(mod);
    let aside = join(folder, basename(mod));
    for (let copy = 2; existsSync(aside); copy++)
      aside = join(folder, `${basename(mod, ending)} (${copy})${ending}`);
    renameSync(mod, aside);
    return aside;
  }
}

function holds(file: string, bytes: Buffer): boolean {
  if (isFolder(file) || statOf(file)?.size !== bytes.length) return false;
  return bytes.equals(readLimited(file, LIMITS['bytes in a zip']));
}

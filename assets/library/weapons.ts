import type { ScriptFile } from '../../sim/types.ts';
import { packagePath } from '../package-files.ts';
import { findInFolder, listFolder, readLimitedText, statOf } from './disk.ts';

/** Over a hundred times the longest script that comes with the game. */
const MAX_FILE_BYTES = 1 << 20;
/** Notepad adds the second to whatever name it is given. */
const EXTENSION = /\.(weapon|txt)$/;

/** Reads a weapon script or a range map. */
export function readTextFile(file: string): ScriptFile {
  return { file, text: readLimitedText(file, MAX_FILE_BYTES) };
}

/** The game's own scripts, then those in each mod's `weapons` folder, with the mod that wins last. */
export function readWeaponScripts({ modDirs }: { readonly modDirs: readonly string[] }): ScriptFile[] {
  const folders = [
    packagePath('assets/weapons'),
    ...modDirs.toReversed().map((mod) => findInFolder(mod, 'weapons')),
  ];
  return folders
    .flatMap((folder) => [...listFolder(folder)])
    .filter(([name, file]) => EXTENSION.test(name) && statOf(file)?.isFile())
    .map(([, file]) => readTextFile(file));
}

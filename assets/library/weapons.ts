import { DataError } from '../../sim/data-error.ts';
import type { ScriptFile } from '../../sim/types.ts';
import { packagePath } from '../package-files.ts';
import { fileSource, findInFolder, listFolder } from './disk.ts';

/** Over a hundred times the longest script that comes with the game. */
const MAX_FILE_BYTES = 1 << 20;
/** Notepad adds the second to whatever name it is given. */
const EXTENSION = /\.(weapon|txt)$/;

/** Reads a weapon script or a range map. */
export function readTextFile(file: string): ScriptFile {
  const source = fileSource(file);
  if (source.size > MAX_FILE_BYTES) throw new DataError(file, `it may hold at most ${MAX_FILE_BYTES} bytes`);
  return { file, text: new TextDecoder().decode(source.read(0, source.size)) };
}

/** The game's own scripts, then those in each mod's `weapons` folder, with the mod that wins last. */
export function readWeaponScripts({ modDirs }: { readonly modDirs: readonly string[] }): ScriptFile[] {
  const folders = [
    packagePath('assets/weapons'),
    ...modDirs.toReversed().map((mod) => findInFolder(mod, 'weapons')),
  ];
  return folders
    .flatMap((folder) => [...listFolder(folder)])
    .filter(([name]) => EXTENSION.test(name))
    .map(([, file]) => readTextFile(file));
}

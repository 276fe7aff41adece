import { expandHome } from '../../assets/library/disk.ts';
import { type Library, openLibrary } from '../../assets/library/library.ts';
import { packagePath } from '../../assets/package-files.ts';
import type { Warn } from './stored-file.ts';
import { modsFolderIn } from './user-folder.ts';

/** `firstMods` and the player's own mods, then the install's data if there is one, then the starter set. */
export function openGameLibrary(
  userFolder: string,
  gameDir: string | undefined,
  warn: Warn,
  firstMods: readonly string[] = [],
): Library {
  return openLibrary({
    starterDir: packagePath('dist/starter'),
    gameDir: gameDir && expandHome(gameDir),
    modDirs: [...firstMods, modsFolderIn(userFolder)],
    warn,
  });
}

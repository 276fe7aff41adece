import { expandHome } from '../../assets/library/disk.ts';
import { type Library, openLibrary } from '../../assets/library/library.ts';
import { pruneUnpacked } from '../../assets/library/zipped-mods.ts';
import { packagePath } from '../../assets/package-files.ts';
import { openModChoices } from './mod-choices.ts';
import type { Warn } from './stored-file.ts';
import { modelCacheIn, modsFolderIn, unpackFolderIn } from './user-folder.ts';

/** `firstMods` and the player's own mods, then the install's data if there is one, then the starter set. */
export function openGameLibrary(
  userFolder: string,
  gameDir: string | undefined,
  warn: Warn,
  firstMods: readonly string[] = [],
): Library {
  pruneUnpacked(unpackFolderIn(userFolder));
  return openLibrary({
    starterDir: packagePath('dist/starter'),
    gameDir: gameDir && expandHome(gameDir),
    firstMods,
    modDirs: [modsFolderIn(userFolder)],
    modChoices: openModChoices(userFolder, warn).value,
    modelCacheDir: modelCacheIn(userFolder),
    unpackDir: unpackFolderIn(userFolder),
    warn,
  });
}

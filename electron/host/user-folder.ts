import { existsSync, mkdirSync, mkdtempSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { causeOf } from './explain.ts';

/** Where the system keeps a program's files for its user. `--user-data` overrides it. */
export function defaultUserFolder(): string {
  return envPaths('Mayday', { suffix: '' }).data;
}

export const modsFolderIn = (userFolder: string): string => join(userFolder, 'mods');
export const modelCacheIn = (userFolder: string): string => join(userFolder, 'cache', 'models');
export const unpackFolderIn = (userFolder: string): string => join(userFolder, 'cache', 'unpacked');

/** Makes a folder, and throws unless it can be written to. Only trying tells, since Windows' `access` does not. */
export function makeWritableFolder(folder: string): void {
  mkdirSync(folder, { recursive: true });
  rmdirSync(mkdtempSync(join(folder, '.probe-')));
}

/** Makes the player's folder, with `mods` in it for them to find. The game can be played without either. */
export function prepareUserFolder(userFolder: string, warn: (message: string) => void): void {
  try {
    makeWritableFolder(userFolder);
    if (!existsSync(modsFolderIn(userFolder))) mkdirSync(modsFolderIn(userFolder));
  } catch (error) {
    warn(
      `${userFolder} cannot be written to: ${causeOf(error)}. Nothing will be saved. --user-data names another folder.`,
    );
  }
}

import { cpSync, existsSync, readdirSync } from 'node:fs';
import type { Command } from 'commander';
import { expandHome, isFolder } from '../../assets/library/disk.ts';
import { packagePath } from '../../assets/package-files.ts';
import { DataError } from '../../sim/data-error.ts';
import { modsFolderIn } from '../host/user-folder.ts';

export function addNewCommand(program: Command): void {
  program
    .command('new')
    .description('write something small that works, to start from')
    .command('mod')
    .description('write a mod with a ship, a gun, a missile, a pilot and a sortie')
    .argument('<dir>', 'a folder that is empty or not there yet', expandHome)
    .action((folder: string, _options, command: Command) =>
      newMod(folder, command.optsWithGlobals<{ userData: string }>().userData),
    );
}

function newMod(folder: string, userData: string): void {
  if (existsSync(folder) && (!isFolder(folder) || readdirSync(folder).length > 0))
    throw new DataError(folder, 'something is there already: name a new folder, or an empty one');
  cpSync(packagePath('assets/example-mod'), folder, { recursive: true, force: false, errorOnExist: true });
  console.log(`Wrote ${folder}. The game loads it when it lies in ${modsFolderIn(userData)}.`);
  console.log('Then fly it with: mayday play --sortie kestrel-trial');
}

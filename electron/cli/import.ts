import { resolve } from 'node:path';
import type { Command } from 'commander';
import { importDiscs } from '../../assets/install/import.ts';
import { expandHome } from '../../assets/library/disk.ts';
import { withProgress } from './progress.ts';

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description("make an install from StarLancer's first disc")
    .argument(
      '<source...>',
      'a mounted disc, a disc image (.iso, .bin/.cue, .img/.ccd, .mdf/.mds, .nrg) or LANCER.CAB',
    )
    .requiredOption('--to <dir>', 'a new or empty folder for the install', expandHome)
    .action(async (sources: string[], { to }: { to: string }) => {
      await withProgress((options) =>
        importDiscs({ ...options, sources: sources.map(expandHome), target: to }),
      );
      console.log(resolve(to));
    });
}

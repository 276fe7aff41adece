import { resolve } from 'node:path';
import type { Command } from 'commander';
import { importDiscs } from '../../assets/install/import.ts';
import { withProgress } from './progress.ts';

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description("make an install from StarLancer's first disc")
    .argument(
      '<source...>',
      'a mounted disc, a disc image (.iso, .bin/.cue, .img/.ccd, .mdf/.mds, .nrg) or LANCER.CAB',
    )
    .requiredOption('--to <dir>', 'a new or empty folder for the install')
    .action(async (sources: string[], { to }: { to: string }) => {
      await withProgress((options) => importDiscs({ ...options, sources, target: to }));
      console.log(resolve(to));
    });
}

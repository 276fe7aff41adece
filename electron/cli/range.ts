import { type Command, InvalidArgumentError } from 'commander';
import { readTextFile, readWeaponScripts } from '../../assets/library/weapons.ts';
import type { Tile } from '../../sim/surface/types.ts';
import { compileScripts, findItem } from '../../sim/weapons/language/compiler.ts';
import { parseRangeMap, runRange } from '../../sim/weapons/range.ts';
import { wholeNumber } from './flags.ts';

interface RangeOptions {
  map: string;
  use: string;
  at: Tile[];
  seed: number;
}

function addTile(text: string, earlier: Tile[] = []): Tile[] {
  const match = /^\s*(-?\d{1,6})\s*,\s*(-?\d{1,6})\s*$/.exec(text);
  if (!match) throw new InvalidArgumentError('It must be two whole numbers, such as 4,2.');
  return [...earlier, [Number(match[1]), Number(match[2])]];
}

export function addRangeCommand(program: Command): void {
  program
    .command('range')
    .description('try a scripted weapon on a text map and print the trace')
    .argument('[scripts...]', 'weapon scripts to load over the built-in ones')
    .requiredOption('--map <file>', 'lines of . (open), # (wall), m (a target) and one @ (the user)')
    .requiredOption('--use <item>', "the item's ID")
    .requiredOption('--at <x,y>', 'a tile to use it on; repeat it for more uses', addTile)
    .option('--seed <n>', 'fixes the random numbers', wholeNumber(0), 1)
    .action(range);
}

function range(files: string[], { map, use, at, seed }: RangeOptions): void {
  const program = compileScripts([...readWeaponScripts(), ...files.map(readTextFile)]);
  for (const warning of program.warnings) console.error(`mayday: warning: ${warning}`);
  const item = findItem(program, use, '--use');
  for (const event of runRange(program, item, parseRangeMap(readTextFile(map)), at, seed)) {
    console.log(JSON.stringify(event));
    if (event.event === 'script-error') console.error(`mayday: ${event.text}`);
  }
}

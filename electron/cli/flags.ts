import { resolve } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { expandHome, statOf } from '../../assets/library/disk.ts';
import { missionName } from '../../assets/library/missions.ts';
import { TICKS_PER_SECOND } from '../../sim/math/time.ts';
import { DIFFICULTIES, FATE_RULES, type Odds } from '../../sim/types.ts';
import type { HostOptions, PlayFlags } from '../host/host.ts';
import { defaultUserFolder } from '../host/user-folder.ts';

const INT32 = { min: -(2 ** 31), max: 2 ** 31 - 1 };
const UINT32_MAX = 2 ** 32 - 1;
/** Without `--ticks`, a sortie that nobody ends stops after an hour of its own time. */
const DEFAULT_TICK_LIMIT = 3600 * TICKS_PER_SECOND;
/** Without `--seed`, a run is still repeatable. */
export const DEFAULT_SEED = 1;

export function wholeNumber(min: number, max = INT32.max): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\s*[-+]?(\d+|0x[\da-f]+)\s*$/i.test(text) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

/** A name is looked up once the mods have been read. */
function shipChoice(text: string): string | number {
  return /^[a-z]/i.test(text) ? text : wholeNumber(0)(text);
}

function odds(text: string): Odds {
  const parts = text.split(',');
  if (parts.length !== 3)
    throw new InvalidArgumentError('It must be three numbers: rescued, captured, killed.');
  const [rescued, captured, killed] = parts.map(wholeNumber(INT32.min));
  return [rescued, captured, killed];
}

export function userDataFlag(): Option {
  return new Option('--user-data <dir>', 'where settings, pilots, recordings, mods and logs live')
    .argParser(expandHome)
    .default(defaultUserFolder(), "the system's place");
}

export function gameFlag(): Option {
  return new Option('--game <dir>', 'a StarLancer install').argParser(expandHome);
}

export const seedNumber = wholeNumber(INT32.min, UINT32_MAX);

export function seedFlag(): Option {
  return new Option('--seed <n>', 'fixes the random numbers').argParser(seedNumber);
}

export function difficultyFlag(): Option {
  return new Option('--difficulty <level>', 'how hard it is').choices(DIFFICULTIES).default('medium');
}

export function ticksFlag(meaning: string): Option {
  return new Option('--ticks <n>', meaning).argParser(wholeNumber(0)).default(DEFAULT_TICK_LIMIT);
}

/** The flags that `play` and `simulate` share. */
export function withRunFlags(command: Command): Command {
  return command
    .addOption(gameFlag())
    .option('--sortie <name|file>', "the sortie to fly, or a .dte file of the original's")
    .option('--mission <n>', 'flies missionN.dte from a mod or the install', wholeNumber(0))
    .on('option:mission', () =>
      command.setOptionValue('sortie', missionName(command.getOptionValue('mission'))),
    )
    .option('--ship <name|n>', "the player's ship, by name or by type", shipChoice)
    .addOption(seedFlag())
    .option('--odds <r,c,k>', 'the odds of being rescued, captured and killed', odds)
    .addOption(new Option('--fate <how>', "how an ejected pilot's fate is settled").choices(FATE_RULES))
    .option('--ships <n>', 'how many ships the melee keeps in the fight', wholeNumber(1));
}

export function withPlayFlags(command: Command): Command {
  return withRunFlags(command)
    .option('--original', "the original's look, without the improvements")
    .option('--join <invitation>', "joins someone's network game")
    .option('--listen <address>', 'the one address that a hosted game listens on')
    .option('--watch <file>', 'opens a recording', expandHome)
    .option('--at <tick>', 'with --watch, pauses it there', wholeNumber(0));
}

/** What it means to open a file with the game, or undefined if it is neither a recording nor a sortie. */
export function fileFlags(path: string): PlayFlags | undefined {
  if (/\.mayday$/i.test(path)) return { watch: path };
  return /\.(ya?ml|dte)$/i.test(path) ? { sortie: path } : undefined;
}

/** For the desktop app, whose command line may also hold Chromium's own switches. */
export function parsePlayFlags(args: string[]): HostOptions {
  const command = withPlayFlags(new Command('mayday')).addOption(userDataFlag());
  command.allowUnknownOption().allowExcessArguments().parse(args, { from: 'user' });
  return { ...command.args.map(fileFlags).find(Boolean), ...command.opts<HostOptions>() };
}

/** The same flags, for a process that stands in another folder. */
export function withFullPaths(flags: PlayFlags): PlayFlags {
  const { game, watch, sortie } = flags;
  return {
    ...flags,
    ...(game && { game: resolve(game) }),
    ...(watch && { watch: resolve(watch) }),
    ...(sortie && (fileFlags(sortie) || statOf(sortie)?.isFile()) && { sortie: resolve(sortie) }),
  };
}

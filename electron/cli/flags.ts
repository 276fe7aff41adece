import { Command, InvalidArgumentError, Option } from 'commander';
import type { Odds } from '../../sim/types.ts';
import type { HostOptions } from '../host/host.ts';
import { defaultUserFolder } from '../host/user-folder.ts';

const INT32 = { min: -(2 ** 31), max: 2 ** 31 - 1 };
const UINT32_MAX = 2 ** 32 - 1;

export function wholeNumber(min: number, max = INT32.max): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\s*[-+]?(\d+|0x[\da-f]+)\s*$/i.test(text) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

function odds(text: string): Odds {
  const parts = text.split(',');
  if (parts.length !== 3)
    throw new InvalidArgumentError('It must be three numbers: rescued, captured, killed.');
  const [rescued, captured, killed] = parts.map(wholeNumber(INT32.min));
  return [rescued, captured, killed];
}

export function userDataFlag(): Option {
  return new Option('--user-data <dir>', 'where settings, pilots, recordings, mods and logs live').default(
    defaultUserFolder(),
    "the system's place",
  );
}

export function gameFlag(): Option {
  return new Option('--game <dir>', 'a StarLancer install');
}

/** The flags that `play` and `simulate` share. */
export function withRunFlags(command: Command): Command {
  return command
    .addOption(gameFlag())
    .option('--sortie <name|file>', 'the sortie to fly')
    .option('--ship <n>', "the player's ship type", wholeNumber(0))
    .option('--seed <n>', 'fixes the random numbers', wholeNumber(INT32.min, UINT32_MAX))
    .option('--odds <r,c,k>', 'the odds of being rescued, captured and killed', odds)
    .option('--ships <n>', 'how many ships the melee keeps in the fight', wholeNumber(1));
}

export function withPlayFlags(command: Command): Command {
  return withRunFlags(command)
    .option('--original', "the original's look, without the improvements")
    .option('--watch <file>', 'opens a recording')
    .option('--at <tick>', 'with --watch, pauses it there', wholeNumber(0));
}

/** For the desktop app, whose command line may also hold Chromium's own switches. */
export function parsePlayFlags(args: string[]): HostOptions {
  const command = withPlayFlags(new Command('mayday')).addOption(userDataFlag());
  return command
    .allowUnknownOption()
    .allowExcessArguments()
    .parse(args, { from: 'user' })
    .opts<HostOptions>();
}

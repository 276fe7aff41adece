import type { Command } from 'commander';
import { shipTypeNamed } from '../../assets/definitions/ship-types.ts';
import { MAX_SEATS } from '../../sim/world/types.ts';
import { openGameLibrary } from '../host/game-library.ts';
import type { RunChoices } from '../host/launch.ts';
import { THIS_COMPUTER } from '../network/invitation.ts';
import { serve } from '../network/serve.ts';
import { DEFAULT_PORT, HIGHEST_PORT } from '../network/types.ts';
import { DEFAULT_SEED, difficultyFlag, ticksFlag, wholeNumber, withRunFlags } from './flags.ts';
import { interruptible } from './interruptible.ts';
import { printNow } from './trace.ts';

const DEFAULT_SEATS = 2;

interface ServeOptions extends Pick<RunChoices, 'difficulty' | 'odds' | 'fate' | 'ships'> {
  userData: string;
  game?: string;
  sortie?: string;
  ship?: string | number;
  seed?: number;
  seats: number;
  port: number;
  listen: string;
  ticks: number;
  quiet: boolean;
}

export function addServeCommand(program: Command): void {
  withRunFlags(program.command('serve').description('host a network game with no window and print its trace'))
    .addOption(difficultyFlag())
    .option('--seats <n>', 'how many players it waits for', wholeNumber(1, MAX_SEATS), DEFAULT_SEATS)
    .option(
      '--port <n>',
      'the port to listen on, or 0 for any free one',
      wholeNumber(0, HIGHEST_PORT),
      DEFAULT_PORT,
    )
    .option('--listen <address>', 'the address to listen on, or 0.0.0.0 for every one', THIS_COMPUTER)
    .addOption(ticksFlag('stops there, with the ending "timeout"'))
    .option('--quiet', 'prints only the invitation and the end event', false)
    .action((_options, command: Command) => serveWith(command.optsWithGlobals<ServeOptions>()));
}

function serveWith(options: ServeOptions): Promise<void> {
  const {
    sortie = 'skirmish',
    seed = DEFAULT_SEED,
    difficulty,
    odds,
    fate,
    ships,
    seats,
    port,
    ticks,
  } = options;
  const library = openGameLibrary(options.userData, options.game, console.error);
  const ship = shipTypeNamed(library.definitions, options.ship);
  return interruptible((signal) =>
    serve({
      library,
      sortie,
      choices: { seed, difficulty, ship, odds, fate, ships, seats },
      address: options.listen,
      port,
      ticks,
      signal,
      invite: ([first, ...others]) => {
        console.log(first);
        for (const other of others) console.error(`Also at ${other}`);
      },
      news: console.error,
      report: (events) => printNow(events, options.quiet),
    }),
  );
}

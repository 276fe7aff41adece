import { type Command, Option } from 'commander';
import { shipTypeNamed } from '../../assets/definitions/ship-types.ts';
import type { Input } from '../../sim/actions.ts';
import { DataError } from '../../sim/data-error.ts';
import type { GameEvent } from '../../sim/events.ts';
import { MAX_SEATS } from '../../sim/world/types.ts';
import { openGameLibrary } from '../host/game-library.ts';
import { launch, modsOfGame, planRun, type RunChoices } from '../host/launch.ts';
import { headerOf, Recorder } from '../host/recorder.ts';
import { RecordingWriter } from '../host/recording-file.ts';
import { resumeSave, writeSave } from '../host/saved-game.ts';
import { DEFAULT_SEED, difficultyFlag, ticksFlag, wholeNumber, withRunFlags } from './flags.ts';
import { readInputFile } from './input-file.ts';
import { inputsFor } from './piloting.ts';
import { printSeeds, type SeedRange, seedRange } from './seeds.ts';
import { printEvents, printTimeout, printTrace } from './trace.ts';

/** A save knows its sortie and all of these. A recording must start at tick 0. */
const SETTLED_BY_A_SAVE = [
  'sortie',
  'seed',
  'difficulty',
  'ship',
  'odds',
  'fate',
  'ships',
  'seats',
  'record',
];

interface SimulateOptions extends Omit<RunChoices, 'seed' | 'ship'> {
  ship?: string | number;
  userData: string;
  game?: string;
  sortie?: string;
  seed?: number;
  seeds?: SeedRange;
  ejectAt?: number;
  input?: string;
  autopilot?: boolean;
  ticks: number;
  record?: string;
  saveAt?: number;
  save?: string;
  resume?: string;
  quiet: boolean;
}

export function addSimulateCommand(program: Command): void {
  withRunFlags(program.command('simulate').description('run a sortie with no window and print its trace'))
    .addOption(difficultyFlag())
    .option('--seats <n>', 'how many players there are', wholeNumber(1, MAX_SEATS))
    .option('--eject-at <tick>', "presses seat 0's EJECT on that tick", wholeNumber(0))
    .option('--input <file>', 'actions by tick, as JSON Lines')
    .option('--autopilot', 'the computer flies for every player')
    .addOption(ticksFlag('stops there, with the ending "timeout"'))
    .option('--record <file>', 'writes the recording')
    .option('--save-at <tick>', 'with --save, saves the game as that tick begins', wholeNumber(0))
    .option('--save <file>', 'where --save-at saves it')
    .addOption(new Option('--resume <file>', 'goes on from a saved game').conflicts(SETTLED_BY_A_SAVE))
    .addOption(
      new Option('--seeds <a..b>', 'flies each of these seeds, on every core, and prints only their ends')
        .argParser(seedRange)
        .conflicts(['seed', 'record', 'save', 'saveAt', 'resume']),
    )
    .option('--quiet', 'prints only the end event', false)
    .action((_options, command: Command) => {
      const options = command.optsWithGlobals<SimulateOptions>();
      if ((options.saveAt === undefined) !== (options.save === undefined)) {
        command.error('error: --save-at and --save go together');
      }
      return simulate(options);
    });
}

async function simulate(options: SimulateOptions): Promise<void> {
  const { sortie = 'drill', seed = DEFAULT_SEED, difficulty, odds, fate, ships, seats } = options;
  const { ejectAt, autopilot, seeds, ticks, userData, record, saveAt, save, resume, input } = options;
  const library = openGameLibrary(userData, options.game, console.error);
  const ship = shipTypeNamed(library.definitions, options.ship);
  const launched =
    resume === undefined
      ? launch(library, planRun(library, sortie, { seed, difficulty, ship, odds, fate, ships, seats }))
      : resumeSave(library, resume);
  const { game } = launched;
  const scripted = input === undefined ? new Map<number, Input[]>() : readInputFile(input, game.seats);
  const piloting = { autopilot, ejectAt, scripted };
  if (seeds)
    return printSeeds(seeds, { userData, gameDir: options.game, plan: launched.plan, piloting, ticks });
  const writer = record
    ? new RecordingWriter(
        record,
        headerOf(launched, library.gameDir, modsOfGame(library, launched)),
        console.error,
      )
    : null;
  const recorder = writer && new Recorder(game, writer);

  const step = (): readonly GameEvent[] => (recorder ?? game).step(inputsFor(game, piloting));
  const runTo = (tick: number): Promise<void> =>
    printTrace({ game, step, over: () => game.tick >= tick }, options.quiet);

  if (saveAt !== undefined) await runTo(Math.min(saveAt, ticks));
  const saving = game.tick === saveAt && game.ending === null;
  if (save !== undefined && saving) writeSave(save, launched);
  await runTo(ticks);
  if (recorder) await printEvents([recorder.close()], options.quiet);
  else printTimeout(game);
  if (save !== undefined && !saving)
    throw new DataError(save, `nothing was saved, because the run had no tick ${saveAt}`);
}

import { type Command, Option } from 'commander';
import type { Input } from '../../sim/actions.ts';
import type { GameEvent } from '../../sim/events.ts';
import { TICKS_PER_SECOND } from '../../sim/math/time.ts';
import { DIFFICULTIES } from '../../sim/types.ts';
import { openGameLibrary } from '../host/game-library.ts';
import { launch, planRun, type RunChoices } from '../host/launch.ts';
import { headerOf, Recorder } from '../host/recorder.ts';
import { RecordingWriter } from '../host/recording-file.ts';
import { wholeNumber, withRunFlags } from './flags.ts';
import { readInputFile } from './input-file.ts';
import { printEvents, printTimeout, printTrace } from './trace.ts';

/** Without `--ticks`, a sortie that nobody ends stops after an hour of its own time. */
const DEFAULT_TICK_LIMIT = 3600 * TICKS_PER_SECOND;
/** Without `--seed`, a run is still repeatable. */
const DEFAULT_SEED = 1;

interface SimulateOptions extends Omit<RunChoices, 'seed'> {
  userData: string;
  game?: string;
  sortie?: string;
  seed?: number;
  ejectAt?: number;
  input?: string;
  autopilot?: boolean;
  ticks: number;
  record?: string;
  quiet: boolean;
}

export function addSimulateCommand(program: Command): void {
  withRunFlags(program.command('simulate').description('run a sortie with no window and print its trace'))
    .addOption(new Option('--difficulty <level>', 'how hard it is').choices(DIFFICULTIES).default('medium'))
    .option('--eject-at <tick>', 'presses EJECT on that tick', wholeNumber(0))
    .option('--input <file>', 'actions by tick, as JSON Lines')
    .option('--autopilot', 'the computer flies for the player')
    .option('--ticks <n>', 'stops there, with the ending "timeout"', wholeNumber(0), DEFAULT_TICK_LIMIT)
    .option('--record <file>', 'writes the recording')
    .option('--quiet', 'prints only the end event', false)
    .action((_options, command: Command) => simulate(command.optsWithGlobals<SimulateOptions>()));
}

async function simulate(options: SimulateOptions): Promise<void> {
  const { sortie = 'drill', seed = DEFAULT_SEED, difficulty, ship, odds, ships, ejectAt, record } = options;
  const scripted = options.input === undefined ? new Map<number, Input[]>() : readInputFile(options.input);
  const library = openGameLibrary(options.userData, options.game, console.error);
  const launched = launch(library, planRun(library, sortie, { seed, difficulty, ship, odds, ships }));
  const { game } = launched;
  const writer = record
    ? new RecordingWriter(record, headerOf(launched, library.gameDir), console.error)
    : null;
  const recorder = writer && new Recorder(game, writer);

  const step = (): readonly GameEvent[] => {
    const inputs = [...(options.autopilot ? game.autopilot() : []), ...(scripted.get(game.tick) ?? [])];
    if (game.tick === ejectAt) inputs.push({ action: 'eject', value: 1 }, { action: 'eject', value: 0 });
    return (recorder ?? game).step(inputs);
  };
  await printTrace({ game, step, over: () => game.tick >= options.ticks }, options.quiet);
  if (recorder) await printEvents([recorder.close()], options.quiet);
  else printTimeout(game);
}

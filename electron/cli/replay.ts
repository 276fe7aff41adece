import type { Command } from 'commander';
import type { Library } from '../../assets/library/library.ts';
import { DataError } from '../../sim/data-error.ts';
import type { GameEvent } from '../../sim/events.ts';
import { verifyFormat1 } from '../host/format-1.ts';
import { openGameLibrary } from '../host/game-library.ts';
import { fromNewerMayday, installDigest, RECORDING_VERSION } from '../host/recording.ts';
import { formatVersionOf, RecordingFile } from '../host/recording-file.ts';
import { OTHER_DATA, relaunch, verify } from '../host/verification.ts';
import { eventsOf } from '../stream/stream.ts';
import { gameFlag } from './flags.ts';
import { printEvents } from './trace.ts';

interface ReplayOptions {
  userData: string;
  game?: string;
  quiet: boolean;
}

type Trace = Iterable<readonly GameEvent[]>;

export function addReplayCommand(program: Command): void {
  program
    .command('replay')
    .description("print a recording's trace; where it can be simulated, fail if it plays differently")
    .argument('<file>')
    .addOption(gameFlag())
    .option('--quiet', 'prints only the end event', false)
    .action((file: string, _options, command: Command) => {
      const { userData, game, quiet } = command.optsWithGlobals<ReplayOptions>();
      return printEvents(traceOf(file, openGameLibrary(userData, game, console.error)), quiet);
    });
}

function traceOf(file: string, library: Library): Trace {
  const { gameDir, modDirs } = library.options;
  const version = formatVersionOf(file);
  if (version === 1) return verifyFormat1(file, [{ gameDir, modDirs }, { gameDir }]);
  if (version > RECORDING_VERSION) throw fromNewerMayday(file);

  const recording = new RecordingFile(file);
  // Damage anywhere is found before a line is printed.
  for (let index = 0; index < recording.blockCount; index++) recording.block(index);
  const { header, last } = recording;
  const game = relaunch(library, recording);
  if (typeof game === 'string') {
    if (library.gameDir && installDigest(library.gameDir) !== header.install)
      throw new DataError(file, OTHER_DATA);
    console.error(`${file}: not verified, since ${game}. This is its stored trace.`);
  }
  if (!last.closed) console.error(`${file}: it was cut short at tick ${last.ticks}.`);
  return typeof game === 'string' ? storedTrace(recording) : verify(game, recording);
}

function* storedTrace(recording: RecordingFile): Trace {
  for (const { packets } of recording.blocks()) yield* packets.map(eventsOf);
  const { laterEvents, closed, ending, ticks, hash } = recording.last;
  const cut = closed || ending ? [] : [{ tick: ticks, event: 'end', ending: 'timeout', hash }];
  // A crash left no `end`, so this one lacks the count of shots.
  yield [...laterEvents, ...cut] as GameEvent[];
}

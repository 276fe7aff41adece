import type { Command } from 'commander';
import { openPlayback } from '../host/frozen-rules.ts';
import { openGameLibrary } from '../host/game-library.ts';
import { readRecording } from '../host/recording.ts';
import { gameFlag } from './flags.ts';
import { printTimeout, printTrace } from './trace.ts';

interface ReplayOptions {
  userData: string;
  game?: string;
  quiet: boolean;
}

export function addReplayCommand(program: Command): void {
  program
    .command('replay')
    .description('run a recording and print its trace; fail if it ends differently')
    .argument('<file>')
    .addOption(gameFlag())
    .option('--quiet', 'prints only the end event', false)
    .action((file: string, _options, command: Command) =>
      replay(file, command.optsWithGlobals<ReplayOptions>()),
    );
}

async function replay(file: string, options: ReplayOptions): Promise<void> {
  const recording = readRecording(file);
  const playback = openPlayback(
    openGameLibrary(options.userData, options.game, console.error),
    file,
    recording,
  );
  const { game } = playback.launch;
  await printTrace({ game, step: () => playback.step(), over: () => playback.finished }, options.quiet);
  printTimeout(game);
}

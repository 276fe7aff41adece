import type { Command } from 'commander';
import type { HostOptions } from '../host/host.ts';
import { playInBrowser } from '../loopback/browser-game.ts';
import { runDesktopApp } from './desktop.ts';
import { withPlayFlags } from './flags.ts';

interface PlayOptions extends HostOptions {
  browser?: boolean;
  open: boolean;
}

export function addPlayCommand(program: Command): void {
  withPlayFlags(program.command('play', { isDefault: true }).description('open the game'))
    .option('--browser', 'play in a browser')
    .option('--no-open', "only print the browser's URL")
    .allowExcessArguments()
    .action((_options, command: Command) => {
      // As the default command, it also gets any command's name that was mistyped.
      const [stray] = command.args;
      if (stray !== undefined) command.error(`error: unknown command '${stray}'. See mayday --help.`);
      return play(command.optsWithGlobals<PlayOptions>());
    });
}

async function play(options: PlayOptions): Promise<void> {
  if (!options.browser) {
    const status = await runDesktopApp(process.argv.slice(2));
    if (status !== null) {
      process.exitCode = status;
      return;
    }
    console.error('Electron cannot be had or run on this computer, so Mayday opens in a browser.');
  }
  await playInBrowser(options, options.open);
}

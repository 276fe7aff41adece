import type { Command } from 'commander';
import type { HostOptions } from '../host/host.ts';
import { playInBrowser } from '../loopback/browser-game.ts';
import { NoDesktop, runDesktopApp } from './desktop.ts';
import { fileFlags, withPlayFlags } from './flags.ts';

export interface PlayOptions extends HostOptions {
  browser?: boolean;
  open: boolean;
}

export function addPlayCommand(program: Command): void {
  withPlayFlags(program.command('play', { isDefault: true }).description('open the game'))
    .argument('[file]', 'a recording to watch, or a sortie file to fly')
    .option('--browser', 'play in a browser')
    .option('--no-open', "only print the browser's URL")
    .allowExcessArguments()
    .action((_file, _options, command: Command) => {
      // As the default command, it also gets any command's name that was mistyped.
      const stray = command.args.find((argument) => !fileFlags(argument));
      if (stray !== undefined) command.error(`error: unknown command '${stray}'. See mayday --help.`);
      const options = { ...command.args.map(fileFlags)[0], ...command.optsWithGlobals<PlayOptions>() };
      return openWindow(options, process.argv.slice(2));
    });
}

/** @param args The same options, as the desktop app takes them. */
export async function openWindow(options: PlayOptions, args: string[]): Promise<void> {
  if (!options.browser) {
    try {
      process.exitCode = await runDesktopApp(args);
      return;
    } catch (error) {
      if (!(error instanceof NoDesktop)) throw error;
      console.error(`${error.message}, so Mayday opens in a browser.`);
    }
  }
  await playInBrowser(options, options.open);
}

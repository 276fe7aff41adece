import type { Command } from 'commander';
import { type Input, tap } from '../../sim/actions.ts';
import { MAX_SEATS } from '../../sim/world/types.ts';
import { openGameLibrary } from '../host/game-library.ts';
import { flyHeadless } from '../network/headless-guest.ts';
import { holdingsIn } from '../network/holdings.ts';
import { readInvitation } from '../network/invitation.ts';
import { CALL_SIGN_MAX_LENGTH } from '../types.ts';
import { gameFlag, wholeNumber } from './flags.ts';
import { readInputFile } from './input-file.ts';
import { interruptible } from './interruptible.ts';
import { openWindow, type PlayOptions } from './play.ts';
import { printNow } from './trace.ts';

const ONLY_HEADLESS = ['name', 'autopilot', 'ejectAt', 'input', 'quiet'] as const;

interface JoinOptions extends PlayOptions {
  headless?: boolean;
  name?: string;
  autopilot?: boolean;
  ejectAt?: number;
  input?: string;
  quiet?: boolean;
}

export function addJoinCommand(program: Command): void {
  program
    .command('join')
    .description("join someone's network game")
    .argument('<invitation>', 'as the host gave it')
    .addOption(gameFlag())
    .option('--browser', 'play in a browser')
    .option('--no-open', "only print the browser's URL")
    .option('--headless', 'opens no window, and prints the events that it receives')
    .option('--name <text>', 'with --headless, what the other players see')
    .option('--autopilot', 'with --headless, the computer flies')
    .option('--eject-at <tick>', 'with --headless, presses EJECT on that tick', wholeNumber(0))
    .option('--input <file>', 'with --headless, actions by tick, as JSON Lines')
    .option('--quiet', 'with --headless, prints only the end event')
    .action((invitation: string, _options, command: Command) => {
      const options = command.optsWithGlobals<JoinOptions>();
      if (options.headless) return joinHeadless(invitation, options);
      if (ONLY_HEADLESS.some((flag) => options[flag] !== undefined))
        command.error('error: --name, --autopilot, --eject-at, --input and --quiet go with --headless');
      // A mistake is better said here than after a window has opened.
      readInvitation(invitation);
      return openWindow({ ...options, join: invitation }, [...process.argv.slice(2), '--join', invitation]);
    });
}

function joinHeadless(text: string, options: JoinOptions): Promise<void> {
  const { name = '', autopilot = false, quiet = false, ejectAt, input } = options;
  const invitation = readInvitation(text);
  // Whatever seat a line names, a guest can move only their own.
  const scripted = input === undefined ? new Map<number, Input[]>() : readInputFile(input, MAX_SEATS);
  if (ejectAt !== undefined) scripted.set(ejectAt, [...(scripted.get(ejectAt) ?? []), ...tap('eject')]);
  const library = openGameLibrary(options.userData, options.game, console.error);
  return interruptible((signal) =>
    flyHeadless({
      invitation,
      name: name.slice(0, CALL_SIGN_MAX_LENGTH),
      autopilot,
      scripted,
      signal,
      holdings: holdingsIn(library),
      news: console.error,
      report: (events) => printNow(events, quiet),
    }),
  );
}

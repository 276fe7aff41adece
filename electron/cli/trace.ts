import { once } from 'node:events';
import type { GameEvent } from '../../sim/events.ts';
import type { Game } from '../../sim/types.ts';

const BATCH_CHARACTERS = 64 * 1024;
/** All but a new line and a tab. A script's error is in a mod's words, or a host's. */
const TERMINAL_CONTROLS = /[^\P{Cc}\n\t]/gu;

interface Stepper {
  game: Game;
  /** Whether to stop, though the game has not ended. */
  over(): boolean;
  step(): readonly GameEvent[];
}

/** Runs a game as fast as it goes and prints its events. */
export function printTrace({ game, over, step }: Stepper, quiet: boolean): Promise<void> {
  function* steps(): Generator<readonly GameEvent[]> {
    while (game.ending === null && !over()) yield step();
  }
  return printEvents(steps(), quiet);
}

/** It waits for a slow reader, so memory stays flat. */
export async function printEvents(steps: Iterable<readonly GameEvent[]>, quiet: boolean): Promise<void> {
  let batch = '';
  try {
    for (const events of steps) {
      batch += traceOf(events, quiet);
      if (batch.length < BATCH_CHARACTERS) continue;
      const drained = process.stdout.write(batch);
      batch = '';
      if (!drained) await once(process.stdout, 'drain');
    }
  } finally {
    process.stdout.write(batch);
  }
}

/** For a game in real time, which cannot wait for a reader. */
export function printNow(events: readonly GameEvent[], quiet: boolean): void {
  const trace = traceOf(events, quiet);
  if (trace !== '') process.stdout.write(trace);
}

/** Ends a game that was cut short, as `timeout`. */
export function printTimeout(game: Game): void {
  if (game.ending === null) process.stdout.write(traceLine(game.stop()));
}

function traceOf(events: readonly GameEvent[], quiet: boolean): string {
  let trace = '';
  for (const event of events) {
    if (!quiet || event.event === 'end') trace += traceLine(event);
    if (event.event === 'script-error') console.error(event.text.replace(TERMINAL_CONTROLS, ' '));
  }
  return trace;
}

function traceLine({ tick, ...fields }: GameEvent): string {
  return `${JSON.stringify({ tick, ...fields })}\n`;
}

import { once } from 'node:events';
import type { GameEvent } from '../../sim/events.ts';
import type { Game } from '../../sim/types.ts';

const BATCH_CHARACTERS = 64 * 1024;

export interface Run {
  game: Game;
  /** Whether to stop, though the game has not ended. */
  over(): boolean;
  step(): readonly GameEvent[];
}

/** Runs a game as fast as it goes and prints its events. It waits for a slow reader, so memory stays flat. */
export async function printTrace({ game, over, step }: Run, quiet: boolean): Promise<void> {
  let batch = '';
  try {
    while (game.ending === null && !over()) {
      for (const event of step()) if (!quiet || event.event === 'end') batch += traceLine(event);
      if (batch.length < BATCH_CHARACTERS) continue;
      const drained = process.stdout.write(batch);
      batch = '';
      if (!drained) await once(process.stdout, 'drain');
    }
  } finally {
    process.stdout.write(batch);
  }
}

/** Ends a game that was cut short, as `timeout`. */
export function printTimeout(game: Game): void {
  if (game.ending === null) process.stdout.write(traceLine(game.stop()));
}

function traceLine({ tick, ...fields }: GameEvent): string {
  return `${JSON.stringify({ tick, ...fields })}\n`;
}

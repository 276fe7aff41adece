import type { Library } from '../../assets/library/library.ts';
import type { Input } from '../../sim/actions.ts';
import { DataError } from '../../sim/data-error.ts';
import type { GameEvent } from '../../sim/events.ts';
import { type Game, RULES_VERSION } from '../../sim/types.ts';
import { launch } from './launch.ts';
import { whatModsItLacks } from './recorded-mods.ts';
import { type RecordingBlock, runPlan } from './recording.ts';
import type { RecordingFile } from './recording-file.ts';

export const OTHER_DATA = 'it was made with other game data: another install, or other mods';

/** The recording's game at its first tick, or else why it cannot be simulated here. */
export function relaunch(library: Library, { header }: RecordingFile): Game | string {
  if (header.rules !== RULES_VERSION) {
    return `it was made with other rules (version ${header.rules}, now ${RULES_VERSION})`;
  }
  const plan = runPlan.safeParse(header.plan);
  if (!plan.success) return 'it was made with choices that this Mayday lacks';
  const lack = whatModsItLacks(header, library);
  try {
    const { game, fingerprint } = launch(library, plan.data);
    if (fingerprint === header.data) return game;
    return lack ? `it ${lack}` : OTHER_DATA;
  } catch (error) {
    if (error instanceof DataError) return lack ? `it ${lack}` : `it cannot be flown here (${error.message})`;
    throw error;
  }
}

/** Simulates a recording's inputs, and gives each tick's events. It throws once the game has drifted. */
export function* verify(game: Game, recording: RecordingFile): Generator<readonly GameEvent[]> {
  for (const block of recording.blocks()) {
    yield* simulate(game, block);
    if (game.tick !== block.ticks || game.hash() !== block.hash) {
      throw new DataError(
        recording.path,
        `it plays differently from how it was recorded, by tick ${game.tick}`,
      );
    }
  }
  if (game.ending === null) yield [game.stop()];
}

function* simulate(game: Game, { inputs, reloads, ticks }: RecordingBlock): Generator<readonly GameEvent[]> {
  for (let next = 0; ; ) {
    for (const { tick, weapons } of reloads) if (tick === game.tick) game.reloadWeapons(weapons);
    if (game.tick >= ticks || game.ending !== null) return;
    const due: Input[] = [];
    for (; inputs[next]?.tick === game.tick; next++) {
      const { tick: _, ...input } = inputs[next];
      // The same rules wrote it, and the hash tells if they did not.
      due.push(input as Input);
    }
    yield game.step(due);
  }
}

/** Flies one sortie for `--seeds`, once for each seed that it is sent. */
import { parentPort, workerData } from 'node:worker_threads';
import { loadGameData } from '../../assets/library/game-data.ts';
import type { GameEvent } from '../../sim/events.ts';
import { createGame } from '../../sim/game.ts';
import { openGameLibrary } from '../host/game-library.ts';
import { launch } from '../host/launch.ts';
import { inputsFor } from './piloting.ts';
import type { SeedResult, SeedsJob } from './seeds.ts';

const { userData, gameDir, plan, piloting, ticks } = workerData as SeedsJob;
// The command has launched this plan once already, and given the warnings.
const library = openGameLibrary(userData, gameDir, () => {});
const setup = { ...plan, sortie: launch(library, plan).sortie, data: loadGameData(library) };

function fly(seed: number): SeedResult {
  const game = createGame({ ...setup, seed });
  const scriptErrors: string[] = [];
  let events: readonly GameEvent[] = [];
  while (game.ending === null && game.tick < ticks) {
    events = game.step(inputsFor(game, piloting));
    for (const event of events) if (event.event === 'script-error') scriptErrors.push(event.text);
  }
  return { end: (game.ending === null ? game.stop() : events.at(-1)) as SeedResult['end'], scriptErrors };
}

parentPort?.on('message', (seed: number) => parentPort?.postMessage(fly(seed)));

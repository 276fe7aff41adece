import { loadGameData } from '../../assets/library/game-data.ts';
import { openLibrary } from '../../assets/library/library.ts';
import { loadSortie } from '../../assets/library/sorties.ts';
import { packagePath } from '../../assets/package-files.ts';
import { createGame } from '../../sim/game.ts';
import { TICKS_PER_SECOND } from '../../sim/math/time.ts';
import { cpuSeconds, report } from './bench.ts';

const WARM_UP_SECONDS = 30;
const ROUNDS = 5;
const MINUTE = 60;
const MEGABYTE = 2 ** 20;

const data = loadGameData(openLibrary({ starterDir: packagePath('dist/starter'), warn: console.warn }));

/** The real sortie, which never ends for a player who only watches. */
function melee(ships: number) {
  const game = createGame({
    sortie: loadSortie('melee'),
    ships,
    data,
    seed: 1,
    difficulty: 'medium',
    weapons: [],
  });
  const fight = {
    losses: 0,
    run(seconds: number): void {
      for (let tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        for (const { event } of game.step([])) if (event === 'destroyed') fight.losses++;
      }
    },
  };
  fight.run(WARM_UP_SECONDS);
  fight.losses = 0;
  return fight;
}

function heapMegabytes(): number {
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / MEGABYTE;
}

function measureSpeed(): void {
  const sizes = [
    { ships: 400, seconds: 30 },
    { ships: 4000, seconds: 6 },
  ].map((size) => ({ ...size, fight: melee(size.ships), cost: 0 }));
  // The two take turns, so that both meet the same load on the machine.
  for (let round = 0; round < ROUNDS; round++) {
    for (const size of sizes)
      size.cost += cpuSeconds(() => size.fight.run(size.seconds)) / (size.seconds * ROUNDS);
  }
  const [small, large] = sizes;
  for (const [{ ships, seconds, cost, fight }, wanted] of [
    [small, 10],
    [large, 1],
  ] as const) {
    const lossRate = (fight.losses * MINUTE) / (ships * seconds * ROUNDS);
    report({
      name: `${ships}-ship melee`,
      measured: `${(1 / cost).toFixed(1)} times real time, losing ${lossRate.toFixed(2)} of its ships a minute`,
      baseline: 'real time',
      target: `${wanted} times or better`,
      met: 1 / cost >= wanted,
    });
  }
  report({
    name: 'cost of 4000 ships',
    measured: `${(large.cost / small.cost).toFixed(1)} times`,
    baseline: `400 ships, ${(1000 * small.cost).toFixed(1)} ms a simulated second`,
    target: '13 times or less',
    met: large.cost <= 13 * small.cost,
  });
}

function measureMemory(): void {
  const fight = melee(400);
  fight.run(5 * MINUTE);
  const early = heapMegabytes();
  fight.run(55 * MINUTE);
  const late = heapMegabytes();
  report({
    name: 'memory after an hour of the 400-ship melee',
    measured: `${late.toFixed(1)} MB, with ${fight.losses} ships replaced`,
    baseline: `${early.toFixed(1)} MB after five minutes`,
    target: 'within 2 MB',
    met: late - early <= 2,
  });
}

measureSpeed();
measureMemory();

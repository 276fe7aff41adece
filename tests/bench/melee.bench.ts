import { createRequire } from 'node:module';
import { loadGameData } from '../../assets/library/game-data.ts';
import { openLibrary } from '../../assets/library/library.ts';
import { parseSortie } from '../../assets/library/sorties.ts';
import { packagePath } from '../../assets/package-files.ts';
import { decodeSave, encodeSave } from '../../electron/host/saved-game.ts';
import { createGame, restoreGame } from '../../sim/game.ts';
import { TICKS_PER_SECOND } from '../../sim/math/time.ts';
import { bestCpuSeconds, cpuSeconds, report } from './bench.ts';

const WARM_UP_SECONDS = 30;
const ROUNDS = 5;
const SAVES = 20;
const MINUTE = 60;
const MEGABYTE = 2 ** 20;

const data = loadGameData(openLibrary({ starterDir: packagePath('dist/starter'), warn: console.warn }));

/** The built-in melee's fight, which never ends for a player who only watches. */
const MELEE = {
  file: 'melee.yaml',
  text: JSON.stringify({
    title: 'Melee',
    briefing: 'Watch.',
    space: {
      melee: { ships: 2, friendly: [0, 1, 2], hostile: ['sabre', 'lagg'] },
      triggers: [
        {
          do: [
            { SetTargetable: { flight: 'player', on: false } },
            { SetInvulnerability: { flight: 'player', on: true } },
          ],
        },
      ],
    },
  }),
};
/** What the first release's frozen rules make of its data for that sortie. */
const FIRST_RELEASE_DATA = '992004ff5625a64c';

const planOf = (ships: number) => ({ sortie: MELEE, ships, seed: 1, difficulty: 'medium', weapons: [] });
const todays = (ships: number) => createGame({ ...planOf(ships), sortie: parseSortie(MELEE), data });

function firstReleases(ships: number) {
  const { openLibrary, Playback } = createRequire(import.meta.url)(packagePath('assets/frozen/rules.cjs'));
  const library = openLibrary({ starterDir: packagePath('assets/frozen/starter'), warn: console.warn });
  const recording = { rules: 1, data: FIRST_RELEASE_DATA, plan: planOf(ships), reloads: [] };
  return new Playback(library, 'melee', recording).launch.game;
}

function melee(game) {
  const fight = {
    game,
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

function measureSpeed(ships: number, seconds: number, target: string, isMet): void {
  const fights = [todays, firstReleases].map((rules) => ({ fight: melee(rules(ships)), cpu: 0 }));
  // The two take turns, so that both meet the same load on the machine.
  for (let round = 0; round < ROUNDS; round++) {
    for (const each of fights) each.cpu += cpuSeconds(() => each.fight.run(seconds));
  }
  const [now, before] = fights.map(({ fight, cpu }) => {
    const pace = (seconds * ROUNDS) / cpu;
    const lossRate = (fight.losses * MINUTE) / (ships * seconds * ROUNDS);
    return {
      pace,
      text: `${pace.toFixed(1)} times real time, losing ${lossRate.toFixed(2)} of its ships a minute`,
    };
  });
  const baseline = `the first release, ${before.text}`;
  report({
    name: `${ships}-ship melee`,
    measured: now.text,
    baseline,
    target,
    met: isMet(now.pace, before.pace),
  });
}

function measureSaving(): void {
  const { game } = melee(todays(400));
  const launched = { game, plan: planOf(400), fingerprint: '' };
  const setup = { ...launched.plan, sortie: parseSortie(MELEE), data };
  const bytes = encodeSave(launched);
  const ms = (work): number => (1000 * bestCpuSeconds(() => Array.from({ length: SAVES }, work))) / SAVES;
  const baseline = `structuredClone of the state, ${ms(() => void structuredClone(game.state)).toFixed(1)} ms`;
  for (const [name, cost] of [
    ['saving', ms(() => void encodeSave(launched))],
    ['restoring', ms(() => void restoreGame(setup, decodeSave(bytes, 'save').state))],
  ] as const) {
    const measured = `${cost.toFixed(1)} ms for ${(bytes.length / MEGABYTE).toFixed(2)} MB`;
    report({ name: `${name} 400 ships`, measured, baseline, target: 'under 5 ms', met: cost < 5 });
  }
}

function measureMemory(): void {
  const fight = melee(todays(400));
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

measureSaving();
measureSpeed(400, 30, 'no slower', (now, before) => now >= before);
measureSpeed(4000, 6, '3 times real time', (now) => now >= 3);
measureMemory();

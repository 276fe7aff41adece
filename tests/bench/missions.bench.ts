import { readMission } from '../../assets/formats/dte.ts';
import { assembleMission } from '../../assets/formats/dte-source.ts';
import { writeMission } from '../../assets/formats/dte-writer.ts';
import { openLibrary } from '../../assets/library/library.ts';
import { packagePath } from '../../assets/package-files.ts';
import { launch } from '../../electron/host/launch.ts';
import type { SortieGame } from '../../sim/game.ts';
import { TICKS_PER_SECOND } from '../../sim/math/time.ts';
import { cpuSeconds, report } from './bench.ts';

const SECONDS = 30;
const TICK_MS = 1000 / TICKS_PER_SECOND;
const COUNT = { ships: 512, groups: 256, squads: 128, triggers: 1024, parts: 256, threads: 30 };

const named = (stem, count, make) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [stem + index, make(index)]));

/** Every table is full, every ship is flown and watches for the others, and every thread is busy each tick. */
const bytes = writeMission(
  assembleMission({
    ships: named('s', COUNT.ships, (index) => ({
      group: `g${index >> 1}`,
      type: index % 2 ? 43 : 0,
      position: [(index % 23) * 12_000, 0, Math.floor(index / 23) * 12_000],
    })),
    groups: named('g', COUNT.groups, () => ({})),
    squads: named('q', COUNT.squads, (index) =>
      [0, 1, 2, 3, 4, 5].map((step) => `g${(2 * index + step) % COUNT.groups}`),
    ),
    globals: named('v', 256, () => 0),
    parts: {
      // Jumps only go forward, so a thread lasts by starting its own successor.
      ...named(
        'p',
        COUNT.parts - 1,
        (index) => `selectGlobal v${index} 1 storeSum MultiPlayerSync spawn p${index}`,
      ),
      start: [
        ...Array.from(
          { length: COUNT.groups },
          (_, index) => `$g${index} CreateFlightGroup $g${index} $FindNewTarget 1 pushNull SetAI`,
        ),
        ...Array.from({ length: COUNT.threads }, (_, index) => `spawn p${index}`),
      ].join('\n'),
    },
    triggers: Array.from({ length: COUNT.triggers }, (_, index) => ({
      subject: `s${index >> 1}`,
      condition: index % 2 ? 'ShotAt' : 'Proximity',
      operands: index % 2 ? [] : [null, 10],
      repeat: 'always',
      code: 'selectGlobal v255 1 storeSum',
    })),
  }),
);

function load() {
  const library = openLibrary({ starterDir: packagePath('dist/starter'), warn: console.warn });
  return launch(library, {
    sortie: { file: 'limits.dte', bytes },
    weapons: [],
    seed: 1,
    difficulty: 'medium',
  });
}

const loadMs = 1000 * cpuSeconds(load);
report({
  name: "loading a mission at the format's limits, cold and with its models",
  measured: `${loadMs.toFixed(0)} ms`,
  baseline: `reading its file alone, ${(1000 * cpuSeconds(() => readMission(bytes, 'limits.dte'))).toFixed(0)} ms`,
  target: 'under 1 s',
  met: loadMs < 1000,
});

const game = load().game as SortieGame;
// The same work comes round each second, so the least time for each place in the second leaves out the machine's hiccups.
const leastMs = new Array(TICKS_PER_SECOND).fill(Number.POSITIVE_INFINITY);
let scriptMs = 0;
for (const name of ['step', 'listen'] as const) {
  const run = game.script[name];
  game.script[name] = () => {
    const began = performance.now();
    run();
    scriptMs += performance.now() - began;
  };
}
const wholeMs =
  1000 *
  cpuSeconds(() => {
    while (game.tick < SECONDS * TICKS_PER_SECOND && !game.ending) {
      const [before, place] = [scriptMs, game.tick % TICKS_PER_SECOND];
      game.step([]);
      if (game.tick > TICKS_PER_SECOND) leastMs[place] = Math.min(leastMs[place], scriptMs - before);
    }
  });
const meanMs = leastMs.reduce((sum, ms) => sum + ms) / leastMs.length;
const [mean, busiest] = [meanMs, Math.max(...leastMs)].map((ms) => (100 * ms) / TICK_MS);
const threads = game.state.original.machine.threads.filter(Boolean);
report({
  name: 'its script',
  measured: `${mean.toFixed(1)} % of a ${TICK_MS} ms tick, and ${busiest.toFixed(1)} % on the busiest tick of each second, with ${threads.length} threads after ${game.tick} ticks`,
  baseline: `the whole tick, ${((100 * wholeMs) / game.tick / TICK_MS).toFixed(1)} %`,
  target: 'under 5 %',
  met: busiest < 5 && threads.length >= COUNT.threads,
});

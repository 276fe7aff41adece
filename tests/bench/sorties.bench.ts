// The autopilot flies each sortie in space over 20 seeds, on medium and the starter set.

import { installedData } from '../support/game.ts';
import { flyByAutopilot } from '../support/sweep.ts';
import { report } from './bench.ts';

const SEEDS = 20;
const CONTESTED = ['skirmish', 'escort', 'lifeguard', 'raid', 'fleet-action'];
const data = installedData();

for (const name of ['drill', 'first-flight', 'adrift', ...CONTESTED, 'melee']) {
  const flights = Array.from({ length: SEEDS }, (_, index) =>
    flyByAutopilot(name, { data, seed: index + 1 }),
  );
  const endings = new Map();
  for (const { ending } of flights) endings.set(ending, (endings.get(ending) ?? 0) + 1);
  const faults = flights.flatMap((flight, index) =>
    flight.faults.map((fault) => `seed ${index + 1}: ${fault}`),
  );
  const seconds = flights.reduce((sum, { ticks }) => sum + ticks, 0) / SEEDS / 100;
  const wins = endings.get('won') ?? 0;
  const contested = CONTESTED.includes(name);
  report({
    name: `${name} by autopilot`,
    measured: [
      ...[...endings].map(([ending, count]) => `${count} ${ending}`),
      `${seconds.toFixed(0)} s on average`,
      ...faults,
    ].join(', '),
    baseline: `${SEEDS} seeds`,
    target: `an ending, no NaN and no stuck ship${contested ? ', some won and some not' : ''}`,
    met: faults.length === 0 && (!contested || (wins > 0 && wins < SEEDS)),
  });
}

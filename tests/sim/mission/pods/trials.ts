// Ejects into scenes drawn by chance, and sets the chances that were shown beside what happened.

import { Random } from '../../../../sim/math/random.ts';
import { inBall } from '../../../../sim/mission/placing.ts';
import { FATES } from '../../../../sim/mission/types.ts';
import { antanovAt, nannyAt, podGame } from './support.ts';

const BAND_TOPS = [0.1, 0.5, 0.9, 1];

function sceneOf(random) {
  const within = (reach) =>
    Object.values(inBall(random, reach)).map((axis) => Math.round(axis + Math.sign(axis) * 6000));
  const flights = {};
  const maybe = (name, percent, flight) =>
    random.below(100) < percent && Object.assign(flights, { [name]: flight });
  maybe('nanny', 80, nannyAt(within(150_000)));
  maybe('antanov', 55, antanovAt(within(80_000)));
  maybe('sabres', 65, { type: 'sabre', count: 1 + random.below(4), at: within(50_000) });
  maybe('hunters', 30, { type: 'sabre', count: 1 + random.below(2), pods: 'hunt', at: within(50_000) });
  maybe('wing', 60, { type: 'predator', wing: true, count: 1 + random.below(3), at: within(8000) });
  return { flights, odds: [40 + random.below(60), random.below(40), random.below(20)] };
}

/** The pilot flies for two seconds at a throttle drawn by chance, ejects, and only waits. */
export function trial(seed) {
  const random = new Random(seed * 7919);
  const scene = sceneOf(random);
  const { game, seat, press, hold, run, mission } = podGame(scene, { seed });
  hold('throttle', random.below(2));
  run(200);
  const { chances } = mission();
  press('eject');
  while (!seat.outcome) game.step([]);
  return { scene, chances, fate: seat.fate };
}

/** `brier` is the mean squared error over the three fates, from 0 to 2. */
export function calibrate(count, firstSeed = 1) {
  const trials = Array.from({ length: count }, (_, index) => trial(firstSeed + index));
  const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
  const claims = trials.flatMap(({ chances, fate }) =>
    FATES.map((each) => ({ each, said: chances[each] / 100, happened: Number(each === fate) })),
  );
  const rateOf = (fate) => mean(trials.map((each) => Number(each.fate === fate)));
  const bands = BAND_TOPS.map((top, band) => {
    const inBand = claims.filter(({ said }) => said <= top && said > (BAND_TOPS[band - 1] ?? -1));
    const [said, happened] = ['said', 'happened'].map((field) => mean(inBand.map((claim) => claim[field])));
    return { count: inBand.length, said, happened };
  });
  const error = (forecast) =>
    FATES.length * mean(claims.map((claim) => (forecast(claim) - claim.happened) ** 2));
  return { trials, bands, brier: error(({ said }) => said), baseline: error(({ each }) => rateOf(each)) };
}

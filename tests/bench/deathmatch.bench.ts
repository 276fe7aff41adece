// The autopilot flies every seat of each deathmatch, on medium and the starter set.

import { loadSortie } from '../../assets/library/sorties.ts';
import { installedData, testGame } from '../support/game.ts';
import { report } from './bench.ts';

const SEEDS = 5;
const data = installedData();

for (const name of ['free-for-all', 'team-deathmatch']) {
  const sortie = loadSortie(name);
  const { seats, minutes } = sortie.space.deathmatch;
  const totals = { seconds: 0, ships: 0, podsShot: 0, podsFetched: 0, inTime: 0 };
  for (let seed = 1; seed <= SEEDS; seed++) {
    const { game, step, eventsOf } = testGame({ sortie, data, seed, seats });
    while (!game.ending) step(game.autopilot());
    totals.seconds += game.tick / 100;
    totals.ships += eventsOf('scored', { loss: 'ship' }).length;
    totals.podsShot += eventsOf('scored', { loss: 'pod' }).length;
    totals.podsFetched += eventsOf('pod-fetched').length;
    totals.inTime += Number(game.tick / 100 < 60 * minutes);
  }
  const { seconds, ships, podsShot, podsFetched, inTime } = totals;
  report({
    name: `${name} by autopilot`,
    measured: `${(seconds / SEEDS).toFixed(0)} s on average, ${ships} ships lost, ${podsShot} pods shot and ${podsFetched} fetched`,
    baseline: `${SEEDS} seeds`,
    target: 'the kill limit reached in time, and some pods shot but most fetched',
    met: inTime === SEEDS && podsShot > 0 && podsFetched > podsShot,
  });
}

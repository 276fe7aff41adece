import { Random } from '../../sim/math/random.ts';
import { TICKS_PER_SECOND } from '../../sim/math/time.ts';
import { moon } from '../sim/surface/support.ts';
import { cpuSeconds, report } from './bench.ts';

const SECONDS = 120;
const TEAMS = 200;
const TARGET_TIMES_REAL_TIME = 10;
const HOUSES = { first: 'friend', second: 'friend', third: 'enemy', fourth: 'enemy' };

/** Teams of three, all over the moon, that search without a pause. Snapshots are taken as in play. */
function search(teamCount) {
  const random = new Random(1);
  const teams = Array.from({ length: teamCount }, (_, index) => ({
    name: `team ${index}`,
    house: Object.keys(HOUSES)[index % 4],
    at: [random.next() >> 7, random.next() >> 7],
    members: ['rover', 'rover', 'rover'],
    seeksPod: false,
    script: ['goto-nearby-shroud', ['jump', 1]],
  }));
  const { ticks, all, surface, snapshot } = moon({ search: { houses: HOUSES, teams } }, { bare: false });
  const seconds = cpuSeconds(() => {
    while (surface.state.clock < SECONDS * TICKS_PER_SECOND) {
      ticks(4);
      snapshot();
    }
  });
  return { timesRealTime: SECONDS / seconds, searches: all('shroud-search').length };
}

const alone = search(1);
const crowd = search(TEAMS);
report({
  name: `${TEAMS} searching teams`,
  measured: `${crowd.timesRealTime.toFixed(1)} times real time, over ${crowd.searches} searches`,
  baseline: `${alone.timesRealTime.toFixed(0)} times with one team`,
  target: `${TARGET_TIMES_REAL_TIME} times`,
  met: crowd.timesRealTime >= TARGET_TIMES_REAL_TIME,
});

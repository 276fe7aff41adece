import { describe, expect, test } from 'vitest';
import { loadSortie } from '../../../assets/library/sorties.ts';
import { readWeaponScripts } from '../../../assets/library/weapons.ts';
import { installedData, testGame } from '../../support/game.ts';

const data = installedData();
const weapons = readWeaponScripts();

function flown(name, seed, until = ({ game }) => game.ending) {
  const flight = testGame({ sortie: loadSortie(name), data, weapons, seed });
  const inputs = [];
  while (!until(flight) && flight.game.tick < 60_000) {
    inputs.push(flight.game.autopilot());
    flight.step(inputs.at(-1));
  }
  return { ...flight, inputs };
}

describe('the lander sortie', () => {
  test('has the autopilot take off, shoot objects, and come back to land and refuel', () => {
    const { game, eventsOf, run } = flown('lander', 1, ({ trace }) => trace.at(-1)?.name === 'REFUEL');
    const { fuel } = game.snapshot().surface.pod;
    run(100);
    expect(eventsOf('object-destroyed', { by: 'bullet' }).length).toBeGreaterThan(10);
    expect([eventsOf('landed').length, eventsOf('life-lost').length]).toEqual([1, 0]);
    expect(game.snapshot().surface.pod.fuel).toBeGreaterThan(fuel + 300);
    expect(game.report().score).toBeGreaterThan(700);
  });

  test('comes to the same hash from the same actions, and to another if one differs', () => {
    const { game, inputs } = flown('lander', 2, (flight) => flight.game.tick === 1500);
    const replayed = (actions) => {
      const replay = testGame({ sortie: loadSortie('lander'), data, seed: 2 });
      for (const changes of actions) replay.step(changes);
      return replay.game.hash();
    };
    expect(replayed(inputs)).toBe(game.hash());
    expect(replayed(inputs.with(1490, [{ action: 'yaw', value: 0.97 }]))).not.toBe(game.hash());
  });
});

describe('the downed pilot', () => {
  const byEnding = new Map();
  let seed = 0;

  /** Flies the seeds in turn, each once, until one has ended this way. */
  function endingIn(ending) {
    while (seed < 30 && !byEnding.has(ending)) {
      const flight = flown('downed-pilot', ++seed);
      if (!byEnding.has(flight.game.ending)) byEnding.set(flight.game.ending, flight);
    }
    return byEnding.get(ending);
  }

  test.each([
    ['rescued', 0x18, 'nanpkup'],
    ['captured', 0x46, 'antpkup'],
  ])(
    'is %s within seeds 1 to 30, by the same Scoop Up as in space',
    { timeout: 120_000 },
    (ending, ship, line) => {
      const { game, eventsOf } = endingIn(ending);
      const [found] = eventsOf('found');
      expect(eventsOf('spawn').at(-1)).toMatchObject({ type: ship, tick: found.tick });
      expect(eventsOf('order', { order: 'scoop-up' }).at(-1).stage).toBe(8);
      expect(eventsOf('radio').some((radio) => radio.line.startsWith(line))).toBe(true);
      expect(eventsOf('end')[0].tick - found.tick).toBe(1200);
      expect(game.tick).toBeGreaterThan(3 * 60 * 100);
      expect(game.tick).toBeLessThan(8 * 60 * 100);
    },
  );

  test('is killed within seeds 1 to 30', { timeout: 120_000 }, () => {
    expect(endingIn('killed').eventsOf('life-lost')).toHaveLength(1);
  });

  test("leaves every team's search and the pod's hops in the report", { timeout: 120_000 }, () => {
    const { game, eventsOf } = endingIn('rescued');
    const { teams, pod } = game.report().search;
    expect(teams.map(({ team }) => team)).toHaveLength(
      loadSortie('downed-pilot').surface.search.teams.length,
    );
    expect(teams.flatMap(({ cells }) => cells)).toHaveLength(eventsOf('shroud-search').length);
    expect(pod.stops).toHaveLength(eventsOf('set-down').length + eventsOf('landed').length);
    expect(pod.trail.length).toBeGreaterThan(20);
  });
});

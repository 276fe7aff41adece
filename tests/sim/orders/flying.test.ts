import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { strike } from '../../../sim/combat/damage.ts';
import { fromAngles, mat3 } from '../../../sim/math/matrix.ts';
import { distance, fromTriple, vec3 } from '../../../sim/math/vector.ts';
import { Fight } from '../../../sim/orders/fight.ts';
import { FlyTo } from '../../../sim/orders/fly-to.ts';
import { Formation } from '../../../sim/orders/formation.ts';
import { Idle } from '../../../sim/orders/idle.ts';
import type { SpaceObject } from '../../../sim/world/space-object.ts';
import { TYPE, testSpace } from '../../support/space.ts';

const foeOf = ({ orders: { current } }: SpaceObject) => (current instanceof Fight ? current.target : null);

describe('flying to a point', () => {
  test.each([TYPE.fighter, TYPE.nanny])('type %d arrives from anywhere, and never orbits', (type) => {
    const coordinate = fc.integer({ min: -12_000, max: 12_000 });
    fc.assert(
      fc.property(fc.tuple(coordinate, coordinate, coordinate), (point) => {
        const { world, runUntil } = testSpace();
        const ship = world.spawn({ type });
        ship.velocity.z = ship.cruiseSpeed;
        ship.orders.push(new FlyTo(ship, [fromTriple(point)]));
        expect(runUntil(() => ship.orders.current === null, 4000)).toBe(true);
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  test.each([TYPE.rock, TYPE.nanny, TYPE.fighter])(
    'a pilot goes round a type %d that lies dead ahead',
    (type) => {
      const { world, runUntil, eventsOf } = testSpace();
      world.spawn({ type, position: vec3(0, 0, 25_000) });
      const ship = world.spawn({ type: TYPE.fighter });
      ship.orders.push(new FlyTo(ship, [vec3(0, 0, 50_000)]));
      expect(runUntil(() => ship.orders.current === null, 1500)).toBe(true);
      expect(eventsOf('collision')).toEqual([]);
    },
  );

  test('a route takes in its points in turn', () => {
    const { world, runUntil } = testSpace();
    const ship = world.spawn({ type: TYPE.fighter });
    const route = [vec3(20_000), vec3(0, 0, 20_000)];
    ship.orders.push(new FlyTo(ship, route));
    for (const point of route) {
      expect(runUntil(() => distance(ship.position, point) < 3000, 1500)).toBe(true);
    }
  });

  test('a fighter turns on one that has done 0.7 of its armour in damage, and an idle one never does', () => {
    const { world, run } = testSpace();
    const [ship, idler] = [0, 5000].map((x) => world.spawn({ type: TYPE.fighter, position: vec3(x) }));
    const enemy = world.spawn({ type: TYPE.sabre, position: vec3(0, 0, -20_000) });
    ship.orders.push(new FlyTo(ship, [vec3(0, 0, 1e6)]));
    idler.orders.push(new Idle(idler));
    const foes = [1, 2].map(() => {
      for (const victim of [ship, idler])
        strike(victim, enemy.position, { shieldDamage: 25, hullDamage: 25 }, 'shot', enemy);
      run(4);
      return foeOf(ship)?.slot;
    });
    expect(foes).toEqual([undefined, enemy.slot]);
    expect(foeOf(idler)).toBeNull();
  });
});

describe('wingmen', () => {
  function withWing() {
    const space = testSpace();
    const { world } = space;
    const player = world.spawn({ type: TYPE.fighter, player: true });
    const wing = [0, 1, 2].map((place) => {
      const position = vec3(9000 - 7000 * place, 4000, -15_000);
      const ship = world.spawn({
        type: TYPE.fighter,
        wingman: true,
        position,
        orientation: fromAngles(mat3(), 0, place, 2),
      });
      ship.orders.push(new Formation(ship, player, { place }));
      return ship;
    });
    const enemyAt = (z: number) => world.spawn({ type: TYPE.sabre, position: vec3(0, -9000, z) });
    return { ...space, player, wing, enemyAt };
  }

  test('hold their places either side of the leader, after a turn too', () => {
    const { player, wing, press, hold, run, eventsOf } = withWing();
    press('full-throttle');
    run(1000);
    hold('pitch', 1);
    run(100);
    hold('pitch', 0);
    run(1500);
    const out = 2 * player.radius + 1500;
    [-out, out, -out - 3000].forEach((x, place) => {
      expect(
        distance(wing[place].position, player.toWorld(vec3(), vec3(x, 0, -0.4 * Math.abs(x)))),
      ).toBeLessThan(1500);
    });
    expect(eventsOf('collision')).toEqual([]);
  });

  test('leave formation for an enemy near the leader, and come back afterwards', () => {
    const { world, wing, enemyAt, run } = withWing();
    const enemy = enemyAt(25_000);
    run(100);
    expect(wing.map(foeOf)).toEqual([enemy, enemy, enemy]);
    world.retire(enemy);
    run(4);
    expect(wing.map((ship) => ship.orders.current?.name)).toEqual(['formation', 'formation', 'formation']);
  });

  test("ATTACK MY TARGET sends them at the player's target, and never at a friend", () => {
    const { wing, enemyAt, press, eventsOf } = withWing();
    const enemy = enemyAt(90_000);
    press('nearest-friend');
    press('attack-my-target');
    press('nearest-enemy');
    press('attack-my-target');
    expect(eventsOf('wing-command').map(({ obeyed }) => obeyed)).toEqual([[], [1, 2, 3]]);
    expect(wing.every((ship) => foeOf(ship) === enemy)).toBe(true);
  });

  test('BACK OFF keeps them out of the fight for thirty seconds', () => {
    const { wing, enemyAt, press, run } = withWing();
    enemyAt(25_000);
    run(100);
    press('back-off');
    run(2900);
    expect(wing.some(foeOf)).toBe(false);
    run(300);
    expect(wing.every(foeOf)).toBe(true);
  });

  test('HELP ME sends them at whoever is attacking the player', () => {
    const { player, wing, enemyAt, press } = withWing();
    enemyAt(10_000);
    const attacker = enemyAt(60_000);
    attacker.orders.push(new Fight(attacker, player));
    press('help-me');
    expect(wing.every((ship) => foeOf(ship) === attacker)).toBe(true);
  });
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { strike } from '../../../sim/combat/damage.ts';
import { fromAngles, mat3 } from '../../../sim/math/matrix.ts';
import { distance, fromTriple, vec3 } from '../../../sim/math/vector.ts';
import { FIGHT, fight } from '../../../sim/orders/fight.ts';
import { flyTo } from '../../../sim/orders/fly-to.ts';
import { formation } from '../../../sim/orders/formation.ts';
import { IDLE } from '../../../sim/orders/idle.ts';
import { retire } from '../../../sim/orders/retire.ts';
import { currentOrder, newOrder, orderOfKind, pushOrder } from '../../../sim/orders/stack.ts';
import { toWorld } from '../../../sim/world/body.ts';
import type { SpaceObject } from '../../../sim/world/space-object.ts';
import { designOf } from '../../../sim/world/world.ts';
import { spawn, TYPE, testSpace } from '../../support/space.ts';

const foeOf = (ship: SpaceObject) => orderOfKind(ship, FIGHT)?.target;

describe('flying to a point', () => {
  test.each([TYPE.fighter, TYPE.nanny])('type %d arrives from anywhere, and never orbits', (type) => {
    const coordinate = fc.integer({ min: -12_000, max: 12_000 });
    fc.assert(
      fc.property(fc.tuple(coordinate, coordinate, coordinate), (point) => {
        const { world, runUntil } = testSpace();
        const ship = spawn(world, { type });
        ship.body.velocity.z = designOf(world, ship).stats.maxSpeed;
        pushOrder(world, ship, flyTo([fromTriple(point)]));
        expect(runUntil(() => ship.orders.length === 0, 4000)).toBe(true);
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  test.each([TYPE.rock, TYPE.nanny, TYPE.fighter])(
    'a pilot goes round a type %d that lies dead ahead',
    (type) => {
      const { world, runUntil, eventsOf } = testSpace();
      spawn(world, { type, position: vec3(0, 0, 25_000) });
      const ship = spawn(world, { type: TYPE.fighter });
      pushOrder(world, ship, flyTo([vec3(0, 0, 50_000)]));
      expect(runUntil(() => ship.orders.length === 0, 1500)).toBe(true);
      expect(eventsOf('collision')).toEqual([]);
    },
  );

  test('a route takes in its points in turn', () => {
    const { world, runUntil } = testSpace();
    const ship = spawn(world, { type: TYPE.fighter });
    const route = [vec3(20_000), vec3(0, 0, 20_000)];
    pushOrder(world, ship, flyTo(route));
    for (const point of route) {
      expect(runUntil(() => distance(ship.body.position, point) < 3000, 1500)).toBe(true);
    }
  });

  test('a fighter turns on one that has done 0.7 of its armour in damage, and an idle one never does', () => {
    const { world, run } = testSpace();
    const [ship, idler] = [0, 5000].map((x) => spawn(world, { type: TYPE.fighter, position: vec3(x) }));
    const enemy = spawn(world, { type: TYPE.sabre, position: vec3(0, 0, -20_000) });
    pushOrder(world, ship, flyTo([vec3(0, 0, 1e6)]));
    pushOrder(world, idler, newOrder(IDLE));
    const foes = [1, 2].map(() => {
      for (const victim of [ship, idler])
        strike(world, victim, enemy.body.position, { shieldDamage: 25, hullDamage: 25 }, 'shot', enemy.id);
      run(4);
      return foeOf(ship);
    });
    expect(foes).toEqual([undefined, enemy.id]);
    expect(foeOf(idler)).toBeUndefined();
  });
});

describe('wingmen', () => {
  function withWing() {
    const space = testSpace();
    const { world } = space;
    const player = spawn(world, { type: TYPE.fighter, seat: 0 });
    const wing = [0, 1, 2].map((place) => {
      const position = vec3(9000 - 7000 * place, 4000, -15_000);
      const ship = spawn(world, {
        type: TYPE.fighter,
        wingman: true,
        position,
        orientation: fromAngles(mat3(), 0, place, 2),
      });
      pushOrder(world, ship, formation(player, place));
      return ship;
    });
    const enemyAt = (z: number) => spawn(world, { type: TYPE.sabre, position: vec3(0, -9000, z) });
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
    const out = 2 * player.body.radius + 1500;
    [-out, out, -out - 3000].forEach((x, place) => {
      expect(
        distance(wing[place].body.position, toWorld(vec3(), player.body, vec3(x, 0, -0.4 * Math.abs(x)))),
      ).toBeLessThan(1500);
    });
    expect(eventsOf('collision')).toEqual([]);
  });

  test('leave formation for an enemy near the leader, and come back afterwards', () => {
    const { world, wing, enemyAt, run } = withWing();
    const enemy = enemyAt(25_000);
    run(100);
    expect(wing.map(foeOf)).toEqual([enemy.id, enemy.id, enemy.id]);
    retire(world, enemy);
    run(4);
    expect(wing.map((ship) => currentOrder(ship)?.name)).toEqual(['formation', 'formation', 'formation']);
  });

  test("ATTACK MY TARGET sends them at the player's target, and never at a friend", () => {
    const { wing, enemyAt, press, eventsOf } = withWing();
    const enemy = enemyAt(90_000);
    press('nearest-friend');
    press('attack-my-target');
    press('nearest-enemy');
    press('attack-my-target');
    expect(eventsOf('wing-command').map(({ obeyed }) => obeyed)).toEqual([[], [1, 2, 3]]);
    expect(wing.every((ship) => foeOf(ship) === enemy.id)).toBe(true);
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
    const { world, player, wing, enemyAt, press } = withWing();
    enemyAt(10_000);
    const attacker = enemyAt(60_000);
    pushOrder(world, attacker, fight(world, attacker, player));
    press('help-me');
    expect(wing.every((ship) => foeOf(ship) === attacker.id)).toBe(true);
  });
});

import { expect, test } from 'vitest';
import { strike } from '../../../sim/combat/damage.ts';
import { vec3 } from '../../../sim/math/vector.ts';
import { Fight } from '../../../sim/orders/fight.ts';
import { FindTarget } from '../../../sim/orders/find-target.ts';
import type { World } from '../../../sim/world/world.ts';
import { TYPE, testSpace } from '../../support/space.ts';

const ROOKIE = 0;
const ACE = 2;

function wingOf(world: World, type: number, z: number, size: number, pilot = 1) {
  return Array.from({ length: size }, (_, index) => {
    const ship = world.spawn({ type, pilot, position: vec3(4000 * index, 0, z) });
    ship.orders.push(new FindTarget(ship));
    return ship;
  });
}

test('a pilot pursues a fleeing ship, leads it and shoots it down', () => {
  const { world, runUntil } = testSpace();
  const prey = world.spawn({ type: TYPE.fighter, position: vec3(-10_000, 0, 25_000) });
  prey.motion = 'none';
  prey.velocity.x = 250;
  wingOf(world, TYPE.sabre, 0, 1)[0].racks = [];
  expect(runUntil(() => prey.exploding, 3000)).toBe(true);
});

test('a pilot who is hit evades, and then comes back to the attack', () => {
  const { world, run, runUntil } = testSpace();
  const enemy = world.spawn({ type: TYPE.fighter, position: vec3(0, 0, 90_000) });
  const [ship] = wingOf(world, TYPE.sabre, 0, 1);
  run(9);
  strike(ship, vec3(), { shieldDamage: 1, hullDamage: 1 }, 'shot', enemy);
  run(4);
  expect(ship.orders.current?.stage).toBe('evade');
  expect(runUntil(() => ship.orders.current?.stage === 'pursue', 250)).toBe(true);
});

test('a pilot locks on and launches, and an ace answers with countermeasures', () => {
  const { world, runUntil } = testSpace();
  const ships = [wingOf(world, TYPE.sabre, 0, 1, ACE)[0], wingOf(world, TYPE.fighter, 70_000, 1, ACE)[0]];
  for (const ship of ships) ship.frozen = true;
  expect(runUntil(() => world.missiles.flying.length > 0, 3000)).toBe(true);
  expect(runUntil(() => ships[1].countermeasures < 29, 200)).toBe(true);
});

test('a friend holds fire while the player is in the way', () => {
  const shotsWithPlayerAt = (x: number) => {
    const { world, run } = testSpace();
    world.spawn({ type: TYPE.fighter, player: true, position: vec3(x, 0, 8000) });
    world.spawn({ type: TYPE.sabre, position: vec3(0, 0, 16_000) });
    wingOf(world, TYPE.fighter, 0, 1)[0].frozen = true;
    run(200);
    return world.shots.fired;
  };
  expect(shotsWithPlayerAt(900)).toBe(0);
  expect(shotsWithPlayerAt(5000)).toBeGreaterThan(0);
});

test('a pilot makes runs on a large hull until it is destroyed, without touching it', () => {
  const { world, runUntil, eventsOf } = testSpace();
  const hull = world.spawn({ type: TYPE.nanny, position: vec3(5000, 0, 40_000) });
  wingOf(world, TYPE.sabre, 0, 1)[0].racks = [];
  expect(runUntil(() => hull.exploding, 20_000)).toBe(true);
  expect(eventsOf('collision')).toEqual([]);
});

test('a wing spreads itself over its enemies', () => {
  const { world, run } = testSpace();
  const enemies = [0, 4000, 8000].map((x) =>
    world.spawn({ type: TYPE.fighter, position: vec3(x, 0, 60_000) }),
  );
  wingOf(world, TYPE.sabre, 0, 3);
  run(4);
  expect(enemies.map((enemy) => enemy.attackers)).toEqual([1, 1, 1]);
});

test('a pilot told whom to attack passes nearer enemies by, and stops once those are gone', () => {
  const { world, run } = testSpace();
  const [, far] = [9000, 90_000].map((z) => world.spawn({ type: TYPE.fighter, position: vec3(0, 0, z) }));
  const ship = world.spawn({ type: TYPE.sabre });
  ship.orders.push(new FindTarget(ship, [far]));
  run(4);
  expect(ship.orders.current instanceof Fight && ship.orders.current.target === far).toBe(true);
  world.retire(far);
  run(8);
  expect(ship.orders.current).toBeNull();
});

test('every dogfight resolves, with no NaN, and aces beat rookies', () => {
  let aceWins = 0;
  for (let seed = 0; seed < 12; seed++) {
    const { world, runUntil } = testSpace({ seed });
    const sides = [wingOf(world, TYPE.fighter, 0, 3, ACE), wingOf(world, TYPE.sabre, 50_000, 3, ROOKIE)];
    const beaten = (side: number) => sides[side].every((ship) => !ship.active);
    expect(runUntil(() => beaten(0) || beaten(1), 30_000)).toBe(true);
    for (const { position, orientation } of sides.flat()) {
      expect([...Object.values(position), ...orientation].every(Number.isFinite)).toBe(true);
    }
    if (beaten(1)) aceWins++;
  }
  expect(aceWins).toBeGreaterThanOrEqual(10);
});

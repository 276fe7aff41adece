import { expect, test } from 'vitest';
import { strike } from '../../../sim/combat/damage.ts';
import { vec3 } from '../../../sim/math/vector.ts';
import { FIGHT } from '../../../sim/orders/fight.ts';
import { findTarget } from '../../../sim/orders/find-target.ts';
import { retire } from '../../../sim/orders/retire.ts';
import { currentOrder, orderOfKind, pushOrder } from '../../../sim/orders/stack.ts';
import { isActive } from '../../../sim/world/space-object.ts';
import type { World } from '../../../sim/world/world.ts';
import { spawn, TYPE, testSpace } from '../../support/space.ts';

function wingOf(world: World, type: number, z: number, size: number, pilot = 'regular') {
  return Array.from({ length: size }, (_, index) => {
    const ship = spawn(world, { type, pilot, position: vec3(4000 * index, 0, z) });
    pushOrder(world, ship, findTarget());
    return ship;
  });
}

test('a pilot pursues a fleeing ship, leads it and shoots it down', () => {
  const { world, runUntil } = testSpace();
  const prey = spawn(world, { type: TYPE.fighter, position: vec3(-10_000, 0, 25_000) });
  prey.body.motion = 'none';
  prey.body.velocity.x = 250;
  wingOf(world, TYPE.sabre, 0, 1)[0].arms.racks.length = 0;
  expect(runUntil(() => prey.status.exploding, 3000)).toBe(true);
});

test('a pilot who is hit evades, and then comes back to the attack', () => {
  const { world, run, runUntil } = testSpace();
  const enemy = spawn(world, { type: TYPE.fighter, position: vec3(0, 0, 90_000) });
  const [ship] = wingOf(world, TYPE.sabre, 0, 1);
  run(9);
  strike(world, ship, vec3(), { shieldDamage: 1, hullDamage: 1 }, 'shot', enemy.id);
  run(4);
  expect(currentOrder(ship)?.stage).toBe('evade');
  expect(runUntil(() => currentOrder(ship)?.stage === 'pursue', 250)).toBe(true);
});

test('a pilot locks on and launches, and an ace answers with countermeasures', () => {
  const { world, runUntil } = testSpace();
  const ships = [wingOf(world, TYPE.sabre, 0, 1, 'ace')[0], wingOf(world, TYPE.fighter, 70_000, 1, 'ace')[0]];
  for (const ship of ships) ship.body.frozen = true;
  expect(runUntil(() => world.state.ordnance.missiles.length > 0, 3000)).toBe(true);
  expect(runUntil(() => ships[1].arms.countermeasures < 29, 200)).toBe(true);
});

test('a friend holds fire while the player is in the way', () => {
  const shotsWithPlayerAt = (x: number) => {
    const { world, run } = testSpace();
    spawn(world, { type: TYPE.fighter, seat: 0, position: vec3(x, 0, 8000) });
    spawn(world, { type: TYPE.sabre, position: vec3(0, 0, 16_000) });
    wingOf(world, TYPE.fighter, 0, 1)[0].body.frozen = true;
    run(200);
    return world.state.ordnance.shots.fired;
  };
  expect(shotsWithPlayerAt(900)).toBe(0);
  expect(shotsWithPlayerAt(5000)).toBeGreaterThan(0);
});

test('a pilot makes runs on a large hull until it is destroyed, without touching it', () => {
  const { world, runUntil, eventsOf } = testSpace();
  const hull = spawn(world, { type: TYPE.nanny, position: vec3(5000, 0, 40_000) });
  wingOf(world, TYPE.sabre, 0, 1)[0].arms.racks.length = 0;
  expect(runUntil(() => hull.status.exploding, 20_000)).toBe(true);
  expect(eventsOf('collision')).toEqual([]);
});

test('a wing spreads itself over its enemies', () => {
  const { world, run } = testSpace();
  const enemies = [0, 4000, 8000].map((x) =>
    spawn(world, { type: TYPE.fighter, position: vec3(x, 0, 60_000) }),
  );
  wingOf(world, TYPE.sabre, 0, 3);
  run(4);
  expect(enemies.map((enemy) => enemy.defences.attackers)).toEqual([1, 1, 1]);
});

test('a pilot told whom to attack passes nearer enemies by, and stops once those are gone', () => {
  const { world, run } = testSpace();
  const [, far] = [9000, 90_000].map((z) =>
    spawn(world, { type: TYPE.fighter, position: vec3(0, 0, z), flight: `at-${z}` }),
  );
  const ship = spawn(world, { type: TYPE.sabre });
  pushOrder(world, ship, findTarget('at-90000'));
  run(4);
  expect(orderOfKind(ship, FIGHT)?.target).toBe(far.id);
  retire(world, far);
  run(8);
  expect(ship.orders).toEqual([]);
});

test('every dogfight resolves, with no NaN, and aces beat rookies', () => {
  let aceWins = 0;
  for (let seed = 0; seed < 12; seed++) {
    const { world, runUntil } = testSpace({ seed });
    const sides = [wingOf(world, TYPE.fighter, 0, 3, 'ace'), wingOf(world, TYPE.sabre, 50_000, 3, 'rookie')];
    const beaten = (side: number) => sides[side].every((ship) => !isActive(ship));
    expect(runUntil(() => beaten(0) || beaten(1), 30_000)).toBe(true);
    for (const { position, orientation } of sides.flat().map(({ body }) => body)) {
      expect([...Object.values(position), ...orientation].every(Number.isFinite)).toBe(true);
    }
    if (beaten(1)) aceWins++;
  }
  expect(aceWins).toBeGreaterThanOrEqual(10);
});

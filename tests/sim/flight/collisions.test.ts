import { expect, test } from 'vitest';
import { segmentMeetsHull } from '../../../sim/flight/hull-tests.ts';
import { fromAngles, mat3 } from '../../../sim/math/matrix.ts';
import { distance, type Vec3, vec3 } from '../../../sim/math/vector.ts';
import { Quadrant, ShipClass, Side } from '../../../sim/world/types.ts';
import type { World } from '../../../sim/world/world.ts';
import { boxData, boxPart, fighter, spawn, TYPE, tender, testSpace } from '../../support/space.ts';

function coasting(world: World, position: Vec3, speed: number, type: number = TYPE.fighter) {
  const ship = spawn(world, { type, position });
  ship.body.motion = 'none';
  ship.body.velocity.z = speed;
  return ship;
}

test('two ships bounce as spheres, and each takes a tenth of the impulse on the side struck', () => {
  const { world, runUntil, eventsOf } = testSpace();
  const first = coasting(world, vec3(), 200);
  const second = coasting(world, vec3(0, 0, 5000), 0);
  runUntil(() => eventsOf('collision').length > 0, 200);
  expect([first.body.velocity.z, second.body.velocity.z]).toEqual([0, 200]);
  expect(distance(first.body.position, second.body.position)).toBeGreaterThan(2 * first.body.radius);
  expect(first.defences.shields[Quadrant.fore]).toBeCloseTo(59 - 20);
  expect(second.defences.shields[Quadrant.aft]).toBeCloseTo(59 - 20);
});

test('objects that pass through each other do not collide', () => {
  const { world, run, eventsOf } = testSpace();
  coasting(world, vec3(), 200).body.passesThrough = coasting(world, vec3(0, 0, 5000), 0).id;
  run(200);
  expect(eventsOf('collision')).toEqual([]);
});

test('a rock stays where it is when struck', () => {
  const { world, run } = testSpace();
  const ship = coasting(world, vec3(), 200);
  const rock = spawn(world, { type: TYPE.rock, position: vec3(0, 0, 9000) });
  run(200);
  expect(ship.body.velocity.z).toBeCloseTo(-200);
  expect(rock.body.position).toEqual(vec3(0, 0, 9000));
});

test("a ship flies through a large hull's sphere, and bounces off its faces", () => {
  const { world, run, eventsOf } = testSpace();
  const sideways = fromAngles(mat3(), 0, Math.PI / 2, 0);
  const hull = spawn(world, { type: TYPE.nanny, position: vec3(0, 0, 9000), orientation: sideways });
  const above = coasting(world, vec3(0, -1800, 0), 200);
  const level = coasting(world, vec3(2000, 0, 0), 200);
  run(400);
  expect(hull.body.radius).toBeGreaterThan(1800);
  expect(above.body.velocity.z).toBe(200);
  expect(level.body.velocity.z).toBeCloseTo(-200);
  expect(eventsOf('collision')).toHaveLength(1);
  expect(eventsOf('collision')[0].position[2]).toBeCloseTo(7500);
});

test('two ships made in one place part without a NaN', () => {
  const { world, run } = testSpace();
  const [first, second] = [0, 0].map((speed) => coasting(world, vec3(), speed));
  run(8);
  expect(distance(first.body.position, second.body.position)).toBeGreaterThan(2 * first.body.radius);
});

test.each([ShipClass.torpedo, ShipClass.mine])(
  'a weapon of class %d goes off against a fighter',
  (weaponClass) => {
    const { world, run } = testSpace({
      data: boxData([{ ...fighter(9, Side.hostile), class: weaponClass }]),
    });
    const weapon = coasting(world, vec3(), 200, 9);
    const victim = coasting(world, vec3(0, 0, 5000), 0);
    run(100);
    expect(weapon.status.gone).toBe(true);
    expect(victim.status.exploding).toBe(true);
  },
);

test('a ship too fast for its size still never ends up inside a large hull', () => {
  for (let start = 0; start < 2000; start += 250) {
    const { world, run } = testSpace();
    spawn(world, { type: TYPE.nanny, position: vec3(0, 0, 12_000) });
    const ship = coasting(world, vec3(0, 0, start), 2000);
    ship.defences.invulnerability = 'full';
    run(40);
    expect(ship.body.position.z).toBeLessThan(9000);
  }
});

test('a collision tree is followed to a box that is stored before its parent', () => {
  const part = boxPart('Hull', [0, 0, 0], [100, 100, 100]);
  const [leaf] = part.collisionTree;
  const over = (child) => ({ ...leaf, faces: [], children: [child, -1] });
  const ship = tender(TYPE.nanny, Side.friendly, 'Nanny');
  const model = { ...ship.model, parts: [{ ...part, collisionTree: [over(2), leaf, over(1)] }] };
  const { world } = testSpace({ data: boxData([{ ...ship, model }]) });
  const hull = spawn(world, { type: TYPE.nanny });
  expect(segmentMeetsHull(world, hull, vec3(0, 0, -200), vec3(0, 0, 200))).toBe(0.5);
});

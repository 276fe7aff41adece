import { expect, test } from 'vitest';
import { vec3 } from '../../../sim/math/vector.ts';
import { explode } from '../../../sim/orders/explode.ts';
import { FindTarget } from '../../../sim/orders/find-target.ts';
import { TYPE, testSpace } from '../../support/space.ts';

const FAR = 1e6;

/** The player, and a row of idle ships far away. */
function crowd(ships: number) {
  const space = testSpace();
  space.world.spawn({ type: TYPE.fighter, player: true });
  for (let index = 1; index < ships; index++)
    space.world.spawn({ type: TYPE.rock, position: vec3(20_000 * index, FAR) });
  return space;
}

test("in a fight of the original's size, every pilot acts on every move", () => {
  const { world, run } = crowd(400);
  run(20);
  expect(new Set(world.objects().map((object) => object.stride))).toEqual(new Set([1]));
});

test('in a crowd, only those far from the player take longer turns, and they fly as far', () => {
  const { world, run } = crowd(1700);
  const [near, far] = [9000, -FAR].map((y) =>
    Object.assign(world.spawn({ type: TYPE.sabre, position: vec3(0, y) }), { throttle: 1 }),
  );
  run(200);
  expect([near.stride, far.stride]).toEqual([1, 3]);
  expect(far.position.z / near.position.z).toBeCloseTo(1, 1);
});

test('in a crowd, a distant pilot still shoots down an enemy, which explodes on time', () => {
  const { world, run, runUntil } = crowd(1700);
  const hunter = world.spawn({ type: TYPE.sabre, position: vec3(0, -FAR) });
  const prey = world.spawn({ type: TYPE.fighter, position: vec3(9000, -FAR, 20_000) });
  hunter.orders.push(new FindTarget(hunter, [prey]));
  expect(runUntil(() => prey.exploding, 1500)).toBe(true);
  explode(hunter, { style: 'halt' });
  run(1);
  expect(hunter.gone).toBe(true);
});

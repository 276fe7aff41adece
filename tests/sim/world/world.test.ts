import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hashOf } from '../../../sim/math/hash.ts';
import { distance, fromTriple, vec3 } from '../../../sim/math/vector.ts';
import { findTarget } from '../../../sim/orders/find-target.ts';
import { retire } from '../../../sim/orders/retire.ts';
import { pushOrder } from '../../../sim/orders/stack.ts';
import { spaceSnapshotTaker } from '../../../sim/space/take-snapshot.ts';
import { teleport } from '../../../sim/world/body.ts';
import { measureSpheres } from '../../../sim/world/grid.ts';
import { SnapshotFlag } from '../../../sim/world/snapshot.ts';
import { canBeAimedAt } from '../../../sim/world/space-object.ts';
import { hasRoom } from '../../../sim/world/spawn.ts';
import { MAX_OBJECTS } from '../../../sim/world/types.ts';
import { findObject, objectsOf } from '../../../sim/world/world.ts';
import { spawn, TYPE, testSpace } from '../../support/space.ts';

describe('the world', () => {
  test('the first slots are kept for the seats', () => {
    const { world } = testSpace({ seats: 3 });
    expect(spawn(world, { type: TYPE.sabre }).slot).toBe(3);
    expect(spawn(world, { type: TYPE.fighter, seat: 2 }).slot).toBe(2);
  });

  test('a reused slot is never mistaken for its last occupant', () => {
    const { world } = testSpace();
    const first = spawn(world, { type: TYPE.sabre });
    retire(world, first);
    const second = spawn(world, { type: TYPE.sabre });
    expect(second.slot).toBe(first.slot);
    expect([findObject(world, first.id), findObject(world, second.id)]).toEqual([null, second]);
    expect([canBeAimedAt(first), canBeAimedAt(second)]).toEqual([false, true]);
  });

  test('a rock carries no guns and no cloak', () => {
    expect(spawn(testSpace().world, { type: TYPE.rock })).toMatchObject({ arms: null, cloak: null });
  });

  test('a full world says so, and refuses another object', () => {
    const { world } = testSpace();
    while (hasRoom(world)) spawn(world, { type: TYPE.sabre });
    expect(world.state.objects).toHaveLength(MAX_OBJECTS);
    expect(() => spawn(world, { type: TYPE.sabre })).toThrow(/no slot is free/);
  });

  test('the same seed gives the same fight, whether or not snapshots are taken', () => {
    const hashAfter = (seed: number, watch: boolean) => {
      const { world, run } = testSpace({ seed });
      spawn(world, { type: TYPE.fighter, seat: 0 });
      for (let index = 1; index < 9; index++) {
        const ship = spawn(world, {
          type: index % 2 ? TYPE.sabre : TYPE.fighter,
          position: vec3(5000 * index),
        });
        pushOrder(world, ship, findTarget());
      }
      for (let second = 0; second < 20; second++) {
        run(100);
        if (watch) spaceSnapshotTaker(world)(world.seats[0]);
      }
      return hashOf(world.state);
    };
    expect(hashAfter(1, true)).toBe(hashAfter(1, false));
    expect(hashAfter(2, false)).not.toBe(hashAfter(1, false));
  });

  test('the grid finds exactly what a search of every object finds', () => {
    const coordinate = fc.integer({ min: -60_000, max: 60_000 });
    const place = fc.tuple(coordinate, coordinate, coordinate).map(fromTriple);
    const reach = fc.integer({ min: 1, max: 45_000 });
    fc.assert(
      fc.property(
        fc.array(fc.tuple(place, reach), { maxLength: 40 }),
        place,
        reach,
        (spheres, centre, range) => {
          const { world } = testSpace();
          for (const [position, radius] of spheres)
            spawn(world, { type: TYPE.sabre, position }).body.radius = radius;
          world.grid.build(measureSpheres(world.state.objects, new Float64Array(0)));
          const found = world.grid.found.subarray(0, world.grid.search(centre, range)).sort();
          const near = objectsOf(world).filter(
            (object) => distance(object.body.position, centre) <= object.body.radius + range,
          );
          expect([...found]).toEqual(near.map(({ slot }) => slot));
        },
      ),
      { seed: 1, numRuns: 60 },
    );
  });
});

describe('a snapshot', () => {
  test.each([0, 1, 2, 3])('flags a teleport %d ticks after a move in exactly one snapshot', (ticks) => {
    const { world, run } = testSpace();
    const ship = spawn(world, { type: TYPE.sabre });
    run(9 + ticks);
    teleport(ship.body, world.tick, vec3(0, -1e7, 0));
    const flagged = [4 - ticks, 4].map((wait) => {
      run(wait);
      return (spaceSnapshotTaker(world)(world.seats[0]).objects.flags[0] & SnapshotFlag.teleported) !== 0;
    });
    expect(flagged).toEqual([true, false]);
  });

  test("holds the player's status, the target's and the lead point", () => {
    const { world, run, press } = testSpace();
    spawn(world, { type: TYPE.fighter, seat: 0 });
    spawn(world, { type: TYPE.fighter, wingman: true, callsign: 'Wren', position: vec3(-5000) });
    const enemy = spawn(world, { type: TYPE.sabre, position: vec3(0, 0, 15_000) });
    enemy.body.motion = 'none';
    enemy.body.velocity.x = 100;
    press('nearest-enemy');
    press('fire');
    run(7);
    const { player, shots, objects } = structuredClone(spaceSnapshotTaker(world)(world.seats[0]));
    expect([objects.count, shots.count]).toEqual([3, 2]);
    expect(player).toMatchObject({
      shields: [1, 1, 1, 1],
      missiles: [{ count: 3, selected: true }],
      wing: [{ callsign: 'Wren', state: 'flying' }],
      target: { slot: enemy.slot, inRange: true },
    });
    expect(player?.energy).toBeLessThan(1);
    expect(player?.target?.lead?.[0]).toBeCloseTo(enemy.body.position.x + 1006, -1);
  });
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Hasher } from '../../../sim/math/hash.ts';
import { distance, fromTriple, vec3 } from '../../../sim/math/vector.ts';
import { FindTarget } from '../../../sim/orders/find-target.ts';
import { SnapshotFlag } from '../../../sim/world/snapshot.ts';
import { takeSnapshot } from '../../../sim/world/take-snapshot.ts';
import { MAX_OBJECTS } from '../../../sim/world/types.ts';
import { TYPE, testSpace } from '../../support/space.ts';

describe('the world', () => {
  test('slot 0 is kept for the player', () => {
    const { world } = testSpace();
    expect(world.spawn({ type: TYPE.sabre }).slot).toBe(1);
    expect(world.spawn({ type: TYPE.fighter, player: true }).slot).toBe(0);
  });

  test('a reused slot is never mistaken for its last occupant', () => {
    const { world } = testSpace();
    const first = world.spawn({ type: TYPE.sabre });
    world.retire(first);
    const second = world.spawn({ type: TYPE.sabre });
    expect(second.slot).toBe(first.slot);
    expect(second.generation).not.toBe(first.generation);
    expect([first.canBeAimedAt, second.canBeAimedAt]).toEqual([false, true]);
  });

  test('a full world says so, and refuses another object', () => {
    const { world } = testSpace();
    while (world.hasRoom) world.spawn({ type: TYPE.sabre });
    expect(world.slots).toHaveLength(MAX_OBJECTS);
    expect(() => world.spawn({ type: TYPE.sabre })).toThrow(/no slot is free/);
  });

  test('the same seed gives the same fight, whether or not snapshots are taken', () => {
    const hashOf = (seed: number, watch: boolean) => {
      const { world, run } = testSpace({ seed });
      world.spawn({ type: TYPE.fighter, player: true });
      for (let index = 1; index < 9; index++) {
        const ship = world.spawn({
          type: index % 2 ? TYPE.sabre : TYPE.fighter,
          position: vec3(5000 * index),
        });
        ship.orders.push(new FindTarget(ship));
      }
      for (let second = 0; second < 20; second++) {
        run(100);
        if (watch) takeSnapshot(world);
      }
      const hasher = new Hasher();
      world.hashInto(hasher);
      return hasher.digest();
    };
    expect(hashOf(1, true)).toBe(hashOf(1, false));
    expect(hashOf(2, false)).not.toBe(hashOf(1, false));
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
          world.grid.reset(spheres.length);
          for (const [position, radius] of spheres) {
            world.grid.insert(Object.assign(world.spawn({ type: TYPE.sabre, position }), { radius }));
          }
          const found = world.grid.found.subarray(0, world.grid.search(centre, range)).sort();
          const near = world
            .objects()
            .filter((object) => distance(object.position, centre) <= object.radius + range);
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
    const ship = world.spawn({ type: TYPE.sabre });
    run(9 + ticks);
    ship.teleport(vec3(0, -1e7, 0));
    const flagged = [4 - ticks, 4].map((wait) => {
      run(wait);
      return (takeSnapshot(world).objects.flags[0] & SnapshotFlag.teleported) !== 0;
    });
    expect(flagged).toEqual([true, false]);
  });

  test("holds the player's status, the target's and the lead point", () => {
    const { world, run, press } = testSpace();
    world.spawn({ type: TYPE.fighter, player: true });
    world.spawn({ type: TYPE.fighter, wingman: true, callsign: 'Wren', position: vec3(-5000) });
    const enemy = world.spawn({ type: TYPE.sabre, position: vec3(0, 0, 15_000) });
    enemy.motion = 'none';
    enemy.velocity.x = 100;
    press('nearest-enemy');
    press('fire');
    run(7);
    const { player, shots, objects } = structuredClone(takeSnapshot(world));
    expect([objects.count, shots.count]).toEqual([3, 2]);
    expect(player).toMatchObject({
      shields: [1, 1, 1, 1],
      missiles: [{ count: 3, selected: true }],
      wing: [{ callsign: 'Wren', state: 'flying' }],
      target: { slot: enemy.slot, inRange: true },
    });
    expect(player?.energy).toBeLessThan(1);
    expect(player?.target?.lead?.[0]).toBeCloseTo(enemy.position.x + 1006, -1);
  });
});

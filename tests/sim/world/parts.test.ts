import { describe, expect, test } from 'vitest';
import { fromAngles, mat3 } from '../../../sim/math/matrix.ts';
import { distance, type Vec3, vec3 } from '../../../sim/math/vector.ts';
import { PartTree } from '../../../sim/world/parts.ts';
import { splitOff } from '../../../sim/world/split.ts';
import { takeSnapshot } from '../../../sim/world/take-snapshot.ts';
import { type PartData, Side, type Track, TrackMode } from '../../../sim/world/types.ts';
import { boxData, boxPart, fighter, TYPE, testSpace } from '../../support/space.ts';

const slide = (mode: number, name = 'Slide'): Track => ({
  name,
  length: 40,
  mode,
  keyframes: [{ time: 40, angles: [0, 0, 0], offset: [40, 0, 0] }],
});
const treeOf = (...parts: PartData[]) => new PartTree({ hasComponents: false, canCloak: false, parts });
const cube = (more: Partial<PartData> = {}) => boxPart('Cube', [0, 0, 0], [10, 10, 10], more);

function advance(tree: PartTree, moves: number): void {
  for (let move = 0; move < moves; move++) tree.advance(1);
}

function expectAt(point: Vec3, expected: Vec3): void {
  expect(distance(point, expected)).toBeLessThan(1e-6);
}

describe('tracks', () => {
  test.each([
    ['once stops at its end', TrackMode.once, 40],
    ['looping starts again', TrackMode.loop, 12],
    ['back and forth comes back', TrackMode.backAndForth, 28],
  ])('a track played %s', (_, mode, expected) => {
    const tree = treeOf(cube({ tracks: [slide(mode)] }));
    tree.play(tree.all[0], 'slide');
    advance(tree, 13);
    expect(tree.all[0].position.x).toBe(expected);
  });

  test('a track plays back from where it stands', () => {
    const tree = treeOf(cube({ tracks: [slide(TrackMode.once)] }));
    tree.play(tree.all[0], 'slide');
    advance(tree, 5);
    tree.play(tree.all[0], 'slide', { speed: -4 });
    advance(tree, 2);
    expect(tree.all[0].position.x).toBe(12);
    advance(tree, 20);
    expect(tree.all[0].position.x).toBe(0);
  });

  test('a part turns about its mount point, and carries the parts that hang from it', () => {
    const swing: Track = {
      ...slide(TrackMode.once),
      keyframes: [{ time: 4, angles: [0, Math.PI / 2, 0], offset: [0, 0, 0] }],
    };
    const tree = treeOf(
      boxPart('Tip', [0, 0, 100], [1, 1, 1], { parent: 1 }),
      cube({ mount: [0, 0, -10], tracks: [swing] }),
    );
    tree.play(tree.all[1], 'slide');
    advance(tree, 1);
    expectAt(tree.all[0].position, vec3(110, 0, -10));
  });

  test('parts that name each other as parents do not hang the game', () => {
    const tree = treeOf(cube({ parent: 1, tracks: [slide(TrackMode.once)] }), cube({ parent: 0 }));
    tree.play(tree.all[0], 'slide');
    advance(tree, 1);
    expect(tree.all[0].position.x).toBe(4);
  });

  test('a startup track plays from the moment a ship is made, and reaches the snapshot', () => {
    const model = {
      hasComponents: false,
      canCloak: false,
      parts: [cube({ tracks: [slide(TrackMode.loop, 'STARTUP')] })],
    };
    const { world, run } = testSpace({ data: boxData([{ ...fighter(9, Side.friendly), model }]) });
    world.spawn({ type: 9 });
    run(8);
    expect(takeSnapshot(world).posed[0].poses[0]).toBe(8);
  });
});

describe('the centre of mass', () => {
  test('is weighted by volume and density, and the radius is the farthest vertex from it', () => {
    const { centre, radius, mass } = treeOf(
      cube({ density: 3 }),
      boxPart('Light', [0, 0, 100], [10, 10, 10]),
    ).measure();
    expectAt(centre, vec3(0, 0, 25));
    expect(mass).toBe(32_000);
    expect(radius).toBeCloseTo(Math.hypot(10, 10, 85));
  });

  test('of a model without mass is the middle of its vertices', () => {
    expectAt(
      treeOf(boxPart('Shell', [5, 6, 7], [10, 10, 10], { density: 0 })).measure().centre,
      vec3(5, 6, 7),
    );
  });
});

test('a split leaves every part where it stood, in two capped objects with nothing to shield them', () => {
  const { world } = testSpace();
  const ship = world.spawn({
    type: TYPE.fighter,
    position: vec3(1, 2, 3),
    orientation: fromAngles(mat3(), 1, 2, 3),
  });
  const [body, cockpit] = ship.parts.all;
  const [bodyAt, cockpitAt] = [body, cockpit].map((part) => ship.partPoint(vec3(), part, vec3()));
  const rest = splitOff(ship, cockpit);
  expectAt(ship.position, cockpitAt);
  expectAt(rest.position, bodyAt);
  expectAt(ship.partPoint(vec3(), cockpit, vec3()), cockpitAt);
  expect(takeSnapshot(world).posed.map(({ present }) => [...present])).toEqual([
    [0, 1],
    [1, 0],
  ]);
  expect(ship.radius).toBeCloseTo(Math.hypot(100, 80, 180));
  for (const half of [ship, rest])
    expect(half).toMatchObject({ capsShown: true, armour: [0, 0, 0, 0], racks: [] });
  expect(rest).toMatchObject({ side: Side.neutral, targetable: false, passesThrough: ship });
});

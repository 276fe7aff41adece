import { describe, expect, test } from 'vitest';
import { fromAngles, mat3 } from '../../../sim/math/matrix.ts';
import { distance, type Vec3, vec3 } from '../../../sim/math/vector.ts';
import { spaceSnapshotTaker } from '../../../sim/space/take-snapshot.ts';
import { partPoint } from '../../../sim/world/body.ts';
import { measureParts } from '../../../sim/world/bulk.ts';
import { type PartData, type Track, TrackMode } from '../../../sim/world/model-types.ts';
import type { PlayOptions } from '../../../sim/world/parts.ts';
import { advanceParts, createParts, playTrack } from '../../../sim/world/parts.ts';
import { splitOff } from '../../../sim/world/split.ts';
import { Side } from '../../../sim/world/types.ts';
import { partsOf } from '../../../sim/world/world.ts';
import { boxData, boxPart, fighter, spawn, TYPE, testSpace } from '../../support/space.ts';

const slide = (mode: number, name = 'Slide'): Track => ({
  name,
  length: 40,
  mode,
  keyframes: [{ time: 40, angles: [0, 0, 0], offset: [40, 0, 0] }],
});
const cube = (more: Partial<PartData> = {}) => boxPart('Cube', [0, 0, 0], [10, 10, 10], more);

function modelOf(...data: PartData[]) {
  const model = { hasComponents: false, canCloak: false, parts: data };
  const parts = createParts(model);
  return {
    parts,
    play: (index: number, options?: PlayOptions) => playTrack(model, parts, index, 'slide', options),
    advance(moves: number): void {
      for (let move = 0; move < moves; move++) advanceParts(model, parts);
    },
    measure: () => measureParts(model, parts),
  };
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
    const { parts, play, advance } = modelOf(cube({ tracks: [slide(mode)] }));
    play(0);
    advance(13);
    expect(parts[0].position.x).toBe(expected);
  });

  test('a track plays back from where it stands', () => {
    const { parts, play, advance } = modelOf(cube({ tracks: [slide(TrackMode.once)] }));
    play(0);
    advance(5);
    play(0, { speed: -4 });
    advance(2);
    expect(parts[0].position.x).toBe(12);
    advance(20);
    expect(parts[0].position.x).toBe(0);
  });

  test('a part turns about its mount point, and carries the parts that hang from it', () => {
    const swing: Track = {
      ...slide(TrackMode.once),
      keyframes: [{ time: 4, angles: [0, Math.PI / 2, 0], offset: [0, 0, 0] }],
    };
    const { parts, play, advance } = modelOf(
      boxPart('Tip', [0, 0, 100], [1, 1, 1], { parent: 1 }),
      cube({ mount: [0, 0, -10], tracks: [swing] }),
    );
    play(1);
    advance(1);
    expectAt(parts[0].position, vec3(110, 0, -10));
  });

  test("a pose's offset is turned by its angles", () => {
    const { parts } = modelOf(cube({ restPose: { angles: [0, Math.PI / 2, 0], offset: [0, 0, 7] } }));
    expectAt(parts[0].position, vec3(7, 0, 0));
  });

  test('a part stands in its rest pose until a track plays', () => {
    const { parts } = modelOf(cube({ restPose: { angles: [0, 0, 0], offset: [0, 7, 0] } }));
    expectAt(parts[0].position, vec3(0, 7, 0));
  });

  test('parts that name each other as parents do not hang the game', () => {
    const { parts, play, advance } = modelOf(
      cube({ parent: 1, tracks: [slide(TrackMode.once)] }),
      cube({ parent: 0 }),
    );
    play(0);
    advance(1);
    expect(parts[0].position.x).toBe(4);
  });

  test('a startup track plays from the moment a ship is made, and reaches the snapshot', () => {
    const model = {
      hasComponents: false,
      canCloak: false,
      parts: [cube({ tracks: [slide(TrackMode.loop, 'STARTUP')] })],
    };
    const { world, run } = testSpace({ data: boxData([{ ...fighter(9, Side.friendly), model }]) });
    spawn(world, { type: 9 });
    run(8);
    expect(spaceSnapshotTaker(world)(world.seats[0]).posed[0].poses[0]).toBe(8);
  });
});

describe('the centre of mass', () => {
  test('is weighted by volume and density, and the radius is the farthest vertex from it', () => {
    const { centre, radius, mass } = modelOf(
      cube({ density: 3 }),
      boxPart('Light', [0, 0, 100], [10, 10, 10]),
    ).measure();
    expectAt(centre, vec3(0, 0, 25));
    expect(mass).toBe(32_000);
    expect(radius).toBeCloseTo(Math.hypot(10, 10, 85));
  });

  test('of a model without mass is the middle of its vertices', () => {
    expectAt(
      modelOf(boxPart('Shell', [5, 6, 7], [10, 10, 10], { density: 0 })).measure().centre,
      vec3(5, 6, 7),
    );
  });
});

test('a split leaves every part where it stood, in two capped objects with nothing to shield them', () => {
  const { world } = testSpace();
  const ship = spawn(world, {
    type: TYPE.fighter,
    position: vec3(1, 2, 3),
    orientation: fromAngles(mat3(), 1, 2, 3),
  });
  const [bodyAt, cockpitAt] = partsOf(world, ship).map((part) => partPoint(vec3(), ship.body, part, vec3()));
  const rest = splitOff(world, ship, 1);
  expectAt(ship.body.position, cockpitAt);
  expectAt(rest.body.position, bodyAt);
  expectAt(partPoint(vec3(), ship.body, ship.parts[1], vec3()), cockpitAt);
  expect(spaceSnapshotTaker(world)(world.seats[0]).posed.map(({ present }) => [...present])).toEqual([
    [0, 1],
    [1, 0],
  ]);
  expect(ship.body.radius).toBeCloseTo(Math.hypot(100, 80, 180));
  for (const half of [ship, rest])
    expect(half).toMatchObject({
      status: { capsShown: true },
      defences: { armour: [0, 0, 0, 0] },
      arms: null,
    });
  expect(rest).toMatchObject({
    side: Side.neutral,
    status: { targetable: false },
    body: { passesThrough: ship.id },
  });
});

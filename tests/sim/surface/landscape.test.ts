import { describe, expect, test } from 'vitest';
import { groundAltitude, isOverPad, rawAltitude } from '../../../sim/surface/landscape.ts';
import { MoonMap } from '../../../sim/surface/moon-map.ts';
import {
  isIntact,
  isWreck,
  NO_OBJECT,
  objectKind,
  unpackObject,
  wrappedDelta,
} from '../../../sim/surface/types.ts';
import { moon } from './support.ts';

describe('the landscape', () => {
  test.each([
    [4, 4, 2.7372, 3.3125],
    [8, 0, 3.0708, 3.0708],
    [8, 8, 3.9874, 3.9874],
    [20, 10, 6.844, 5.3125],
    [64, 32, 2.8787, 2.8787],
    [200, 50, 5.2823, 5.2823],
  ])('at %i, %i is %f before the sea and the pad, and %f after', (x, z, raw, final) => {
    expect(rawAltitude(x, z)).toBeCloseTo(raw, 3);
    expect(groundAltitude(x, z)).toBeCloseTo(final, 3);
  });

  test('repeats every 256 tiles, so it has no seam', () => {
    expect(groundAltitude(64.3 - 256, 32.7 + 512)).toBeCloseTo(groundAltitude(64.3, 32.7), 9);
    expect(groundAltitude(255.9999, 20)).toBeCloseTo(groundAltitude(0, 20), 3);
    expect([wrappedDelta(250, 3), wrappedDelta(3, 250)]).toEqual([9, -9]);
  });

  test('has its pad from 0 up to 8 on both axes', () => {
    expect([isOverPad(0, 0), isOverPad(7.999, 7.999), isOverPad(260, -252)]).toEqual([true, true, true]);
    expect([isOverPad(8, 4), isOverPad(4, 8), isOverPad(-0.001, 4)]).toEqual([false, false, false]);
  });
});

describe('the object map', () => {
  const objectsOf = (seed) => [...moon({}, { seed, bare: false }).map.packedObjects()].map(unpackObject);

  test('has types 1 to 8 on dry land, and only the three rockets on the pad', () => {
    const objects = objectsOf(1);
    const scattered = objects.filter(({ x, y }) => !isOverPad(x, y));
    expect(objects.filter(({ x, y }) => isOverPad(x, y))).toEqual(
      [1, 3, 5].map((y) => ({ x: 7, y, type: 9 })),
    );
    expect(new Set(scattered.map(({ type }) => type))).toEqual(new Set([1, 2, 3, 4, 5, 6, 7, 8]));
    expect(scattered.filter(({ x, y }) => groundAltitude(x, y) === 5.3125)).toEqual([]);
    // A little over half of the moon is land, and each of the 2049 attempts may fall anywhere.
    expect(scattered.length).toBeGreaterThan(1000);
    expect(scattered.length).toBeLessThan(1400);
  });

  test('follows from the seed', () => {
    expect(objectsOf(2)).toEqual(objectsOf(2));
    expect(objectsOf(2)).not.toEqual(objectsOf(3));
  });

  test('counts types 1 to 11 as intact, and 12 and up as destroyed', () => {
    expect([0, 1, 11, 12, NO_OBJECT].map(isIntact)).toEqual([false, true, true, false, false]);
    expect([11, 12, 23, NO_OBJECT].map(isWreck)).toEqual([false, true, true, false]);
    expect([5, 17, 8, 20].map(objectKind)).toEqual(['gazebo', 'gazebo', 'building', 'building']);
  });

  test("takes the sortie's own objects last, with type 0 clearing a tile", () => {
    const { map } = moon(
      {
        objects: [
          { at: [-2, 20], type: 8 },
          { at: [7, 1], type: 0 },
        ],
      },
      { bare: false },
    );
    expect([map.objectAt(254, 20), map.objectAt(7, 1)]).toEqual([8, NO_OBJECT]);
  });
});

describe('on the tile map', () => {
  test('units walk on bare land and over wrecks, but not on the sea or through objects', () => {
    const map = new MoonMap();
    map.setObject(64, 32, 2);
    expect([map.isWalkable(65, 32), map.isWalkable(20, 10), map.isWalkable(64, 32)]).toEqual([
      true,
      false,
      false,
    ]);
    map.wreck(64, 32);
    expect(map.isWalkable(64, 32)).toBe(true);
  });

  test('a building blocks sight until it is wrecked, and a tree never does', () => {
    const map = new MoonMap();
    const blocksWith = (type) => {
      map.setObject(3, 3, type);
      return map.blocksSight(3, 3, 2, 2);
    };
    expect([8, 20, 2].map(blocksWith)).toEqual([true, false, false]);
  });

  test('a crest blocks the sight of someone below it, but not of someone level with it, and a slope never does', () => {
    const map = new MoonMap();
    const slope = Array.from({ length: 30 }, (_, step) => 10 + step);
    const crest = slope.reduce((best, x) => (map.altitude(x, -26) < map.altitude(best, -26) ? x : best));
    expect(map.blocksSight(crest, -26, crest - 12, -26)).toBe(true);
    expect(map.blocksSight(crest, -26, crest - 1, -26)).toBe(false);
    expect(map.blocksSight(crest - 7, -26, crest - 12, -26)).toBe(false);
  });

  test('the playable area may lie across the seam', () => {
    const map = new MoonMap({ x: -4, y: 0, width: 8, height: 8 });
    expect([251, 252, 3, 4].map((x) => map.isPlayable(x, 0))).toEqual([false, true, true, false]);
  });
});

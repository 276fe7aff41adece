import { describe, expect, test } from 'vitest';
import { writeShp } from '../../../assets/formats/shp.ts';
import { readTga, writeIndexedTga } from '../../../assets/formats/tga.ts';
import { clad } from '../../../assets/starter/kit/cladding.ts';
import { triangulate } from '../../../assets/starter/kit/detail.ts';
import { hull, SECTIONS } from '../../../assets/starter/kit/hull.ts';
import { boundsOf, pair, placed, pointsOf } from '../../../assets/starter/kit/shape.ts';
import { block, lathe, strut, wing } from '../../../assets/starter/kit/solids.ts';
import { buildFamily } from '../../../assets/starter/models.ts';
import { Atlas } from '../../../assets/starter/paint/atlas.ts';
import { lettering, rectangle } from '../../../assets/starter/paint/figures.ts';
import { finish } from '../../../assets/starter/paint/finish.ts';
import { band, fromAside, lit, painted } from '../../../assets/starter/paint/markings.ts';
import { toIndexed } from '../../../assets/starter/paint/palette.ts';
import { missile } from '../../../assets/starter/ships/missiles.ts';

const RED = [1, 0, 0];
const white = finish([1, 1, 1]);
const tube = (paint = white, section = SECTIONS.octagon) =>
  hull({
    section,
    finish: paint,
    stations: [
      [-200, 50, 50, -50],
      [200, 50, 50, -50],
    ],
  });

function built(shape) {
  const { models, textures } = buildFamily('test', {
    test: { atlas: [128, 128], parts: [{ name: 'Test', shape }] },
  });
  return { level: models.get('test.shp').parts[0].levels[0], textures };
}

const cornersOf = (level, face) => face.vertices.map((at) => level.positions.subarray(3 * at, 3 * at + 3));

/** Positive where the faces' fronts are outside. */
function volumeOf(level) {
  return level.faces.reduce((sum, face) => {
    const [a, b, c] = cornersOf(level, face);
    return (
      sum +
      [0, 1, 2].reduce(
        (det, i) => det + a[i] * (b[(i + 1) % 3] * c[(i + 2) % 3] - b[(i + 2) % 3] * c[(i + 1) % 3]),
        0,
      ) /
        6
    );
  }, 0);
}

/** The texel at the middle of each face, with where that is along the model. */
function samples(level, { width, height, rgba }) {
  const mean = (values) => (values[0] + values[1] + values[2]) / 3;
  return level.faces.map((face) => {
    const at = 4 * (Math.floor(mean(face.v) * height) * width + Math.floor(mean(face.u) * width));
    return {
      z: mean(cornersOf(level, face).map((corner) => corner[2])),
      colour: [...rgba.subarray(at, at + 3)],
    };
  });
}

describe('the modelling kit', () => {
  test.each([
    ['a block', () => block([0, 0, 0], [10, 20, 30], white), 6000],
    ['a mirrored pair', () => pair(block([50, 0, 0], [10, 20, 30], white)), 12_000],
    [
      'a turned block',
      () => placed(block([0, 0, 0], [10, 20, 30], white), [5, 6, 7], { pitch: 30, roll: 70 }),
      6000,
    ],
    [
      'a square lathe',
      () =>
        lathe(
          [
            [0, 10],
            [30, 10],
          ],
          white,
          4,
        ),
      6000,
    ],
    [
      'the same profile backward',
      () =>
        lathe(
          [
            [30, 10],
            [0, 10],
          ],
          white,
          4,
        ),
      6000,
    ],
    [
      'a strut',
      () =>
        strut(
          [
            [0, 0, 0],
            [18, 24, 0],
          ],
          10,
          white,
          4,
        ),
      6000,
    ],
  ])('%s is closed and faces outward', (_, draw, volume) => {
    expect(volumeOf(built(draw()).level)).toBeCloseTo(volume, 1);
  });

  test("what is drawn up is written toward the game's negative Y", () => {
    const fin = wing(
      [
        [0, 0, 0, 100, 10],
        [0, 300, -50, 20, 4],
      ],
      white,
    );
    const { models } = buildFamily('fin', { fin: { atlas: [64, 64], parts: [{ name: 'Fin', shape: fin }] } });
    expect(models.get('fin.shp').parts[0].origin[1]).toBe(-150);
  });

  test('a sharp fold splits a hull into patches and a gentle one does not', () => {
    const ends = 2;
    expect(tube(white, SECTIONS.hexagon)).toHaveLength(6 + ends);
    expect(tube(white, SECTIONS.round)).toHaveLength(1 + ends);
  });

  test('a faired hull never bulges past its stations', () => {
    const stations = [
      [0, 5, 5, -5],
      [20, 80, 40, -40],
      [400, 80, 40, -40],
      [420, 5, 5, -5],
    ];
    const { max } = boundsOf(pointsOf(hull({ section: SECTIONS.hexagon, stations, fair: 6, finish: white })));
    expect([max.x, max.y]).toEqual([80, 40]);
  });

  test('a coarser level has fewer triangles, and a speck has none', () => {
    const [side] = tube(white, SECTIONS.round);
    expect(triangulate(side, 8).length).toBeLessThan(triangulate(side, 0).length / 2);
    expect(triangulate(side, 8).length).toBeGreaterThan(0);
    expect(triangulate(side, 400)).toEqual([]);
  });

  test('cladding keeps clear of a marking', () => {
    const widest = (paint) => boundsOf(pointsOf(clad(tube(paint), 40))).max.x;
    expect(widest(white)).toBeGreaterThan(50);
    expect(widest(finish([1, 1, 1], painted(RED, fromAside(rectangle(1, 1), 0, 0, 500))))).toBe(50);
  });
});

describe('the painter', () => {
  test('no two patches share a texel, and a twin takes no room', () => {
    const right = placed(clad(tube(), 40), [100, 0, 0]);
    const { slots } = new Atlas(pair(right), [256, 128]);
    expect(slots.size).toBe(right.length);
    const owners = new Uint8Array(256 * 128);
    let texels = 0;
    for (const { left, top, columns, rows, isTurned } of slots.values()) {
      const [width, height] = isTurned ? [rows, columns] : [columns, rows];
      for (let y = top; y < top + height; y++)
        owners.fill(1, y * 256 + left, y * 256 + Math.min(256, left + width));
      texels += width * height;
    }
    expect(owners.reduce((sum, owned) => sum + owned)).toBe(texels);
  });

  test('an atlas that is too small is refused', () => {
    expect(() => new Atlas(tube(), [8, 8])).toThrow('10 patches do not fit in 8 by 8 texels');
  });

  test('a marking lands on the faces that it names', () => {
    const { level, textures } = built(tube(finish([1, 1, 1], painted(RED, band(0, 300)))));
    for (const { z, colour } of samples(level, textures.get('mayday_test')))
      expect(colour).toEqual(z > 0 ? [255, 0, 0] : [255, 255, 255]);
  });

  test('a lamp goes into the light map, and a model without one has no light map', () => {
    const { level, textures } = built(tube(finish([1, 1, 1], lit(RED, band(0, 300)))));
    for (const { z, colour } of samples(level, textures.get('lmayday_test')))
      expect(colour[0]).toBe(z > 0 ? 255 : 0);
    expect([...built(tube()).textures.keys()]).toEqual(['mayday_test']);
  });

  test('faces that look into a gap are darker than those in the open', () => {
    const { level, textures } = built([-30, 30].flatMap((z) => block([0, 0, z], [200, 200, 20], white)));
    const all = samples(level, textures.get('mayday_test'));
    const greyAt = (depth) => all.find(({ z }) => Math.abs(z - depth) < 0.1).colour[0];
    expect(greyAt(40)).toBe(255);
    expect(greyAt(20)).toBeLessThan(160);
  });

  test('lettering reads toward the nose on the right flank and away from it on the left', () => {
    const stem = fromAside(lettering('L'), 0, 0, 30);
    const isInk = (normalX, z) => stem({ y: 10, z, normalX }) < 0;
    expect([isInk(1, -20), isInk(1, 20), isInk(-1, -20), isInk(-1, 20)]).toEqual([true, false, false, true]);
  });

  test('the same blueprint gives the same bytes', () => {
    const bytes = () => {
      const { models, textures } = buildFamily('round', { round: missile(200, 10, RED) });
      return Buffer.concat([writeShp(models.get('round.shp')), textures.get('mayday_round').rgba]);
    };
    expect(bytes().equals(bytes())).toBe(true);
  });
});

test('a texture in 256 colours reads back within a few levels, and black stays black', () => {
  const [width, height] = [256, 64];
  const rgba = Uint8Array.from({ length: 4 * width * height }, (_, at) => {
    const [shade, hue] = [(at >> 2) % width, [0.9, 0.5, 0.2][Math.floor(at / 4 / width) % 3]];
    return [shade, shade * hue, shade * (1 - hue), 255][at % 4];
  });
  const read = readTga(writeIndexedTga(toIndexed({ width, height, rgba })), 'ramp.tga');
  expect([read.width, read.height, ...read.rgba.subarray(0, 4)]).toEqual([width, height, 0, 0, 0, 255]);
  expect(read.rgba.filter((level, at) => Math.abs(level - rgba[at]) > 4)).toHaveLength(0);
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { AStarMapEnumerator } from '../../../sim/math/tiles/a-star.ts';
import { facingOf, tilesOf } from '../../../sim/math/tiles/geometry.ts';
import { LineMapEnumerator } from '../../../sim/math/tiles/line.ts';
import { canSee, OctantMapEnumerator, octantsFacing } from '../../../sim/math/tiles/octant.ts';
import { RectMapEnumerator } from '../../../sim/math/tiles/rect.ts';
import { RingMapEnumerator } from '../../../sim/math/tiles/ring.ts';
import { FACING_STEPS } from '../../../sim/math/tiles/types.ts';
import { openRows, paint, textMap } from '../surface/text-map.ts';

const names = (tiles) => tiles.map((tile) => tile.join());
const SIDE = 9;
const anyRows = fc
  .array(fc.constantFrom('.', '.', '.', '#'), { minLength: SIDE * SIDE, maxLength: SIDE * SIDE })
  .map((marks) => paint(openRows(SIDE), '#', (x, y) => marks[y * SIDE + x] === '#' && !(x === 4 && y === 4)));
const anyTile = fc.tuple(fc.nat(SIDE - 1), fc.nat(SIDE - 1));
const SEEDED = { seed: 1, numRuns: 150 };

describe('octants', () => {
  const open = new OctantMapEnumerator({ blocksSight: () => false });

  test('the worked example hides exactly its eight tiles', () => {
    const rows = ['.......', '.......', '...#...', '.......', '.#..#..', '.......', '.......'];
    const seen = names([[3, 3], ...tilesOf(new OctantMapEnumerator(textMap(rows)).init([3, 3], 5))]);
    expect(paint(rows, '?', (x, y) => !seen.includes(`${x},${y}`))).toEqual([
      '..???..',
      '...?...',
      '...#...',
      '.......',
      '.#..#..',
      '.....??',
      '.....??',
    ]);
  });

  test.each(
    [
      [1, -2],
      [2, -1],
      [2, 1],
      [1, 2],
      [-1, 2],
      [-2, 1],
      [-2, -1],
      [-1, -2],
    ].map((tile, octant) => [octant, tile]),
  )('octant %i, clockwise from north, is the only one that holds %j', (octant, tile) => {
    const holders = [0, 1, 2, 3, 4, 5, 6, 7].filter((each) =>
      names(tilesOf(open.init([0, 0], 3, 1 << each))).includes(tile.join()),
    );
    expect(holders).toEqual([octant]);
  });

  test.each(FACING_STEPS.map((step, facing) => [facing, step]))(
    'facing %i covers only what lies ahead',
    (facing, [dx, dy]) => {
      const tiles = tilesOf(open.init([0, 0], 4, octantsFacing(facing)));
      expect(facingOf(dx, dy)).toBe(facing);
      expect(tiles).toContainEqual([dx, dy]);
      expect(tiles.every(([x, y]) => x * dx + y * dy > 0)).toBe(true);
    },
  );

  test('no tile comes twice, and the origin never does', () => {
    fc.assert(
      fc.property(anyRows, fc.nat(255), (rows, octants) => {
        const tiles = names([
          [4, 4],
          ...tilesOf(new OctantMapEnumerator(textMap(rows)).init([4, 4], 6, octants)),
        ]);
        return new Set(tiles).size === tiles.length;
      }),
      SEEDED,
    );
  });

  test('looking toward one tile agrees with looking all round', () => {
    fc.assert(
      fc.property(anyRows, anyTile, (rows, tile) => {
        const sight = new OctantMapEnumerator(textMap(rows));
        const seen = names([[4, 4], ...tilesOf(sight.init([4, 4], 4))]);
        return canSee(sight, [4, 4], tile, 4) === seen.includes(tile.join());
      }),
      SEEDED,
    );
  });
});

test('a rectangle comes row by row', () => {
  expect(tilesOf(new RectMapEnumerator().init({ x: -1, y: 5, width: 2, height: 2 }))).toEqual([
    [-1, 5],
    [0, 5],
    [-1, 6],
    [0, 6],
  ]);
});

test('a line has both its ends, and steps from neighbour to neighbour', () => {
  expect(tilesOf(new LineMapEnumerator().init([0, 0], [-3, 1]))).toEqual([
    [0, 0],
    [-1, 0],
    [-2, 1],
    [-3, 1],
  ]);
  expect(tilesOf(new LineMapEnumerator().init([2, 2], [2, 2]))).toEqual([[2, 2]]);
});

test('rings come in the order of the original: rows in pairs, then sides in pairs', () => {
  const expected = [];
  for (let r = 0; r <= 4; r++) {
    for (let dx = -r; dx <= r; dx++) expected.push([10 + dx, 10 - r], [10 + dx, 10 + r]);
    for (let dy = 1 - r; dy < r; dy++) expected.push([10 - r, 10 + dy], [10 + r, 10 + dy]);
  }
  expect(tilesOf(new RingMapEnumerator().init([10, 10], 4))).toEqual(expected);
});

describe('A*', () => {
  const path = (map, from, to) => tilesOf(new AStarMapEnumerator(map, map.playable).init(from, to));
  const canStep = ({ isWalkable }, [x, y], [dx, dy]) =>
    isWalkable(x + dx, y + dy) && isWalkable(x + dx, y) && isWalkable(x, y + dy);
  const stepCost = ([dx, dy]) => (dx && dy ? 14 : 10);

  /** The cost of reaching every tile, by relaxing until nothing changes. */
  function costsFrom(map, start) {
    const costs = new Map([[start.join(), 0]]);
    const queue = [start];
    for (const [x, y] of queue) {
      for (const step of FACING_STEPS.filter((each) => canStep(map, [x, y], each))) {
        const next = [x + step[0], y + step[1]];
        const cost = costs.get(`${x},${y}`) + stepCost(step);
        if (cost >= (costs.get(next.join()) ?? Number.POSITIVE_INFINITY)) continue;
        costs.set(next.join(), cost);
        queue.push(next);
      }
    }
    return costs;
  }

  test('a path is as short as any, cuts no corner, and reaches whatever can be reached', () => {
    fc.assert(
      fc.property(anyRows, anyTile, (rows, goal) => {
        const map = textMap(rows);
        const costs = costsFrom(map, [4, 4]);
        let [here, cost] = [[4, 4], 0];
        for (const next of path(map, here, goal)) {
          const step = [next[0] - here[0], next[1] - here[1]];
          expect(canStep(map, here, step)).toBe(true);
          [here, cost] = [next, cost + stepCost(step)];
        }
        expect(cost).toBe(costs.get(here.join()));
        expect(here.join() === goal.join()).toBe(costs.has(goal.join()));
      }),
      SEEDED,
    );
  });

  test('where the goal cannot be reached, the path ends as near as it can', () => {
    expect(path(textMap(['...~..']), [0, 0], [5, 0]).at(-1)).toEqual([2, 0]);
  });

  test('a tunnel leads under what cannot be crossed, both ways', () => {
    const map = textMap(['..~~..'], [{ from: [1, 0], to: [4, 0] }]);
    expect(path(map, [0, 0], [5, 0])).toEqual([
      [1, 0],
      [4, 0],
      [5, 0],
    ]);
    expect(path(map, [5, 0], [0, 0])).toEqual([
      [4, 0],
      [1, 0],
      [0, 0],
    ]);
  });
});

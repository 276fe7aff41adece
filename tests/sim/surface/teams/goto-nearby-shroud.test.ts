import { describe, expect, test } from 'vitest';
import { Random } from '../../../../sim/math/random.ts';
import { createShroud, liftShroud } from '../../../../sim/surface/teams/house.ts';
import { nearbyShroud } from '../../../../sim/surface/teams/shroud-search.ts';
import { searchSchema } from '../../../../sim/surface/teams/sortie.ts';
import { teamsSnapshot } from '../../../../sim/surface/teams/take-snapshot.ts';
import { openRows, paint } from '../text-map.ts';
import { muster, STAY, scout, shroudOnly } from './support.ts';

const FIELD = openRows(40);
const ringOf = ([x, y], [startX, startY]) => Math.max(Math.abs(x - startX), Math.abs(y - startY));
const parseLine = (line) =>
  searchSchema.parse({
    houses: { a: 'friend' },
    teams: [{ name: 't', house: 'a', at: [0, 0], members: ['rover'], script: [line] }],
  }).teams[0].script[0];

test.each([22, 'TMISSION_GOTO_SHROUD', 'Goto nearby shroud', 'goto-nearby-shroud'])(
  'the line may be written as %j',
  (line) => {
    expect(parseLine(line).mission).toBe('goto-nearby-shroud');
  },
);

test('it has no parameters', () => {
  expect(() => parseLine([22, 5])).toThrow('takes no argument');
});

test('it sends the team to a shrouded cell', () => {
  const { shroud, team, reach } = muster(FIELD, [{ at: [5, 5], script: [22, STAY] }]);
  shroudOnly(shroud('blue'), [[20, 9]]);
  reach(2);
  expect(team.members[0].tile).toEqual([20, 9]);
});

describe('where the search starts', () => {
  const PAIR = [scout({ at: [10, 10] }), scout({ at: [12, 10] })];

  test("at the team's centre", () => {
    const { nextSearch } = muster(FIELD, [
      { at: [5, 5], members: [scout(), scout()], script: [['move', [20, 20]], 22] },
    ]);
    expect(nextSearch().start).toEqual([20, 20]);
  });

  test('at the most recently joined member, when the team has no centre', () => {
    expect(muster(FIELD, [{ at: [10, 10], members: PAIR, script: [22] }]).nextSearch().start).toEqual([
      12, 10,
    ]);
  });
});

describe('whose shroud is tested', () => {
  const ALLY = { house: 'green', at: [30, 30], script: [STAY] };
  const markHouses = ({ shroud }) => {
    shroudOnly(shroud('blue'), [[22, 38]]);
    shroudOnly(shroud('green'), [[38, 22]]);
  };

  test("normally the team's own house's, whatever an ally has explored", () => {
    const game = muster(FIELD, [{ at: [20, 20], script: [['guard', 1], 22] }, ALLY]);
    markHouses(game);
    expect(game.nextSearch()).toMatchObject({ house: 'blue', cell: [22, 38] });
  });

  test("the centre is still the previous line's, so after Follow friendlies it starts at the ally and tests the ally's", () => {
    const game = muster(FIELD, [{ at: [20, 20], script: ['follow-friendlies', 22, 22] }, ALLY]);
    markHouses(game);
    expect(game.nextSearch()).toMatchObject({ start: [30, 30], house: 'green', cell: [38, 22] });
    expect(game.nextSearch()).toMatchObject({ start: [38, 22], house: 'blue', cell: [22, 38] });
  });

  test("where the averaged cell cannot be entered, it starts at that cell and tests the team's own", () => {
    const rows = paint(FIELD, '~', (x) => x === 11);
    const members = [scout({ at: [10, 10] }), scout({ at: [12, 10] })];
    const game = muster(rows, [{ at: [10, 10], members, script: [['jump', 2], ['jump', 3], 22] }, ALLY]);
    markHouses(game);
    expect(game.nextSearch()).toMatchObject({ start: [11, 10], house: 'blue', cell: [22, 38] });
  });

  test("where the followed ally is in a tunnel, it starts at the tunnel's exit and tests the team's own", () => {
    const rows = paint(FIELD, '~', (x) => x >= 10 && x < 20);
    const digger = {
      house: 'green',
      at: [9, 20],
      members: [scout({ speed: 1 })],
      script: [['move', [30, 20]]],
    };
    const game = muster(rows, [{ at: [24, 20], script: ['follow-friendlies', 22] }, digger], {
      tunnels: [{ from: [9, 20], to: [20, 20] }],
    });
    markHouses(game);
    expect(game.nextSearch()).toMatchObject({ start: [20, 20], house: 'blue', cell: [22, 38] });
    expect(teamsSnapshot(game.world.state).units[1].underground).toBe(true);
  });
});

test('the team moves on to its next line once it arrives, and not before', () => {
  const { shroud, reach } = muster(FIELD, [{ at: [5, 5], script: [22, STAY] }]);
  shroudOnly(shroud('blue'), [[25, 5]]);
  // Twenty cells at five a second.
  expect(reach(2)).toBeGreaterThanOrEqual(400);
  expect(reach(2)).toBeLessThan(420);
});

describe('the rings', () => {
  const WIDE = { x: 0, y: 0, width: 100, height: 100 };

  test('only cells inside the playable area count', () => {
    const cells = nearbyShroud(createShroud({ x: 10, y: 10, width: 3, height: 2 }), [9, 9]);
    expect(cells.map(String).sort()).toEqual(['10,10', '10,11', '11,10', '11,11', '12,10', '12,11']);
  });

  test('they are square, and go 31 cells out in any direction and no further', () => {
    const shroud = createShroud(WIDE);
    shroudOnly(shroud, [
      [81, 81],
      [50, 19],
      [19, 50],
      [82, 50],
      [50, 18],
      [18, 18],
      [50, 82],
    ]);
    expect(nearbyShroud(shroud, [50, 50])).toEqual([
      [50, 19],
      [81, 81],
      [19, 50],
    ]);
  });

  test('the search stops at 24 cells, even in the middle of a ring, and counts a shrouded start twice', () => {
    const offsets = nearbyShroud(createShroud(WIDE), [50, 50]).map(([x, y]) => `${x - 50},${y - 50}`);
    expect(offsets).toHaveLength(24);
    expect(offsets.slice(0, 4)).toEqual(['0,0', '0,0', '-1,-1', '-1,1']);
    expect(offsets.at(-1)).toBe('2,0');
    expect(offsets).not.toContain('-2,1');
    expect(offsets).not.toContain('2,1');
  });

  test('with only the start explored, the cells are exactly the first two rings', () => {
    const shroud = createShroud(WIDE);
    liftShroud(shroud, 50, 50);
    const cells = nearbyShroud(shroud, [50, 50]);
    expect(new Set(cells.map(String)).size).toBe(24);
    expect(new Set(cells.map((cell) => ringOf(cell, [50, 50])))).toEqual(new Set([1, 2]));
  });
});

describe('the choice', () => {
  const firstSearch = (seed) => muster(openRows(20), [{ at: [10, 10], script: [22] }], { seed }).nextSearch();
  const searches = Array.from({ length: 40 }, (_, seed) => firstSearch(seed * 977));

  test('is one of the nearest cells, and not always the nearest', () => {
    expect(searches.every(({ candidates }) => candidates === 24)).toBe(true);
    expect(new Set(searches.map(({ cell }) => ringOf(cell, [10, 10])))).toEqual(new Set([2, 3]));
  });

  test("comes from the game's generator, so every machine makes the same one", () => {
    const { shroud, nextSearch } = muster(FIELD, [{ at: [10, 10], script: [22] }], { seed: 7 });
    const expected = nearbyShroud(shroud('blue'), [10, 10])[new Random(7).below(24)];
    expect(nextSearch().cell).toEqual(expected);
    expect(firstSearch(7).cell).toEqual(expected);
  });

  test('is made once: the team keeps going even if the cell is revealed', () => {
    const { shroud, team, nextSearch, reach, all } = muster(FIELD, [{ at: [5, 5], script: [22, STAY] }]);
    shroudOnly(shroud('blue'), [[30, 5]]);
    nextSearch();
    shroudOnly(shroud('blue'), [[5, 9]]);
    reach(2);
    expect(team.members[0].tile).toEqual([30, 5]);
    expect(all('shroud-search')).toHaveLength(1);
  });

  test('is the start if no shrouded cell is found, so the line ends almost at once', () => {
    const { shroud, nextSearch, reach } = muster(FIELD, [{ at: [5, 5], script: [22, STAY] }]);
    shroudOnly(shroud('blue'), []);
    expect(nextSearch()).toMatchObject({ candidates: 0, start: [5, 5], cell: [5, 5] });
    expect(reach(2)).toBe(4);
  });
});

describe('a cell that cannot be reached', () => {
  const COAST = paint(openRows(40, 20), '~', (x) => x < 12);

  test('ends the line once the team is as near as it can get', () => {
    const { shroud, team, reach, all } = muster(COAST, [{ at: [20, 5], script: [22, STAY] }]);
    shroudOnly(shroud('blue'), [[2, 5]]);
    reach(2);
    expect(team.members[0].tile).toEqual([12, 5]);
    expect(all('team-gave-up')).toMatchObject([{ cell: [2, 5] }]);
  });

  test('does not hold a searching team on the shore: in the end it explores all the land', () => {
    const { shroud, run } = muster(COAST, [
      { at: [12, 10], members: [scout({ sight: 3 })], script: [22, ['jump', 1]] },
    ]);
    const isLandExplored = () =>
      shroud('blue').explored.every((explored, cell) => explored || cell % 40 < 12);
    run(30_000, isLandExplored);
    expect(isLandExplored()).toBe(true);
  });
});

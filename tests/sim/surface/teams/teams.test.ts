import { describe, expect, test } from 'vitest';
import { isShrouded } from '../../../../sim/surface/teams/house.ts';
import { searchSchema } from '../../../../sim/surface/teams/sortie.ts';
import { teamSearches, teamsSnapshot } from '../../../../sim/surface/teams/take-snapshot.ts';
import { hearBeacon, hurtUnit, seekerWithin } from '../../../../sim/surface/teams/teams.ts';
import { findQuarry, knownEnemies } from '../../../../sim/surface/teams/view.ts';
import { openRows, paint } from '../text-map.ts';
import { muster, STAY, scout } from './support.ts';

const FIELD = openRows(30);
const WALLED = paint(FIELD, '#', (x, y) => x === 10 && y < 25);
const gunner = (more) => scout({ weapon: 'anything', sight: 8, ...more });

test('each house has its own shroud, lifted by what its units see', () => {
  const { shroud } = muster(WALLED, [{ at: [8, 5], members: [scout({ sight: 5 })], script: [STAY] }]);
  expect(
    [
      [3, 5],
      [10, 5],
      [2, 5],
      [11, 5],
    ].map((cell) => isShrouded(shroud('blue'), ...cell)),
  ).toEqual([false, false, true, true]);
  expect(isShrouded(shroud('green'), 8, 5)).toBe(true);
});

test("the player's map shows what friends and the pod have seen, but the pod lifts no house's shroud", () => {
  const teams = [
    { at: [2, 2], script: [STAY] },
    { house: 'red', at: [27, 2], script: [STAY] },
    { house: 'red', at: [5, 27], script: [STAY] },
  ];
  const { world, shroud, run } = muster(FIELD, teams, { pod: { tile: [2, 27] } });
  run(1);
  const { explored, units } = teamsSnapshot(world.state);
  expect(
    [
      [2, 2],
      [2, 27],
      [27, 2],
    ].map(([x, y]) => explored[y * 30 + x]),
  ).toEqual([1, 1, 0]);
  expect(units.map(({ seen }) => seen)).toEqual([true, false, true]);
  expect(isShrouded(shroud('blue'), 2, 27)).toBe(true);
});

describe('the lines', () => {
  test('Move goes round a wall, waits for the slowest member, and leaves a trail', () => {
    const members = [scout(), scout({ speed: 2 })];
    const { team, reach, world } = muster(WALLED, [{ at: [5, 5], members, script: [[3, [15, 5]], STAY] }]);
    expect(reach(2)).toBeGreaterThan(2000);
    expect(team.members.map(({ tile }) => tile)).toEqual([
      [15, 5],
      [14, 6],
    ]);
    const { trail } = teamSearches(world.state)[0];
    expect([trail[0], trail.at(-1)]).toEqual([
      [5, 5],
      [15, 5],
    ]);
    expect(trail.some(([, y]) => y >= 24)).toBe(true);
  });

  test('units keep inside the playable area', () => {
    const playable = { x: 2, y: 2, width: 10, height: 10 };
    const { team, reach } = muster(FIELD, [{ at: [5, 5], script: [['move', [25, 5]], STAY] }], { playable });
    reach(2);
    expect(team.members[0].tile).toEqual([11, 5]);
  });

  test('Guard lasts its seconds, and a finished line advances on the next turn', () => {
    expect(muster(FIELD, [{ at: [5, 5], script: [['guard', 3], STAY] }]).reach(2)).toBe(304);
  });

  test('Jump counts lines from 1, and past the last line the script is over', () => {
    const { all, run } = muster(FIELD, [{ at: [5, 5], script: [['jump', 3], STAY, ['guard', 0]] }]);
    run(100);
    expect(all('team-line').map(({ line }) => line)).toEqual([1, 3]);
  });

  test('Attack closes on the nearest of its kind, picks again after a kill, and ends with the last', () => {
    const foes = {
      house: 'red',
      at: [0, 0],
      members: [scout({ at: [7, 5] }), { kind: 'trooper', at: [12, 5] }, { kind: 'trooper', at: [5, 11] }],
      script: ['follow-friendlies'],
    };
    const { world, team, run, all } = muster(FIELD, [
      { at: [5, 5], members: [gunner({ standOff: 2 })], script: [['attack', 'trooper'], STAY] },
      foes,
    ]);
    const [unit] = team.members;
    for (const [victim, standsAt] of [
      [
        [5, 11],
        [5, 9],
      ],
      [
        [12, 5],
        [10, 5],
      ],
    ]) {
      run(300);
      expect(findQuarry(world, unit.target).tile).toEqual(victim);
      expect(unit.tile).toEqual(standsAt);
      hurtUnit(world, findQuarry(world, unit.target), 1000);
    }
    run(10);
    expect(all('unit-destroyed')).toHaveLength(2);
    expect(all('team-line').at(-1)).toMatchObject({ team: 'team 0', line: 2 });
  });

  test('Attack ends at once for a team with no weapon', () => {
    const teams = [
      { at: [5, 5], members: [scout({ sight: 8 })], script: ['attack', STAY] },
      { house: 'red', at: [7, 5], script: [STAY] },
    ];
    expect(muster(FIELD, teams).reach(2)).toBe(4);
  });

  test.each([
    ['patrol', true],
    ['move', false],
  ])('on %s, a team stops for an enemy: %s', (mission, stops) => {
    const teams = [
      { at: [2, 5], members: [gunner()], script: [[mission, [28, 5]], STAY] },
      { house: 'red', at: [15, 8], script: [STAY] },
    ];
    const { team, run, world, reach } = muster(FIELD, teams);
    run(1000);
    expect(team.line).toBe(stops ? 0 : 1);
    hurtUnit(world, world.units[1], 1000);
    reach(2);
    expect(team.members[0].tile).toEqual([28, 5]);
  });

  test.each([[['patrol', [28, 5]]], ['attack']])(
    '%j is not held by an enemy that stands out of range across the water',
    (line) => {
      const shores = paint(FIELD, '~', (_, y) => y > 6 && y < 12);
      const teams = [
        { at: [12, 5], members: [gunner()], script: [['guard', 1], line, STAY] },
        { house: 'red', at: [15, 12], script: [STAY] },
      ];
      const { team, run, world } = muster(shores, teams);
      run(100);
      expect(knownEnemies(world, world.state.houses[team.house])).toHaveLength(1);
      run(1000);
      expect(team.line).toBe(2);
    },
  );

  test('Follow friendlies goes to the nearest unit of another allied house', () => {
    const others = [
      ['blue', [5, 9]],
      ['red', [9, 5]],
      ['green', [20, 5]],
      ['green', [25, 25]],
    ].map(([house, at]) => ({ house, at, script: [STAY] }));
    const { team, reach } = muster(FIELD, [{ at: [5, 5], script: [10, STAY] }, ...others]);
    reach(2);
    expect(team.members[0].tile).toEqual([18, 5]);
  });

  test('Follow friendlies waits while there is no ally', () => {
    expect(muster(FIELD, [{ at: [5, 5], script: [10, STAY] }]).reach(2)).toBeUndefined();
  });
});

describe('the pod', () => {
  const seeker = (more) => [{ at: [8, 5], members: [scout({ sight: 5 })], script: [STAY], ...more }];

  test.each([
    ['in the open', { tile: [4, 5] }, 1],
    ['behind a wall', { tile: [12, 5] }, 0],
    ['out of sight', { tile: [8, 14] }, 0],
    ['high over a wall, twice as far off', { tile: [17, 5], clearance: 3 }, 1],
  ])('%s, at %j, is sighted %i times', (_, pod, sightings) => {
    const { all, run } = muster(WALLED, seeker(), { pod });
    run(200);
    expect(all('pod-sighted')).toHaveLength(sightings);
  });

  test('a team that sees it goes to it, unless it is not seeking it', () => {
    const sideAtPod = (seeksPod) => {
      const { world, run } = muster(FIELD, seeker({ seeksPod }), { pod: { tile: [4, 5] } });
      run(300);
      return seekerWithin(world, [4, 5], 1);
    };
    expect([sideAtPod(true), sideAtPod(false)]).toEqual(['friend', undefined]);
  });

  test('teams of both sides go to a sound in earshot, and then take up their line again', () => {
    const teams = [
      { at: [2, 2], script: [['move', [2, 28]], STAY] },
      { house: 'red', at: [20, 2], script: [STAY] },
      { house: 'red', at: [28, 28], script: [STAY] },
    ];
    const { world, team, reach } = muster(FIELD, teams);
    hearBeacon(world, 0, [11, 2], 12);
    reach(2);
    expect(teamSearches(world.state).map(({ trail }) => trail.some(([x]) => x === 10 || x === 12))).toEqual([
      true,
      true,
      false,
    ]);
    expect(team.members[0].tile).toEqual([2, 28]);
  });
});

test.each([
  [{ script: ['dance'] }, 'expected one of the missions attack (0)'],
  [{ script: [['jump', 2]] }, 'there is no line 2'],
  [{ members: [] }, '>=1'],
  [{ house: 'toString' }, 'is not one of the houses'],
])('a team with %j is refused', (mistake, message) => {
  const team = { name: 't', house: 'a', at: [0, 0], members: ['rover'], script: [22], ...mistake };
  expect(() => searchSchema.parse({ houses: { a: 'friend' }, teams: [team] })).toThrow(message);
});

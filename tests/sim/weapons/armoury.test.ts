import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../../../assets/package-files.ts';
import { SOUNDS } from '../../../assets/tables/sounds.ts';
import { usableItems } from '../../../sim/weapons/language/compiler.ts';
import { compile, shoot } from './support.ts';

const ITEMS = usableItems(compile('')).map(({ id }) => id);
const CROWD = [
  'mmmmmmmmm',
  'mmmmmmmmm',
  'mmmmmmmmm',
  'mmmmmmmmm',
  'mmmm@mmmm',
  'mmmmmmmmm',
  'mmmmmmmmm',
  'mmmmmmmmm',
];

test.each([
  ['cutter', [8], 'energy'],
  ['laser_carbine', [14], 'energy'],
  ['pulse_rifle', [9, 9, 9], 'energy'],
  ['shotgun', [20], 'projectile'],
  ['flamethrower', [24], 'fire'],
  ['breaching_hammer', [45], 'melee'],
])('%s hits a neighbour for %j', (item, strengths, type) => {
  expect(shoot(item, ['@m'], [[1, 0]]).hits).toMatchObject(
    strengths.map((strength) => ({ tile: [1, 0], strength, type })),
  );
});

test('every weapon has a look and a sound that no other has, and the game has the sounds', () => {
  const runs = ITEMS.map((item) => shoot(item, ['@m'], [[1, 0]]));
  const firstOf = (name, pick) => new Set(runs.map((run) => JSON.stringify(pick(run.all(name)[0]))));
  expect(firstOf('animation', ({ look }) => look).size).toBe(7);
  expect(firstOf('sound', ({ name }) => name).size).toBe(7);
  for (const { name } of runs.flatMap((run) => run.all('sound'))) expect(SOUNDS).toHaveProperty(name);
});

test("no weapon's name appears in the game's TypeScript", () => {
  const named = new RegExp(`\\b(${ITEMS.map((id) => id.replace('_', '[_ -]?')).join('|')})\\b`, 'i');
  const sources = ['sim', 'assets', 'electron', 'renderer']
    .flatMap((folder) =>
      readdirSync(packagePath(folder), { recursive: true }).map((file) => join(packagePath(folder), file)),
    )
    .filter((file) => /\.tsx?$/.test(file));
  expect(sources.filter((file) => named.test(readFileSync(file, 'utf8')))).toEqual([]);
});

describe('a ranged weapon', () => {
  test('spends a charge on each shot, and asks for a reload when it has none', () => {
    const run = shoot('shotgun', ['@.m'], Array(7).fill([2, 0]));
    expect(run.hits).toHaveLength(6);
    expect(run.all('needs-reload')).toMatchObject([{ item: 'shotgun' }]);
  });

  test('may be fired at an empty tile, and hits nothing', () => {
    const run = shoot('shotgun', ['@.m'], [[1, 0]]);
    expect(run.all('item-used')).toHaveLength(1);
    expect(run.hits).toEqual([]);
  });

  test('reaches as far as its range, and not a tile further', () => {
    const run = shoot(
      'shotgun',
      ['@......mm'],
      [
        [7, 0],
        [8, 0],
      ],
    );
    expect(run.hitTiles).toEqual(['7,0']);
    expect(run.all('target-refused')).toMatchObject([{ tile: [8, 0], reason: 'out-of-range' }]);
  });

  test('cannot be fired at a tile behind a wall, and spends nothing on it', () => {
    const run = shoot('shotgun', ['@#m'], [[2, 0]]);
    expect(run.all('target-refused')).toMatchObject([{ reason: 'hidden' }]);
    expect(run.trace.at(-1).shots).toBe(0);
  });
});

test('the melee weapon reaches only a neighbour, and never runs out', () => {
  expect(shoot('breaching_hammer', ['@.m'], [[2, 0]]).hits).toEqual([]);
  expect(shoot('breaching_hammer', ['@.', '.m'], Array(20).fill([1, 1])).hits).toHaveLength(20);
});

describe('the grenade', () => {
  test('hits each tile of all eight octants once, and weaker further out', () => {
    const { hits, hitTiles } = shoot(
      'grenade_launcher',
      ['....mmmmm', '....mmmmm', '@...mmmmm', '....mmmmm', '....mmmmm'],
      [[6, 2]],
    );
    expect(new Set(hitTiles).size).toBe(21);
    expect(hits).toHaveLength(21);
    const strengthAt = (x) => hits.find(({ tile }) => tile.join() === `${x},2`).strength;
    expect([6, 7, 8].map(strengthAt)).toEqual([40, 30, 20]);
  });

  test('spares what a wall shelters', () => {
    expect(shoot('grenade_launcher', ['.....m..', '@.....#m'], [[5, 1]]).hitTiles).toEqual(['5,0']);
  });

  test('thrown at a wall, bursts on the near side of it', () => {
    expect(shoot('grenade_launcher', ['.....m#m', '@.....#m', '......#m'], [[6, 1]]).hitTiles).toEqual([
      '5,0',
    ]);
  });
});

describe('the flamethrower', () => {
  test('burns each tile of the two octants it faces once, and nothing else', () => {
    const { hits, hitTiles } = shoot('flamethrower', CROWD, [[8, 4]]);
    expect(new Set(hitTiles).size).toBe(hits.length);
    expect(hitTiles).toEqual(expect.arrayContaining(['5,3', '5,5', '8,4']));
    expect(hits.every(({ tile: [x, y] }) => x > 4 && Math.abs(y - 4) <= x - 4)).toBe(true);
  });

  test('asks for no target, and does not burn through a wall', () => {
    const run = shoot('flamethrower', ['@m#m'], [[3, 0]]);
    expect(run.hitTiles).toEqual(['1,0']);
    expect(run.all('target-refused')).toEqual([]);
  });
});

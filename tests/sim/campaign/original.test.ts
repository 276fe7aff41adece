import { expect, test } from 'vitest';
import { originalCampaign } from '../../../sim/campaign/original.ts';
import { MissileType, ShipType } from '../../../sim/world/types.ts';

const rules = originalCampaign(String, () => true);
const at = (mission, more = {}) => ({ ...rules.begin(), mission, ...more });
const fly = (progress, report = {}) =>
  rules.after(progress, { ending: 'won', rating: 'success', kills: 0, variables: {}, ...report });

test('a pilot who always excels flies the missions in order, and gains every ship, missile and award', () => {
  const offers = new Map();
  let progress = rules.begin();
  for (let next = rules.next(progress); next.sortie; next = rules.next(progress)) {
    offers.set(Number(next.sortie), next);
    progress = rules.schema.parse(fly(progress, { rating: 'bonus' }));
  }
  expect([...offers.keys()].join(' ')).toBe(
    '1 2 3 4 5 6 7 8 9 10 11 14 15 16 18 19 20 21 23 24 25 251 26 27 28',
  );
  expect(progress).toMatchObject({ ending: 'victory', medals: [1, 2, 3, 4, 5, 6], ribbons: [1, 2, 3, 4, 5] });
  const counts = (kind) => [11, 14, 19, 20, 21, 24].map((mission) => offers.get(mission)[kind].length);
  expect(counts('ships')).toEqual([4, 7, 7, 10, 10, 12]);
  expect(counts('missiles')).toEqual([5, 8, 8, 9, 9, 10]);
  expect(offers.get(20).missiles.at(-1)).toBe(MissileType.hawk);
  expect(offers.get(25).ships).toEqual([ShipType.kamov]);
});

test.each([
  { ending: 'captured' },
  { ending: 'killed' },
  { ending: 'destroyed' },
  { ending: 'timeout' },
  { ending: 'lost', sentHome: true },
])('%o does not count', (report) => expect(fly(at(1), report)).toBeNull());

test('a mission that friends finish counts, although the host was shot down', () => {
  expect(fly(at(1), { ending: 'destroyed', verdict: 'won' })).toMatchObject({ mission: 2 });
});

test('a failure goes on to the next mission, and a total failure ends the career', () => {
  expect(fly(at(6), { ending: 'lost', rating: 'failure' })).toMatchObject({
    mission: 7,
    ending: null,
    medals: [],
  });
  const total = { ending: 'lost', rating: 'total-failure' };
  expect(fly(at(27), total).ending).toBe('transferred');
  expect(fly(at(27), { ...total, variables: { 36: 0 } }).ending).toBe('fort-bear');
});

test('a rescue forfeits the medal, and the third grounds the pilot', () => {
  const rescue = { ending: 'rescued', rating: 'bonus' };
  expect(fly(at(6, { rescues: 1 }), rescue)).toMatchObject({
    mission: 7,
    ending: null,
    rescues: 2,
    medals: [],
  });
  expect(fly(at(6, { rescues: 2 }), rescue).ending).toBe('grounded');
});

test('kills bring a rank, and each rank a ship', () => {
  expect(fly(at(1, { kills: 30 }), { kills: 4 }).rank).toBe(0);
  const promoted = fly(at(1, { kills: 30 }), { kills: 5 });
  expect([promoted.rank, promoted.flown[0].promotedTo]).toEqual([1, 1]);
  expect(rules.next(promoted).ships).toEqual([0, 1, 2, 3, 4]);
});

test("the next mission has the story's variables and the last rating, and none of the attempt's", () => {
  const variables = { 9: 1, 10: 1, 14: 3, 28: 1, 30: 0, 24: -5 };
  expect(rules.next(fly(at(1), { variables })).variables).toEqual({ 30: 0, 24: -5, 27: 3 });
});

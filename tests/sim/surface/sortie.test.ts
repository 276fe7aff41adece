import { expect, test } from 'vitest';
import { surfaceSchema } from '../../../sim/surface/sortie.ts';

const searchBy = (side, member) => ({
  houses: { house: side },
  teams: [{ name: 'team', house: 'house', at: [4, 4], members: [member], script: [22] }],
});

test.each([
  [{ tunnels: [{ from: [4, 4], to: [-1, 17] }] }, 'tunnels.0.to', /outside the playable area/],
  [{ tunnels: [{ from: [20, 10], to: [4, 4] }] }, 'tunnels.0.from', /in the sea/],
  [{ search: searchBy('enemy', { kind: 'crawler', weapon: 'cutter' }) }, 'armoury', /has a weapon/],
  [{ search: searchBy('friend', 'rover'), clearToWin: true }, 'clearToWin', /no enemy/],
])('a setting that could do nothing is refused: case %#', (plan, path, cause) => {
  const [issue, ...others] = surfaceSchema.safeParse(plan).error.issues;
  expect([issue.path.join('.'), others]).toEqual([path, []]);
  expect(issue.message).toMatch(cause);
});

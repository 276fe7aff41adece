import { installedData, sortieWith, testGame } from '../../../support/game.ts';

export const data = installedData();

export const tap = (seat, action) => [1, 0].map((value) => ({ action, value, seat }));
export const vacate = (seat, value = 1) => [{ action: 'vacant', value, seat }];

/** A network game for two, unless `setup` says otherwise. */
export function networkGame(space = {}, setup = {}) {
  const flown = testGame({ sortie: sortieWith(space), data, seats: 2, network: true, ...setup });
  return { ...flown, seats: flown.game.mission.seats, seen: (seat) => flown.game.snapshot(seat) };
}

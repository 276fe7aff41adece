import { currentOrder } from '../../../../sim/orders/stack.ts';
import { missionGame } from '../../../support/missions.ts';

/** A mission with these ships as its raiders, and the player and a wingman at the origin. */
export function withRaiders(code, raiders, { source = {}, ...setup } = {}) {
  const ships = {
    Player: { group: 'Alpha' },
    Wingman: { group: 'Alpha', position: [10_000, 0, 0] },
    ...Object.fromEntries(
      Object.entries(raiders).map(([name, ship]) => [name, { group: 'Raiders', type: 43, ...ship }]),
    ),
  };
  return missionGame(code, { ...setup, source: { ships, ...source } });
}

export const orderOf = (ship) => currentOrder(ship)?.name;

import type { Tile } from '../types.ts';
import type { Routes } from './routes.ts';
import type { Team } from './state.ts';
import { isWalking, sendUnit } from './unit.ts';

/** Where each member stands, from the cell that the team was sent to. */
const FORMATION: readonly Tile[] = [
  [0, 0],
  [-1, 1],
  [1, 1],
  [1, -1],
  [-1, -1],
  [0, 2],
  [2, 0],
  [-2, 0],
];

export function memberPlace([x, y]: Tile, member: number): Tile {
  return [x + FORMATION[member][0], y + FORMATION[member][1]];
}

/** Sends the members on, and says whether they have all stopped, there or as near as they can get. */
export function sendTeam({ members }: Team, cell: Tile, routes: Routes): boolean {
  members.forEach((unit, index) => {
    sendUnit(unit, memberPlace(cell, index), routes);
  });
  return !members.some(isWalking);
}

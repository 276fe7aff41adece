import type { Tile } from '../types.ts';

export const TEAM_SIDES = ['friend', 'enemy'] as const;
export type TeamSide = (typeof TEAM_SIDES)[number];

export const UNIT_KINDS = ['trooper', 'rover', 'crawler'] as const;
export type UnitKind = (typeof UNIT_KINDS)[number];

/** Where a team went, for the debriefing. */
export interface TeamSearch {
  team: string;
  house: string;
  side: TeamSide;
  trail: Tile[];
  /** The cells that Goto nearby shroud chose, in order. */
  cells: Tile[];
}

import type { Area } from '../types.ts';
import type { TeamSide, UnitKind } from './types.ts';

export interface UnitSnapshot {
  id: number;
  team: string;
  kind: UnitKind;
  side: TeamSide;
  /** In tiles, not wrapped: a unit stays inside the playable area, which may start below zero. */
  x: number;
  y: number;
  /** Radians from +y (the world's Z) toward +x. */
  heading: number;
  /** From 0 to 1. */
  health: number;
  /** Always true of friends, and true of an enemy once the player's side has seen it. */
  seen: boolean;
  underground: boolean;
}

export interface TeamsSnapshot {
  /** The living. */
  units: UnitSnapshot[];
  area: Area;
  /** The area's cells row by row: 1 where the pod or a friendly house has lifted the shroud. */
  explored: Uint8Array;
}

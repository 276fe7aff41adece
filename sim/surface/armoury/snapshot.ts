import type { Tile } from '../types.ts';
import type { CrateKind } from './types.ts';

export interface ItemSnapshot {
  id: string;
  name: string;
  /** In action points. */
  cost: number;
  attributes: Record<string, number>;
  /** Its script has been stopped. */
  jammed: boolean;
}

export interface CrateSnapshot {
  tile: Tile;
  kind: CrateKind;
  label: string;
}

/** The choice that the player is making while time waits. */
export interface AimSnapshot {
  origin: Tile;
  /** Those that are visible and in range. */
  tiles: Tile[];
  /** Those of them where an enemy stands, nearest first. */
  hostiles: Tile[];
  cursor: Tile;
}

export interface ArmourySnapshot {
  items: ItemSnapshot[];
  /** An index into `items`. */
  selected: number;
  actionPoints: number;
  /** A script's `Wait` holds the next action. */
  held: boolean;
  reloads: number;
  /** Those not yet opened. */
  crates: CrateSnapshot[];
  aim: AimSnapshot | null;
}

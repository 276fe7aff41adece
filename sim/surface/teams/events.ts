import type { Tile } from '../types.ts';
import type { TeamSide, UnitKind } from './types.ts';

export type TeamEvent =
  /** `house` is the one whose shroud was tested, and `candidates` how many cells were found. */
  | { event: 'shroud-search'; team: string; house: string; start: Tile; candidates: number; cell: Tile }
  /** `line` counts from 1, as a jump does. */
  | { event: 'team-line'; team: string; line: number; mission: string }
  | { event: 'team-gave-up'; team: string; cell: Tile }
  /** A team has broken off its script to make for a seat's pod. */
  | { event: 'pod-sighted'; team: string; side: TeamSide; tile: Tile; seat?: number }
  | { event: 'unit-destroyed'; unit: number; kind: UnitKind; side: TeamSide; tile: Tile };

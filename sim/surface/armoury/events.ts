import type { WeaponEvent } from '../../weapons/events.ts';
import type { Tile } from '../types.ts';
import type { CrateKind } from './types.ts';

export type ArmouryEvent =
  | WeaponEvent
  | { event: 'crate-opened'; kind: CrateKind; tile: Tile; item?: string }
  | { event: 'script-warning'; text: string }
  | { event: 'scripts-reloaded' };

import type { Triple } from '../math/vector.ts';
import type { ArmouryEvent } from './armoury/events.ts';
import type { TeamEvent } from './teams/events.ts';
import type { LossCause, Tile } from './types.ts';

/** What happens on the moon. An event that concerns one pilot names the seat. */
export type SurfaceEvent = { seat?: number } & (
  | TeamEvent
  | ArmouryEvent
  /** `position` is in tiles. */
  | { event: 'sound'; name: string; position: Triple; object?: number; pitch?: number }
  /** A safe touchdown on the pad. */
  | { event: 'landed' }
  /** A safe touchdown on open land, where the sortie allows it. */
  | { event: 'set-down'; tile: Tile }
  | { event: 'took-off'; tile: Tile }
  | { event: 'score'; score: number }
  | { event: 'life-lost'; cause: LossCause; lives: number; tile: Tile }
  | { event: 'object-destroyed'; tile: Tile; type: number; by: 'bullet' | 'rock' | 'weapon' }
  | { event: 'beacon'; lit: boolean; tile: Tile }
  /** The search is over, and the pickup follows. */
  | { event: 'found'; by: 'pad' | 'friend' | 'enemy'; tile: Tile }
);

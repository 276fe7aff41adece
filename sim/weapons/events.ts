import type { Tile } from '../math/tiles/types.ts';
import type { HitType, Look } from './types.ts';

/** What scripts do. `actor` is who uses the item: a unit's id, or a pod's, which is 0 or less. */
export type WeaponEvent =
  | { event: 'item-used'; actor: number; item: string }
  | { event: 'needs-reload'; actor: number; item: string }
  | { event: 'hit'; tile: Tile; strength: number; type: HitType; actor: number; item: string }
  | { event: 'target-refused'; actor: number; item: string; tile: Tile; reason: 'out-of-range' | 'hidden' }
  /** It starts after `delay` ticks and lasts `ticks`. `facing` runs clockwise from north, 0 to 7. */
  | {
      event: 'animation';
      name: string;
      look: Look;
      from: Tile;
      to: Tile;
      facing: number;
      delay: number;
      ticks: number;
      actor: number;
    }
  /** A line for the log on the display. */
  | { event: 'message'; text: string; actor: number }
  /** A script has been stopped, or edited scripts have been turned down. */
  | { event: 'script-error'; text: string };

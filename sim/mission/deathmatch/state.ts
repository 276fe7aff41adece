import type { View } from '../types.ts';
import type { Standing } from './snapshot.ts';

/** One seat's part in a deathmatch. */
export interface Contestant extends Pick<Standing, 'score' | 'shipsLost' | 'escapes'> {
  /** A `doomed` ship is scored already, and its pilot may yet get out. */
  phase: 'flying' | 'doomed' | 'pod' | 'dead';
  /** The tick on which the phase began. */
  since: number;
  /** The seat that answers for the loss of this ship: the last enemy to strike it, or else its own. */
  lostTo: number;
  /** How long it has been outside the arena. */
  outsideTicks: number;
  /** The view that the next ship begins in. */
  view: View;
}

export interface DeathmatchState {
  /** By seat. */
  readonly contestants: Contestant[];
  decidedAt: number | null;
}

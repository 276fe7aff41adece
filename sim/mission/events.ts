import type { Triple } from '../math/vector.ts';
import type { Ending } from '../types.ts';
import type { ObjectiveState, SpokenLine } from './snapshot.ts';
import type { Fate, View } from './types.ts';

export type EjectRefusal =
  /** The mission's end is already settled. */
  | 'mission-over'
  /** The Kamov has no pod. */
  | 'kamov'
  | 'disabled'
  /** The pilot is out already, or the ship is exploding. */
  | 'not-flying'
  /** The ship's model has no cockpit to leave in. */
  | 'no-cockpit';

/** What the mission reports. The game adds `tick`. */
export type MissionEvent =
  | { readonly event: 'view'; readonly view: View; readonly object: number }
  | { readonly event: 'eject-refused'; readonly reason: EjectRefusal }
  /** A cockpit has left its ship. The pod keeps the slot `object`. */
  | { readonly event: 'ejected'; readonly object: number; readonly hull: number }
  /**
   * The charge at the eject point: 100 puffs, turned as the pod `object`. `velocity` is what they
   * carry of the pod's own, a quarter, in units a move.
   */
  | {
      readonly event: 'eject-flash';
      readonly object: number;
      readonly position: Triple;
      readonly velocity: Triple;
    }
  /** `object` has the pod aboard: the original posts ObjectScooped for the ship that scoops. */
  | { readonly event: 'scooped'; readonly object: number; readonly pod: number }
  | { readonly event: 'fate'; readonly fate: Fate }
  /** A line joins the radio's queue. */
  | { readonly event: 'radio'; readonly line: string }
  /** A line's turn has come: play it. It lasts `ticks`, whether or not it can be heard. */
  | ({ readonly event: 'speak'; readonly ticks: number } & SpokenLine)
  | { readonly event: 'objective'; readonly objective: string; readonly state: ObjectiveState }
  /** `hash` is of the final state, and `shots` counts everyone's. */
  | { readonly event: 'end'; readonly ending: Ending; readonly hash: string; readonly shots: number };

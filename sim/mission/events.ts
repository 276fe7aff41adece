import type { Triple } from '../math/vector.ts';
import type { SurfaceEvent } from '../surface/events.ts';
import type { SpaceEvent } from '../world/events.ts';
import type { Loss } from './deathmatch/snapshot.ts';
import type { ObjectiveState, SpokenLine } from './snapshot.ts';
import type { Ending, Fate, View } from './types.ts';
import type { Rating } from './variables.ts';

export type EjectRefusal =
  /** The mission's end is already settled. */
  | 'mission-over'
  /** A network game whose fates are rolled. */
  | 'multiplayer'
  /** The Kamov has no pod. */
  | 'kamov'
  | 'disabled'
  /** The pilot is out already, or the ship is exploding. */
  | 'not-flying'
  /** The ship's model has no cockpit to leave in. */
  | 'no-cockpit';

/** Why JUMP or PERMISSION TO LAND did nothing. `busy` is a ship that its pilot is not flying just now. */
export type PassageRefusal = 'no-jump' | 'no-carrier' | 'not-cleared' | 'busy';

/** What only one pilot sees or hears. */
export type SeatEvent =
  | { readonly event: 'view'; readonly view: View; readonly object: number }
  | { readonly event: 'eject-refused'; readonly reason: EjectRefusal }
  | { readonly event: 'passage-refused'; readonly reason: PassageRefusal }
  | { readonly event: 'fate'; readonly fate: Fate }
  /** The pilot has destroyed a friend, and is recalled. */
  | { readonly event: 'sent-home' }
  /** When `granted`, this is the original's PlayerWantsBackup. */
  | { readonly event: 'backup-requested'; readonly granted: boolean }
  /** A line joins the radio's queue. */
  | { readonly event: 'radio'; readonly line: string }
  /** A line's turn has come: play it. It lasts `ticks`, whether or not it can be heard. */
  | ({ readonly event: 'speak'; readonly ticks: number } & SpokenLine)
  | { readonly event: 'scanner-beep' }
  /** The seat `from` has marked an object for this one. */
  | { readonly event: 'ping'; readonly from: number; readonly object: number }
  /** This pilot's sortie is over. */
  | { readonly event: 'seat-end'; readonly ending: Ending };

/** What the mission reports. The game adds `tick`. */
export type MissionEvent =
  | (SeatEvent & { readonly seat?: number })
  | { readonly event: 'objective'; readonly objective: string; readonly state: ObjectiveState }
  /** In a deathmatch, the seat `by` gains so many kills for the seat `victim`'s loss, or pays them. */
  | {
      readonly event: 'scored';
      readonly loss: Loss;
      readonly victim: number;
      readonly by: number;
      readonly kills: number;
    }
  | { readonly event: 'pod-fetched'; readonly object: number; readonly position: Triple }
  /** A script opens or closes the radio's menu. */
  | { readonly event: 'radio-menu'; readonly open: boolean }
  /** A script's PrintDebugMessage. */
  | { readonly event: 'debug'; readonly text: string }
  /** A conversation offers these replies. Then one is picked, by its place from 0, or with null none is. */
  | { readonly event: 'question'; readonly replies: readonly string[] }
  | { readonly event: 'reply'; readonly reply: number | null }
  | { readonly event: 'variable'; readonly name: string; readonly value: number | boolean | string }
  /** The game can be gone back to as it stands after this tick. */
  | { readonly event: 'checkpoint'; readonly label: string }
  /** A trigger fires. One without a name goes by its place in the file, from 0. */
  | { readonly event: 'trigger'; readonly name: string | number }
  /** Last of all. `hash` is of the final state, and `shots` counts everyone's. Only an original mission has a rating. */
  | {
      readonly event: 'end';
      readonly ending: Ending;
      readonly hash: string;
      readonly shots: number;
      readonly rating?: Rating;
    };

/** Anything that the game reports, before it is given its tick. */
export type ReportedEvent = SpaceEvent | MissionEvent | SurfaceEvent;

import type { ReadonlyTriple } from './model-types.ts';
import type { PodNews } from './pilot-types.ts';
import type { Quadrant, Side } from './types.ts';

export type ExplosionStyle = 'spin-out' | 'burst' | 'halt';
export const WING_COMMANDS = ['attack-my-target', 'back-off', 'help-me', 'cover-pod'] as const;
export type WingCommand = (typeof WING_COMMANDS)[number];

/** The ways that a ship comes and goes. */
export type Passage = 'launched' | 'jumped-out' | 'jumped-in' | 'docked' | 'landed';

export type PlayerWarning =
  | 'armour-low'
  | 'missile-incoming'
  | 'missile-locked'
  | 'torpedo-inbound'
  | 'ion-cannon'
  | 'friendly-fire'
  | 'no-lock'
  | 'no-missiles'
  | 'no-countermeasures'
  | 'no-fuel'
  | 'no-rounds';

/**
 * What happens in space, wherever it happens. `object` and `by` are slots. Where `seat` is left out, as
 * in recordings from before there were seats, it is 0.
 */
export type StoryEvent =
  | { event: 'spawn'; object: number; type: number; position: ReadonlyTriple; name?: string; seat?: number }
  | {
      event: 'order';
      object: number;
      order: string;
      stage: number;
      stageName: string;
      position: ReadonlyTriple;
    }
  /** Once for each ship, as it is doomed or its pilot leaves it. `by` struck it last. */
  | { event: 'destroyed'; object: number; type: number; by: number | null }
  | { event: 'component-destroyed'; object: number; component: number; name: string }
  /** These parts of a large ship go up in a blast. */
  | { event: 'parts-burst'; object: number; parts: number[]; position: ReadonlyTriple; radius: number }
  /** One of the blasts that run along a large hull as it breaks up. */
  | { event: 'fireball'; object: number; position: ReadonlyTriple; radius: number }
  /** A seat is credited with an enemy. */
  | { event: 'kill'; object: number; type: number; typeName?: string; kills: number; seat?: number }
  /** The object is gone in a blast. A spin-out's fires are drawn before this, from its flags. */
  | {
      event: 'explosion';
      object: number;
      type: number;
      style: ExplosionStyle;
      position: ReadonlyTriple;
      velocity: ReadonlyTriple;
      radius: number;
      /** A large hull has broken, and its halves are objects of their own. */
      leavesWreck?: boolean;
    }
  /** `direction` is the way a sound with a cone faces. A `guaranteed` one is never dropped for want of a voice. */
  | {
      event: 'sound';
      name: string;
      object: number;
      position: ReadonlyTriple;
      direction?: ReadonlyTriple;
      guaranteed?: boolean;
    }
  | { event: Passage; object: number }
  /** `object` has launched the object `torpedo`. */
  | {
      event: 'torpedo-launched';
      object: number;
      torpedo: number;
      target: number | null;
      position: ReadonlyTriple;
    }
  /** A torpedo has gone off against `object`. */
  | { event: 'torpedo-hit'; object: number; torpedo: number; position: ReadonlyTriple }
  /** A capital gun's shot has struck `object`. */
  | { event: 'capital-hit'; object: number; position: ReadonlyTriple }
  /** A Nova Cannon's beam runs from `muzzle` by `beam`, both in its ship's frame. `charge` is at most 1. */
  | { event: 'nova-beam'; object: number; charge: number; muzzle: ReadonlyTriple; beam: ReadonlyTriple }
  | { event: 'cloak'; object: number; on: boolean }
  | { event: 'warning'; warning: PlayerWarning; seat?: number }
  /** A seat's target changed. */
  | { event: 'target'; object: number | null; seat?: number }
  /** `obeyed` lists the wingmen who took the command. `to` is the one that it was for, unless it was for all. */
  | { event: 'wing-command'; command: WingCommand; obeyed: number[]; to?: number; seat?: number }
  /** A cockpit has left its ship. The pod keeps the slot `object`. */
  | { event: 'ejected'; object: number; hull: number }
  /**
   * The charge at the eject point: 100 puffs, turned as the pod `object`. `velocity` is what they
   * carry of the pod's own, a quarter, in units a move.
   */
  | { event: 'eject-flash'; object: number; position: ReadonlyTriple; velocity: ReadonlyTriple }
  /** Something has happened to a pod whose fate is played. */
  | { event: 'pod'; object: number; news: PodNews }
  /** `object` has the pod aboard: the original posts ObjectScooped for the ship that scoops. */
  | { event: 'scooped'; object: number; pod: number };

/** What is only seen and heard. These are reported near the players alone, so a big fight stays cheap. */
export type EffectEvent =
  /** One for each barrel. */
  | {
      event: 'shot';
      object: number;
      gunType: number;
      side: Side;
      position: ReadonlyTriple;
      direction: ReadonlyTriple;
    }
  | {
      event: 'shield-hit';
      object: number;
      by: number | null;
      quadrant: Quadrant;
      damage: number;
      position: ReadonlyTriple;
    }
  | {
      event: 'hull-hit';
      object: number;
      by: number | null;
      quadrant: Quadrant;
      damage: number;
      position: ReadonlyTriple;
    }
  | { event: 'flak-burst'; position: ReadonlyTriple }
  | { event: 'collision'; object: number; other: number; speed: number; position: ReadonlyTriple }
  | { event: 'missile-launched'; object: number; missile: number; type: number; position: ReadonlyTriple }
  | {
      event: 'missile-exploded';
      missile: number;
      type: number;
      position: ReadonlyTriple;
      velocity: ReadonlyTriple;
    }
  /** A Havoc's or an Imp's wave, which reaches `radius` in `ticks`. */
  | { event: 'shockwave'; type: number; position: ReadonlyTriple; radius: number; ticks: number }
  | { event: 'countermeasure'; object: number; position: ReadonlyTriple };

export type SpaceEvent = StoryEvent | EffectEvent;

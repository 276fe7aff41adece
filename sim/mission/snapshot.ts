import type { Triple } from '../math/vector.ts';
import type { Side } from '../world/types.ts';
import type { DeathmatchSnapshot } from './deathmatch/snapshot.ts';
import type { Chances, PodSnapshot, PrisonerSnapshot } from './pods/snapshot.ts';
import type { Fate, ObjectiveKind, Outcome, Sky, View } from './types.ts';

export interface ViewSnapshot {
  readonly view: View;
  /** The slot of the object it shows. In views 0x1C and 0x1D that is the ship; the pod has its seat's slot. */
  readonly subject: number;
  /** The tick it came on. View 0x1D holds its time, so this keeps up with now until the pod explodes. */
  readonly since: number;
  /** The height of each cinematic bar as a share of the screen, 0 to 0.1. */
  readonly bars: number;
  /** Whether the camera keys are refused: true in every cutaway, where the display is hidden too. */
  readonly locked: boolean;
  /** Whether the cockpit's model is drawn in view 0. The cockpit key, pressed again, turns it off and on. */
  readonly cockpitShown: boolean;
}

export interface BeamSnapshot {
  /** Where it leaves the hull, in the ship's own frame. */
  readonly from: Triple;
  /** Null while it is aimed at the pod; then where it last pointed, in the ship's own frame. */
  readonly heldAt: Triple | null;
  /** The alpha of its far end, 0 to 1. */
  readonly alpha: number;
}

/** A tractor that is showing. */
export interface TractorSnapshot {
  /** Which of the five it is. */
  readonly index: number;
  readonly ship: number;
  readonly pod: number;
  /** Two, or fewer where the ship's model lacks tractor points. */
  readonly beams: readonly BeamSnapshot[];
  /** Round the pod. Vertex n glows green by (sin(0.3 n + 3 time) + 1) * brightness * 0.05. */
  readonly bubble: { readonly radius: number; readonly brightness: number; readonly time: number };
  /** How far the green light on the pod reaches. */
  readonly lightReach: number;
}

export type ObjectiveState = 'open' | 'done' | 'failed';

export interface ObjectiveSnapshot {
  readonly text: string;
  readonly state: ObjectiveState;
  /** The one that a script has picked out. */
  readonly current?: true;
  /** Left out for a primary one. */
  readonly kind?: ObjectiveKind;
}

/** A conversation waits for the player to pick one of these, between two ticks. */
export interface QuestionSnapshot {
  readonly replies: readonly string[];
  readonly startTick: number;
  readonly endTick: number;
}

/** A place or a ship that the sortie asks the player to fly to. */
export interface WaypointSnapshot {
  readonly label: string;
  readonly position: Triple;
  /** The slot of the ship that it follows. */
  readonly object?: number;
  /** In place of that: the component that it stands on, and the slot of its ship. */
  readonly component?: { object: number; number: number };
}

/** A radio line. The original's lines have no speaker or text here: the line's name stands for them. */
export interface SpokenLine {
  readonly line: string;
  readonly speaker?: string;
  readonly text?: string;
  /** A campaign's speaker has these two, whatever the game's data holds. */
  readonly name?: string;
  readonly face?: string;
  /** For a line that the game has no words for: one of its own that means the same. */
  readonly like?: string;
  /** The slot of the ship that speaks, where one does. */
  readonly object?: number;
  readonly hostile?: true;
  /** A script's line is a pilot's, by their number, or has a film and a name among the install's strings. */
  readonly pilot?: number;
  /** Which of the pilot's four films. */
  readonly expression?: number;
  readonly film?: string;
  readonly nameString?: number;
  /** The film plays once, and then there is static. */
  readonly once?: true;
  /** It is only heard. */
  readonly faceless?: true;
}

export interface LoggedLine extends SpokenLine {
  readonly startTick: number;
}

/** The lights that a script can work, by the original's numbers. */
export const ICONS = ['enemy-lock', 'missile', 'ecm', 'countermeasures', 'smart-targeting', 'eject'] as const;
export type Icon = (typeof ICONS)[number];

/** What a script has put on the display. */
export interface DisplaySnapshot {
  /** The objectives show even if the player has put them away. */
  readonly objectivesHeld?: true;
  /** The number of one of the install's strings. */
  readonly subtitle?: number;
  readonly icons?: Partial<Record<Icon, 'on' | 'flashing'>>;
  /** The script waits for this button, or for one way of an axis, as `pitch+`. */
  readonly awaitedControl?: string;
  readonly scanning?: true;
  readonly escortPoint?: { readonly position: Triple; readonly orientation: number[] };
}

/** What a campaign or sortie plays in place of the game's own pieces, by their files' names without the extension. */
export interface ChosenMusic {
  readonly calm?: string;
  readonly combat?: string;
  readonly pod?: string;
}

/** A piece that a script has chosen, by its file's name without the extension. */
export interface Music {
  readonly piece: string;
  /** Otherwise it waits for the last piece to fade out. */
  readonly atOnce: boolean;
}

/** One seat of several. Its ship or pod has the slot of its number. */
export interface SeatSnapshot {
  readonly state: 'flying' | 'pod' | 'home' | Fate;
  /** The computer flies it. */
  readonly vacant: boolean;
  readonly side: Side;
  /** Only for a friend who is flying: the shares left in the weakest quadrants. */
  readonly defences?: { readonly shields: number; readonly armour: number };
}

/** The seat `from` has marked the object in a slot, between two ticks. */
export interface PingSnapshot {
  readonly from: number;
  readonly object: number;
  readonly startTick: number;
  readonly endTick: number;
}

export interface MissionSnapshot extends DisplaySnapshot {
  /** Which part of the sortie is on the screen. */
  readonly stage: 'space' | 'surface';
  readonly view: ViewSnapshot;
  /** In the pickup, the one object drawn besides the player's pod. Otherwise null, and all are drawn. */
  readonly cutawayShip: number | null;
  /** In a launch, the tube's inside, which is likewise drawn alone with the player's ship. */
  readonly hangar?: number;
  /** The place that the camera of a launch, jump, docking or landing stands by: in an object's frame, or the world's. The director's and the missile's stand at it. */
  readonly anchor?: {
    readonly object: number | null;
    readonly position: Triple;
    readonly orientation: number[];
  };
  /** What the pilot may press now, or that a landing is about to begin. */
  readonly prompt?: 'jump' | 'warp' | 'land' | 'landing';
  readonly tractors: readonly TractorSnapshot[];
  /** The display's eject marker flashes: the ship is about to blow up. */
  readonly ejectMarker: boolean;
  /** The cockpit glows red, from the warning until the mission ends. */
  readonly redCockpit: boolean;
  /** Where fates are played: how the pilot would fare by ejecting now and waiting, or in a pod by waiting on. */
  readonly chances?: Chances;
  /** While the pilot is in a pod whose fate is played. */
  readonly pod?: PodSnapshot;
  readonly prisoners?: readonly PrisonerSnapshot[];
  /** That the pilot may take a nanny ship's controls, or how it goes at them. `space.player` is then that ship. */
  readonly nanny?: 'offered' | 'fetching' | 'in-reach' | 'scooping' | 'ferrying';
  /** The seat that is shown, since this one's sortie is over. */
  readonly watching?: number;
  /** Only where there are several. */
  readonly seats?: readonly SeatSnapshot[];
  readonly pings?: readonly PingSnapshot[];
  readonly deathmatch?: DeathmatchSnapshot;
  /** The pilot's fate, once it is settled. */
  readonly fate: Fate | null;
  /** How the sortie will end, once that is settled: for the end card. */
  readonly outcome: Outcome | null;
  readonly objectives: readonly ObjectiveSnapshot[];
  readonly waypoint: WaypointSnapshot | null;
  /** Advice to show. `{eject}` and the like stand for the key bound to that action. */
  readonly hint: string | null;
  /** The line being spoken, and the ticks it begins and ends on. */
  readonly radio: (SpokenLine & { readonly startTick: number; readonly endTick: number }) | null;
  /** The latest lines that this seat has heard, oldest first. */
  readonly radioLog?: readonly LoggedLine[];
  readonly music?: Music;
  readonly question?: QuestionSnapshot;
  /** The label of the checkpoint that the pilot can go back to. */
  readonly checkpoint?: string;
  /** In a network game, the rules wait for this window to send this number back: see `acknowledge`. */
  readonly awaitedSync?: number;
  readonly sky: Sky;
}

/** Whether the pilot has the controls of a pod in space. */
export function fliesPod({ pod, deathmatch }: MissionSnapshot): boolean {
  return pod !== undefined || deathmatch?.fetchedIn !== undefined;
}

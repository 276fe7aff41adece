import type { RandomState } from '../math/random.ts';
import { randomState } from '../math/random.ts';
import { NEVER } from '../math/time.ts';
import type { Triple, Vec3 } from '../math/vector.ts';
import type { MoonState } from '../surface/state.ts';
import type { Stance } from '../world/body.ts';
import type { ObjectId } from '../world/ids.ts';
import type { ComponentChoice } from '../world/layout.ts';
import type { Seat } from '../world/seat.ts';
import { createSeat } from '../world/seat.ts';
import type { Allegiance } from '../world/types.ts';
import type { WorldState } from '../world/world-state.ts';
import { createWorldState } from '../world/world-state.ts';
import type { DeathmatchState } from './deathmatch/state.ts';
import type { DirectorState } from './director-state.ts';
import { createDirectorState } from './director-state.ts';
import type { DisplayState } from './display-state.ts';
import { createDisplayState } from './display-state.ts';
import type { ReportedEvent } from './events.ts';
import type { PodsState } from './pods/state.ts';
import { createPodsState } from './pods/state.ts';
import type { RadioState } from './radio.ts';
import { createRadioState } from './radio.ts';
import type { Variables } from './schema/variables.ts';
import type { GameSetup } from './setup.ts';
import type { SkyState } from './sky-state.ts';
import { createSkyState } from './sky-state.ts';
import type { MissionSnapshot, Music, ObjectiveState, QuestionSnapshot } from './snapshot.ts';
import { startingVariables } from './sortie-variables.ts';
import type { Fate, Odds, Outcome, Verdict } from './types.ts';
import { View } from './types.ts';
import { createVariables } from './variables.ts';
import type { ViewState } from './view-state.ts';
import { createViewState } from './view-state.ts';

/** Keeps the looks' random numbers from repeating the rules'. */
const LOOKS_SALT = 0x5bd1e995;
const ALWAYS_RESCUED: Odds = [100, 0, 0];

/** One player's place in the game: what space knows of it, and what only that pilot sees and hears. */
export interface MissionSeat extends Seat {
  stage: MissionSnapshot['stage'];
  /** Whether it has a pod on the moon, or had. */
  descended: boolean;
  readonly view: ViewState;
  readonly radio: RadioState;
  /** The tick before which each kind of remark is not made again. */
  readonly remarksQuietUntil: Partial<Record<string, number>>;
  /** The pilot's own view, while a launch, a jump, a landing or the script has the camera. */
  viewToResume: View | null;
  /** Whether the script has its camera. */
  directed: boolean;
  /** How the sortie ends once the landing that is under way is done. */
  landsAs: Verdict | null;
  /** The damage that it has done to friends since it was last warned, and whether it has destroyed one. */
  readonly friendlyFire: { damage: number; quietUntil: number; disgraced: boolean };
  hint: string | null;
  waypoint: Waypoint | null;
  escortPoint: ObjectId | null;
  scannerBeepedAt: number;
  /** The last thing that it marked for the other players. */
  ping: { object: ObjectId; sentAt: number } | null;
  /** Whether the pilot has been warned to eject. */
  warned: boolean;
  /** When the pilot first ejected. */
  ejectedAt: number | null;
  /** The view that they last ejected from, to go back to in a spare fighter. */
  viewBeforePod: View | null;
  /** Likewise for the view that they left for a nanny ship's. */
  viewBeforeNanny: View;
  /** The seat that they watch, once their own sortie is over. */
  watching: number | null;
  /** How the sortie was decided while they were doomed or a prisoner. A played fate that frees or rescues them ends so. */
  verdict: Verdict | null;
  /** The ship that brings the pilot's fate. Once it is made, nothing else is shown. */
  cutawayShip: ObjectId | null;
  fate: Fate | null;
  /** How the pilot's sortie will end. It is set once, some while before it does. */
  outcome: Outcome | null;
  /** When it ends, unless a view ends it. */
  closesAt: number | null;
  endedAt: number | null;
}

export interface Waypoint {
  label: string;
  /** A place, or the name of a flight to follow, or one object. */
  at: Triple | string | ObjectId;
  /** It follows the nearest of these that is left. */
  component?: ComponentChoice;
}

/** A fight that replaces its losses. */
export interface MeleeState {
  readonly centre: Vec3;
  readonly radius: number;
  /** The sides of the ships that are yet to be replaced. */
  readonly losses: Allegiance[];
}

/** Everything in a mission, as plain data. */
export interface MissionState {
  /** The tick that is running, or is next. */
  tick: number;
  /** For what changes the fight, and for what is only seen or heard. */
  readonly random: RandomState;
  readonly looks: RandomState;
  readonly seats: MissionSeat[];
  /** The seat that an original mission's script takes for the player. */
  leadSeat: number;
  readonly space: WorldState;
  /** Null until a pod first comes down on it. */
  moon: MoonState | null;
  /** In the order they were opened. */
  readonly objectives: Record<string, ObjectiveState>;
  readonly display: DisplayState;
  readonly sky: SkyState;
  /** Null leaves the music to the way that the fight is going. */
  music: Music | null;
  /** What a script has stopped pilots from saying unasked. */
  readonly silenced: { taunts: boolean; remarks: boolean };
  odds: Odds;
  readonly pods: PodsState;
  /** By `Variable`. */
  readonly variables: number[];
  /** A sortie file's, by name. */
  readonly sortieVariables: Variables;
  /** The replies that the players may pick from, and the place of the one that is picked. */
  question: (QuestionSnapshot & { answer: number | null }) | null;
  /** The label of the last checkpoint. */
  checkpoint: string | null;
  /** The warnings that have been given. */
  readonly warnings: string[];
  /** A player's request for backup is granted only once. */
  backupGranted: boolean;
  melee: MeleeState | null;
  deathmatch: DeathmatchState | null;
  readonly director: DirectorState;
  /** The players' carrier, and their leave to land on it. */
  carrier: ObjectId | null;
  clearance: { verdict: Verdict; since: number } | null;
  /** The jump that the players may make. Without `to`, an original mission's script sends them on once they ask. */
  jump: { to: Stance | null; readyAt: number } | null;
  /** The objects that the players' next arrival disables, or enables. */
  disabledAtNextJump: Record<ObjectId, boolean>;
  /** A wingman's pod that another will report, and when. */
  podToReport: { pod: ObjectId; at: number } | null;
  /** What has been reported since the last tick ended. */
  readonly events: (ReportedEvent & { tick: number })[];
}

export function createMissionState(setup: GameSetup): MissionState {
  const { sortie, seed, seats: players = 1, odds, variables, sortieVariables } = setup;
  // A player who is alone in a deathmatch flies against the computer.
  const seats = players > 1 ? players : (sortie.space?.deathmatch?.seats ?? 1);
  const known = Object.entries(sortie.space?.objectives ?? {}).filter(([, { late }]) => !late);
  return {
    tick: 0,
    random: randomState(seed),
    looks: randomState(seed ^ LOOKS_SALT),
    seats: Array.from({ length: seats }, (_, number) => ({
      ...createMissionSeat(number),
      vacant: number >= players,
    })),
    leadSeat: 0,
    space: createWorldState(seats),
    moon: null,
    objectives: Object.fromEntries(known.map(([name]) => [name, 'open'])),
    display: createDisplayState(),
    sky: createSkyState(sortie.sky),
    music: null,
    silenced: { taunts: false, remarks: false },
    odds: [...(odds ?? sortie.space?.odds ?? ALWAYS_RESCUED)],
    pods: createPodsState(setup),
    variables: createVariables(seats, variables),
    sortieVariables: startingVariables(sortie, sortieVariables),
    question: null,
    checkpoint: null,
    warnings: [],
    backupGranted: false,
    melee: null,
    deathmatch: null,
    director: createDirectorState(),
    carrier: null,
    clearance: null,
    jump: null,
    disabledAtNextJump: {},
    podToReport: null,
    events: [],
  };
}

function createMissionSeat(number: number): MissionSeat {
  return {
    ...createSeat(number),
    stage: 'space',
    descended: false,
    view: createViewState(number),
    radio: createRadioState(),
    remarksQuietUntil: {},
    viewToResume: null,
    directed: false,
    landsAs: null,
    friendlyFire: { damage: 0, quietUntil: 0, disgraced: false },
    hint: null,
    waypoint: null,
    escortPoint: null,
    scannerBeepedAt: NEVER,
    ping: null,
    warned: false,
    ejectedAt: null,
    viewBeforePod: null,
    viewBeforeNanny: View.Cockpit,
    watching: null,
    verdict: null,
    cutawayShip: null,
    fate: null,
    outcome: null,
    closesAt: null,
    endedAt: null,
  };
}

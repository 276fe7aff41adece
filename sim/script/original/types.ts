/** A mission of the original, as read from its `.dte` file. Records name one another by index. */
import type { ReadonlyTriple } from '../../world/model-types.ts';

/** What a trigger watches, and what most commands act on. */
export interface Entity {
  kind: 'ship' | 'group' | 'squad';
  index: number;
  /** One of a ship's components, such as a turret, in place of the whole ship. */
  component?: number;
}

/** One of the mission's ships, by its index, or one of its components. */
export interface ShipPart {
  index: number;
  component?: number;
}

/** Ship types that are only places. */
export const MARKER_TYPES = { point: 995, curvePoint: 996, waypoint: 997, navPoint: 999 } as const;

/** Anything placed: a ship, a planet or a marker. The first ships are the players'. */
export interface MissionShip {
  name: string;
  type: number;
  group: number | null;
  /** A record of the pilots' stat table. */
  pilot: number | null;
  position: ReadonlyTriple;
  /** Applied in this order: about Y, then X, then Z. */
  yawDegrees: number;
  pitchDegrees: number;
  rollDegrees: number;
  /** It launches from the mission's first ship of that type. */
  launch: { carrierType: number; gate: number } | null;
  /** Which missiles it carries. Null asks for the campaign's tier. */
  loadoutTier: number | null;
  formationPoint: number | null;
  /** The place on a curve that a point marks, from 0 at its start to 1 at its end. */
  marks: { curve: number; share: number } | null;
}

/** Ships that are created together. A group of waypoints is a patrol route, in the order of the ships. */
export interface FlightGroup {
  name: string;
  /** 0 is the player's wing. */
  wing: number | null;
}

/** Any set of ships, components, flight groups and other squads. */
export interface Squad {
  name: string;
  members: Entity[];
}

export interface FormationPoint {
  formation: number;
  offset: ReadonlyTriple;
}

/** A cubic Hermite spline between two ships, for the director's camera or a ship to follow. */
export interface Curve {
  startShip: number | null;
  endShip: number | null;
  /** The ships that the tangents were drawn to. */
  leavingShip: number | null;
  arrivingShip: number | null;
  start: ReadonlyTriple;
  end: ReadonlyTriple;
  /** Each counts ten times as much as it stands here. */
  leavingTangent: ReadonlyTriple;
  arrivingTangent: ReadonlyTriple;
}

export interface Global {
  name: string;
  value: number;
}

/** A named routine of the script. */
export interface ScriptPart {
  name: string;
  /** Where its block lies in the code. */
  block: number | null;
  argumentCount: number;
  runsAtStart: boolean;
}

/** What one of an event's values must be. Null is anything, and `player` is any player's ship. */
export type Operand = Entity | number | 'player' | null;

export interface Trigger {
  /** Null in the editor's leftovers, which never fire. */
  subject: Entity | null;
  /** An index into `CONDITIONS`. */
  condition: number;
  /** One for each of the condition's values. */
  operands: Operand[];
  /** A counted trigger fires `first` times, and `rearmed` times after each `SetTriggerState`. */
  repeat: 'once' | 'always' | { first: number; rearmed: number };
  /** Whether its code waits its turn among the threads, or runs as the event is raised. */
  deferred: boolean;
  block: number | null;
}

export interface MissionFile {
  /** Only OpenReliant's tools and ours store one. */
  title: string | null;
  ships: MissionShip[];
  groups: FlightGroup[];
  squads: Squad[];
  formations: string[];
  formationPoints: FormationPoint[];
  curves: Curve[];
  globals: Global[];
  /** The entities by the IDs that the file and the `pushEventValue` instruction give them. */
  objects: (Entity | null)[];
  triggers: Trigger[];
  parts: ScriptPart[];
  /** The parts of the format's second script, which no retail mission uses. */
  secondParts: ScriptPart[];
  /** Both scripts. A block is a 16-bit length, instructions up to that length, then 32-bit constants. */
  code: Uint8Array;
  /** For each command, whether naming a flight group takes in the players' ships too. */
  reachesPlayers: boolean[];
}

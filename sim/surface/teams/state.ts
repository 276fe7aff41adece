import type { Area, Tile } from '../types.ts';
import type { TeamSide, UnitKind } from './types.ts';

/** Which cells of the playable area have been explored. */
export interface Shroud {
  readonly area: Area;
  readonly explored: Uint8Array;
}

export interface House {
  readonly name: string;
  readonly side: TeamSide;
  readonly shroud: Shroud;
  /** The enemies that it knows of, units and pods, and when each was last seen. */
  contacts: { id: number; seenAt: number }[];
}

/** One member of a team. It goes where it is sent, and the armoury fires at its `target`. */
export interface Unit {
  /** From 1. */
  readonly id: number;
  readonly kind: UnitKind;
  /** An index into the houses. */
  readonly house: number;
  readonly side: TeamSide;
  readonly sight: number;
  readonly fullHealth: number;
  readonly tilesPerTick: number;
  readonly weapon: string | null;
  readonly standOff: number;
  readonly region: number;
  health: number;
  tile: Tile;
  x: number;
  y: number;
  heading: number;
  /** The id of a unit or a pod. */
  target: number | null;
  /** Only those in formation count toward their team's centre. */
  inFormation: boolean;
  /** Whether the pilots' side has seen it. */
  seen: boolean;
  /** The mouth that it is making for, while it is in a tunnel. */
  tunnelExit: Tile | null;
  /** The tile whose middle it stands on or is stepping to. The path goes on from there. */
  step: Tile;
  reversedPath: Tile[];
  goal: Tile;
}

/** Some units of one house, and how far they are through their script. */
export interface Team {
  readonly name: string;
  /** Indexes into the sortie's teams, and into the houses. */
  readonly plan: number;
  readonly house: number;
  readonly side: TeamSide;
  readonly seeksPod: boolean;
  /** The living, in the order they joined. */
  members: Unit[];
  /** The line under way, from 0. It stays at the script's length once the script is over. */
  line: number;
  nextLine: number;
  lineHasEnded: boolean;
  /** What the line under way has settled on. `followed` is a unit's id. */
  destination: Tile | null;
  followed: number | null;
  guardUntil: number;
  /** Where a seat's pod was seen or heard. The script waits while the team goes there. */
  detour: { seat: number; tile: Tile } | null;
  /** When it last saw each pod that it has seen. */
  readonly sightings: { seat: number; seenAt: number }[];
  readonly trail: Tile[];
  readonly searchedCells: Tile[];
}

export interface TeamsState {
  readonly houses: House[];
  readonly teams: Team[];
  /** The late teams that have yet to come out. */
  waiting?: Team[];
  /** Their shots may still be in the air, and those ask where they stood. */
  readonly destroyed: Unit[];
  /** What the pods and the friendly houses have seen between them. It is for the pilots' map alone. */
  readonly pilotsShroud: Shroud;
}

import type { Vec3 } from '../math/vector.ts';
import type { Passage } from './events.ts';
import type { ObjectId } from './ids.ts';
import type { Ordnance } from './ordnance.ts';
import { createOrdnance } from './ordnance.ts';
import type { PilotReport, PodNews } from './pilot-types.ts';
import type { SpaceObject } from './space-object.ts';
import type { Allegiance } from './types.ts';

const TRACTORS = 5;

/** What a flight remembers of one of its ships, which may be gone. */
export interface FlightMember {
  readonly id: ObjectId;
  readonly passages: Partial<Record<Passage, boolean>>;
  torpedoHits: number;
  /** Where it was as it left the world. */
  leftFrom: Vec3 | null;
}

/** What the display remembers of a wingman, who may be gone. */
export interface WingMember {
  readonly id: ObjectId;
  readonly type: number;
  readonly side: Allegiance;
  readonly callsign: string;
  exploded: boolean;
}

/** A pilot keeps the same id through a pod and into a spare fighter. */
export interface PilotRecord {
  readonly id: ObjectId;
  readonly report: PilotReport;
  /** How often each thing has happened to their played pods. */
  readonly news: Partial<Record<PodNews, number>>;
}

/** Two beams, a bubble round the pod and a light on it. */
export interface Tractor {
  readonly ship: ObjectId;
  readonly pod: ObjectId;
  beamPoints: Vec3[];
  alphas: number[];
  readonly bubble: { radius: number; brightness: number; time: number };
  lightReach: number;
  /** Where the pod stood, in the ship's frame, when the beams were last aimed. Null while they follow it. */
  heldAt: Vec3 | null;
  shown: boolean;
}

/** Everything in space, as plain data. */
export interface WorldState {
  /** By slot. The first are kept for the seats. */
  readonly objects: (SpaceObject | null)[];
  readonly freeSlots: number[];
  /** How many objects there have been. */
  generations: number;
  /** How many times an order has waited for every player. */
  syncs: number;
  /** By slot, the sphere round each object's last move. The grid is built from these. */
  spheres: Float64Array;
  /** By slot, where each object stood after the last few moves, the latest first. See `combat/lag.ts`. */
  pastPlaces: ({ readonly id: ObjectId; readonly places: Vec3[] } | null)[] | null;
  readonly ordnance: Ordnance;
  readonly tractors: (Tractor | null)[];
  /** The flights that have appeared, by name. */
  readonly flights: Record<string, FlightMember[]>;
  /** Single ships that a sortie names: the flight of each, and its place there. */
  readonly namedShips: Record<string, { flight: string; place: number }>;
  /** Other sets of ships that a script names. A ship may be in any number of these. */
  readonly squads: Record<string, ObjectId[]>;
  /** The players' wingmen, in the order they joined. */
  readonly wing: WingMember[];
  /** The ship types whose light maps are off. */
  darkTypes: number[];
  /** Computer pilots keep their fights inside it. */
  actionSphere: { centre: ObjectId; radius: number } | null;
  /** Nothing breaks an ion cannon's lock. */
  ionLocksHeld: boolean;
  /** Missile turrets wait half as long between launches. */
  turretsHurried: boolean;
  readonly pilots: PilotRecord[];
}

export function createWorldState(seats: number): WorldState {
  return {
    objects: Array.from({ length: seats }, () => null),
    freeSlots: [],
    generations: 0,
    syncs: 0,
    spheres: new Float64Array(0),
    pastPlaces: null,
    ordnance: createOrdnance(),
    tractors: Array.from({ length: TRACTORS }, () => null),
    flights: {},
    namedShips: {},
    squads: {},
    wing: [],
    darkTypes: [],
    actionSphere: null,
    ionLocksHeld: false,
    turretsHurried: false,
    pilots: [],
  };
}

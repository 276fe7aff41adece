// What the simulation needs of a ship's model: its parts, and what is fixed to them.

import type { Triple } from '../math/vector.ts';

export type ReadonlyTriple = Readonly<Triple>;
/** Nine numbers, row-major, as the model file stores them. */
export type Axes = readonly number[];

/** `fixed` on a part of a turret's subsystem means that its assembly has no gun at all. */
export const TurretKind = { fixed: 0, aimed: 1, spinning: 2, missile: 3 } as const;

export const AttachmentKind = {
  hardpoint: 0,
  turret: 1,
  muzzle: 3,
  /** One that mounts no model serves as a launch point. */
  pod: 5,
  ejectPoint: 6,
  /** A ship stands here to launch, turned as the point is. Torpedo tubes are launch points too. */
  launchPoint: 8,
  /** A ship's first is where it docks; a station's are its ports. */
  dockingPoint: 9,
} as const;

export const PointListKind = {
  door: 0,
  /** Pairs of points that sparks run between on a wreck. */
  wreckSparks: 1,
  /** Where a large hull is cut as it breaks in two. */
  cut: 2,
  wreckSmoke: 3,
  wreckLight: 4,
  /** Where fireballs go off as the halves part. */
  fireballs: 5,
  tractor: 6,
  jumpTrails: 7,
  jumpLights: 8,
  warpProjectors: 10,
  /** The two ends of an ion cannon's barrel, and where its beam leaves. */
  ionBarrel: 11,
  ionBeam: 14,
} as const;

/** What a track sets off on its part: a shot from each muzzle, or a spent case from each ejector. */
export const TrackEventKind = { fire: 0, spentCase: 2 } as const;

export const TrackMode = { stopped: 0, once: 1, loop: 2, backAndForth: 3 } as const;

export interface ModelData {
  /** Header flag 1: a large hull, hit by its collision trees and not as a sphere. */
  hasComponents: boolean;
  /** Header flag 2. */
  canCloak: boolean;
  /**
   * The file's parts in order, then those of each gun, turret and pod mounted on them, already placed
   * and turned. The renderer numbers the parts the same way.
   */
  parts: readonly PartData[];
  /** By component: the nth is for the nth part with `component` set. There may be fewer, or none. */
  firingArcs: readonly FiringArc[];
}

export interface FiringArc {
  /** The way that an attack run on the component pulls out, in the model's frame. */
  wayOut: ReadonlyTriple;
  /** 32 rows round the Y axis of the part's `mountingAxes`, of 16 bits each, set where a turret may fire. */
  rows: readonly number[];
}

export interface PartData {
  name: string;
  subsystem: number;
  /** The index of the part that carries it, or -1. */
  parent: number;
  /** In the model's frame, whatever the parent. */
  origin: ReadonlyTriple;
  /** The point that its animation turns it about, and the frame that it turns in. */
  mount: ReadonlyTriple;
  axes: Axes;
  /** The axes that its animation does not turn it about. */
  lockedAxes: readonly [x: boolean, y: boolean, z: boolean];
  /** Part flag 0x04: hidden while the ship is whole. */
  damagedModel: boolean;
  /** Missions name it by its place among the parts that have this set. */
  component: boolean;
  /** A component that the player can select. */
  targetable: boolean;
  /** The damage that destroys it. A large hull's armour is here, and not in its stats. 0 for none. */
  armour: number;
  /** Heavy armour gives only to a torpedo, unless this is set. */
  givesToMissiles: boolean;
  /** Parts that share a number are one assembly, such as a turret, its barrels and its stump. 0 for none. */
  assembly: number;
  /** A mission hears of a hit on any part of a group as a hit on the group's component. 0 for none. */
  hitGroup: number;
  turretKind: number;
  /** Its place in its turret, 0 for the base, or -1. */
  turretSlot: number;
  /** How far a turret turns it about each of its `axes`. Equal limits leave it free all round. */
  leastDegrees: ReadonlyTriple;
  mostDegrees: ReadonlyTriple;
  /** 0 for one of the hull's own parts. The parts of each mounted model share a higher number. */
  mounting: number;
  /** How its mounted model is turned in the hull's frame. */
  mountingAxes: Axes;
  /** How it stands until a track plays: its first track's pose at time 0. */
  restPose: Pose;
  volume: number;
  density: number;
  /** The integrals of x, y and z over its volume. */
  firstMoment: ReadonlyTriple;
  /** The finest level's positions in the part's frame, three numbers each. */
  vertices: Float32Array;
  /** The finest level's faces in the file's order, three vertex indices each. */
  triangles: Uint32Array;
  /** The root first, and no box is reached twice. Empty for a part that has none. */
  collisionTree: readonly CollisionNode[];
  attachments: readonly Attachment[];
  tracks: readonly Track[];
  pointLists: readonly PointList[];
  /** Unseen polygons across a hull's ways in, each as three or four of `vertices`. Their fronts face out. */
  triggerPolygons?: readonly (readonly number[])[];
}

export interface CollisionNode {
  axes: Axes;
  halfSize: ReadonlyTriple;
  centre: ReadonlyTriple;
  /** Read only where `faces` is empty; -1 for none. */
  children: readonly [number, number];
  faces: readonly number[];
}

export interface Attachment {
  kind: number;
  /** In the part's frame. */
  position: ReadonlyTriple;
  axes: Axes;
  /** For a hardpoint, its missile type at the first loadout tier. */
  id: number;
  /** For a hardpoint, its missile types at loadout tiers 1 to 4. */
  laterTierIds: readonly number[];
  /** For a muzzle. */
  gunType: number;
}

export interface Track {
  name: string;
  length: number;
  mode: number;
  keyframes: readonly Keyframe[];
  events: readonly TrackEvent[];
}

export interface TrackEvent {
  time: number;
  kind: number;
}

export interface Keyframe extends Pose {
  time: number;
}

export interface Pose {
  /** Radians about the part's own X, Y and Z. */
  angles: ReadonlyTriple;
  offset: ReadonlyTriple;
}

export interface PointList {
  kind: number;
  /** In the part's frame. */
  points: readonly ReadonlyTriple[];
  /** The way that the hull faces at each point. */
  normals: readonly ReadonlyTriple[];
}

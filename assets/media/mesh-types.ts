/** A model made ready to draw. Everything is in the model's frame, with its parts at rest. */
import type { Axes, ReadonlyTriple } from '../../sim/world/model-types.ts';

export interface ModelMeshes {
  /** Where the cockpit views look from, measured from the centre of mass. */
  eye: ReadonlyTriple;
  centre: ReadonlyTriple;
  /** The sphere round the finest level. */
  middle: ReadonlyTriple;
  radius: number;
  parts: MeshPart[];
  /** The finest first. Each holds all the parts, so a whole ship is a few draw calls. */
  levels: MeshLevel[];
  engineGlows: EngineGlow[];
  lamps: Lamp[];
  /** Numbered as the simulation has them. What hangs there comes and goes, so it is not in the levels. */
  hardpoints: MeshHardpoint[];
  /** For the hangar, which has no simulation to pose the parts. */
  clips: Clip[];
}

export interface MeshPart {
  name: string;
  /** The part that carries it, or -1. */
  parent: number;
  /** Where it stands at rest, and how it is turned there. */
  origin: ReadonlyTriple;
  axes: Axes;
  /** What its hands or stick turn about, for a cockpit. */
  mount: ReadonlyTriple;
  /** Hidden while the ship is whole. */
  damagedModel: boolean;
}

export interface MeshLevel {
  fromDistance: number;
  batches: MeshBatch[];
}

export type Blend = 'opaque' | 'added' | 'alpha';

/** How a batch's faces are coloured: one of the original's shading modes, spelt out. */
export interface Finish {
  texture: string | null;
  /** Added over the lit colour, unlit, on the faces that have no highlight. */
  lightMap: string | null;
  lit: boolean;
  blend: Blend;
  /** The indices are pairs, and not triangles. */
  lines: boolean;
  /** The batch has `tints` and `glows`. */
  tinted?: boolean;
  /** Where the colour is less opaque than this, nothing is drawn. */
  leastAlpha?: number;
}

/** A ship that blows up breaks each of its parts into this many pieces. */
export const SHARDS_PER_PART = 4;

export interface Vertices {
  positions: Float32Array;
  normals: Float32Array;
  uvs: Float32Array;
  /** Four a vertex: the red, green, blue and alpha that the texture is multiplied by. */
  tints: Float32Array;
  /** Three a vertex: the light that it gives off, which the light map is multiplied by. */
  glows: Float32Array;
}

/** A part's triangles of one finish, in the part's frame. It holds many thousands more cheaply than faces do. */
export interface Surface {
  finish: Finish;
  twoSided: boolean;
  /** Hidden until the parts separate. */
  cap: boolean;
  vertices: Vertices;
  /** The finest first. */
  levels: SurfaceLevel[];
}

export interface SurfaceLevel {
  fromDistance: number;
  indices: Uint32Array;
}

/** Faces of one finish. A two-sided face is here twice, once each way. */
export interface MeshBatch extends Partial<Pick<Vertices, 'tints' | 'glows'>> {
  finish: Finish;
  positions: Float32Array;
  normals: Float32Array;
  /** V runs from the top of the picture. */
  uvs: Float32Array;
  /** Three a vertex: the light of the model's own steady lamps. */
  baked: Float32Array;
  /** One a vertex: which of the original's eight highlights is added, or -1. Modes 6 and 7 thus share a draw call. */
  highlights: Float32Array;
  /** Four a vertex: its part, its shard, 1 on a cap, and 1 on a damaged model. */
  pieces: Float32Array;
  /** A triangle's front is the side that `(v1 - v0) x (v2 - v0)` points to. */
  indices: Uint32Array;
}

export interface MeshHardpoint {
  part: number;
  position: ReadonlyTriple;
  axes: Axes;
  missileType: number;
}

export interface EngineGlow {
  part: number;
  position: ReadonlyTriple;
  /** From the nozzle to the plume's tip at full throttle. */
  plume: ReadonlyTriple;
  radius: number;
  /** It burns at full length whatever the throttle. */
  steady: boolean;
}

export interface Lamp {
  part: number;
  position: ReadonlyTriple;
  /** Of its flare and its light, and of the paler bulb in the middle. */
  colour: ReadonlyTriple;
  bulbColour: ReadonlyTriple;
  /** The size of its sprite; 0 for a light that only shines. */
  size: number;
  onTicks: number;
  offTicks: number;
  phaseTicks: number;
  /** How far it lights what is near. 0 for a steady lamp, whose light is baked. */
  reach: number;
  brightness: number;
}

export interface Clip {
  name: 'opendoor' | 'startup';
  ticks: number;
  /** The parts that it moves. */
  parts: number[];
  /** Evenly spaced from the start to the end, each laid out as `PosedObject.poses`. */
  frames: Float32Array[];
}

export const MARKED_KINDS = ['muzzle', 'engine', 'rack', 'turret', 'component', 'door', 'cockpit'] as const;

export interface MarkedPoint {
  kind: (typeof MARKED_KINDS)[number];
  /** A component's own name, and otherwise its kind. */
  name: string;
  position: ReadonlyTriple;
}

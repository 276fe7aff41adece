/**
 * A glTF file after the slow work is done: what the worker makes and the cache keeps. It is still in
 * the file's own frame and units, since size and facing are the ship file's to say.
 */
import type { Axes, ReadonlyTriple } from '../../sim/world/model-types.ts';
import type { Surface } from '../media/mesh-types.ts';
import type { MarkerKind, PieceKind } from './node-names.ts';

export interface ModelScene {
  /** The hull is the first, and a piece comes after the one that carries it. */
  pieces: Piece[];
  markers: Marker[];
  /** The picture files, by the names that the surfaces' finishes use. */
  pictures: Record<string, ScenePicture>;
  /** The `.shp` file that `mayday extract` made it from, deflated and in base 64. */
  source?: string;
}

export interface ScenePicture {
  label: string;
  bytes: Uint8Array;
}

/** What a node's name says, as in `gun_muzzle:3`. */
export interface Role<Kind> {
  kind: Kind;
  /** What follows each colon. */
  details: string[];
}

/** A node's origin, and its turn as three unit columns. */
export interface NodePlace {
  position: ReadonlyTriple;
  axes: Axes;
}

export interface Triangles {
  positions: Float32Array;
  indices: Uint32Array;
}

/** The meshes that move, leave or break off as one. */
export interface Piece extends Role<PieceKind>, NodePlace {
  name: string;
  parent: number;
  /** Which of the source's parts it was. */
  sourcePart?: number;
  surfaces: Surface[];
  /** A plainer shape, for shots and hulls to strike. */
  solid: Triangles;
}

export interface Marker extends Role<MarkerKind>, NodePlace {
  name: string;
  piece: number;
  /** Half its box along each of the file's axes. */
  halfSize: ReadonlyTriple;
  /** Its shape, however it is turned: an empty node's scale along its own axes, or else a mesh's box. */
  proportions: ReadonlyTriple;
  /** Which attachment of its piece's part it was. */
  sourceAttachment?: number;
}

/**
 * A `.shp` model, as the reader returns it and the writer takes it. The frame is X right, Y down and
 * Z forward, and a unit is about a centimetre. What the simulation also needs is declared there.
 */
import type { Attachment, FiringArc, PartData, ReadonlyTriple } from '../../sim/world/model-types.ts';
import type { Surface } from '../media/mesh-types.ts';

export const UNITS_PER_METRE = 100;

export interface ShpModel {
  /** Where the cockpit views look from, measured from the centre of mass. */
  eye: ReadonlyTriple;
  /** A large hull, hit by its parts' collision trees and not as a sphere. */
  hasComponents: boolean;
  canCloak: boolean;
  parts: ShpPart[];
  firingArcs: FiringArc[];
}

/** A part's orientation (`axes`) only frames its animation: the mesh is not turned by it. */
export interface ShpPart
  extends Omit<PartData, 'vertices' | 'triangles' | 'mounting' | 'mountingAxes' | 'restPose'> {
  /** Lit faces also add the texture named `l` and their material. */
  lightMapped: boolean;
  /** The finest first. A part that only carries attachments may have none. */
  levels: ShpLevel[];
  /** No file has these. They are drawn in place of the levels' faces, of which only caps and wires then show. */
  surfaces?: Surface[];
  attachments: ShpAttachment[];
}

/** The fields of a part that is no component and no turret's. */
export const PLAIN_PART = {
  component: false,
  targetable: false,
  armour: 0,
  givesToMissiles: false,
  assembly: 0,
  hitGroup: 0,
  turretKind: 0,
  turretSlot: -1,
  leastDegrees: [0, 0, 0],
  mostDegrees: [0, 0, 0],
} as const satisfies Partial<ShpPart>;

export interface ShpLevel {
  /** The level is drawn until this distance: 0 for a part of one level, otherwise rising, as 5000, 10000. */
  distance: number;
  /** Three numbers a vertex, in the part's frame. */
  positions: Float32Array;
  /** Three numbers a vertex. The reader returns them at unit length. */
  normals: Float32Array;
  faces: ShpFace[];
  /** Texture names. The reader returns them in lower case, without a folder or an extension. */
  materials: string[];
}

/** One triangle. Its front is the side that `(v1 - v0) x (v2 - v0)` points to, strips included. */
export interface ShpFace {
  vertices: ReadonlyTriple;
  /** Texture coordinates by corner. V runs from the top of the picture. */
  u: ReadonlyTriple;
  v: ReadonlyTriple;
  /** An index into the level's materials. An untextured face may point past them. */
  material: number;
  shading: Shading;
  /** Which highlight `Shading.litHighlight` adds, from 0 to 15. */
  highlight: number;
  /** Closes the opening between two parts, and is hidden until they separate. */
  cap: boolean;
  twoSided: boolean;
  /** For `Shading.wire`: edge k, from corner k to the next, is hidden where bit k is set. */
  hiddenEdges: number;
}

/** The reader returns the file's mode 10 as `litAdded`, as the original draws it. */
export const Shading = {
  untextured: 0,
  wire: 1,
  untexturedAdded: 2,
  unlit: 3,
  unlitAdded: 4,
  unlitBlended: 5,
  lit: 6,
  litHighlight: 7,
  litAdded: 8,
} as const;
export type Shading = (typeof Shading)[keyof typeof Shading];

export interface ShpAttachment extends Attachment {
  /** An engine glow is scaled by all three. A light's sprite reaches seven times the second. */
  size: ReadonlyTriple;
  /** A light that blinks stays on, then off, for so long. Both are 0 for a steady one. */
  blinkOnMs: number;
  blinkOffMs: number;
  blinkPhaseMs: number;
  /** A light reaches its range times its brightness. */
  lightRange: number;
  lightBrightness: number;
}

/** Every kind of attachment. `id` picks a mounted model, or a light's colour. */
export const ShpAttachmentKind = {
  missile: 0,
  gun: 1,
  engineGlow: 2,
  muzzle: 3,
  light: 4,
  pod: 5,
  ejectPoint: 6,
  caseEjector: 7,
  launchPoint: 8,
  dockingPoint: 9,
} as const;

export const LightColour = { blue: 0, green: 1, yellow: 2, red: 3, cyan: 4, white: 5 } as const;

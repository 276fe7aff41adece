import type { Triple } from '../../../sim/math/vector.ts';
import type { AtlasSize } from '../paint/atlas.ts';
import type { Shape, Turn } from './shape.ts';

/** One part of a model: what moves, leaves or breaks off as one. */
export interface Assembly {
  name: string;
  shape: Shape;
  /** A hull section unless it says otherwise. */
  subsystem?: number;
  /** The point that it turns about. */
  hinge?: Triple;
  /** Makes it a door: how far its `opendoor` track turns it. */
  opens?: Turn;
}

export interface Blueprint {
  /** The first carries the rest. */
  parts: Assembly[];
  atlas: AtlasSize;
  eye?: Triple;
  /** Collides by its faces and not as a sphere. */
  isLargeHull?: boolean;
  canCloak?: boolean;
  /** How many times further than a ship's its coarser levels may stray: no eye knows a rock's true outline. */
  roughness?: number;
  /** Seen only from within, so it has one level of detail and a light map as sharp as its paint. */
  isInterior?: boolean;
}

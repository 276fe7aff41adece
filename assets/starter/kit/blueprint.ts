import type { Triple } from '../../../sim/math/vector.ts';
import type { Track } from '../../../sim/world/model-types.ts';
import { Subsystem } from '../../../sim/world/types.ts';
import type { ShpPart } from '../../formats/shp-types.ts';
import type { AtlasSize } from '../paint/atlas.ts';
import { type Shape, twinned } from './shape.ts';

/** A part's place in a turret, and how far it turns about which axes. */
export type Swivel = Partial<
  Pick<ShpPart, 'turretKind' | 'turretSlot' | 'axes' | 'leastDegrees' | 'mostDegrees'>
>;

/** One part of a model: what moves, leaves or breaks off as one. */
export interface Assembly {
  name: string;
  shape: Shape;
  /** A hull section unless it says otherwise. */
  subsystem?: number;
  /** The point that it turns about. */
  hinge?: Triple;
  tracks?: Track[];
  /** Makes it a component, which this much damage destroys. One hull section holds the whole hull's. */
  armour?: number;
  /** What shows in its place once it is destroyed. */
  remains?: Shape;
  swivel?: Swivel;
  /** A part that moves and is destroyed with it, as a turret's guns are. */
  carries?: Assembly;
}

export interface Blueprint {
  /** The hull section with armour, or else the first part, carries the rest. */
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

/** An assembly as the file lists it. */
export interface ListedPart extends Assembly {
  subsystem: number;
  parent: number;
  /** Parts that share a number are destroyed together. 0 for none. */
  link: number;
  isDamaged: boolean;
}

const NO_PARENT = -1;
const HULL_LINK = 1;

/** The blueprint's own parts keep their places, which the rules go by. What they carry and leave follows. */
export function listParts({ parts, isInterior }: Blueprint): ListedPart[] {
  const isHull = ({ subsystem = Subsystem.hull }: Assembly): boolean => subsystem === Subsystem.hull;
  const armouredHull = parts.findIndex((part) => isHull(part) && part.armour);
  const root = Math.max(0, armouredHull);
  const linkOf = (part: Assembly, index: number): number => {
    if (isHull(part)) return armouredHull < 0 ? 0 : HULL_LINK;
    return part.armour || part.swivel ? HULL_LINK + 1 + index : 0;
  };
  const own = parts.map((part, index) => ({
    subsystem: Subsystem.hull,
    ...part,
    parent: index === root || isInterior ? NO_PARENT : root,
    link: linkOf(part, index),
    isDamaged: false,
  }));
  return [
    ...own,
    ...own.flatMap(({ carries, subsystem, link }, parent) =>
      carries ? { subsystem, ...carries, parent, link, isDamaged: false } : [],
    ),
    // Remains hang beside their part, since all that hangs from a part is destroyed with it.
    ...own.flatMap(({ name, remains, subsystem, parent, link }) =>
      remains ? { name: `${name} DEST`, shape: remains, subsystem, parent, link, isDamaged: true } : [],
    ),
  ];
}

/** A starboard component and its twin to port. */
export function bothSides(part: Assembly): Assembly[] {
  const { name, shape, remains } = part;
  return [
    { ...part, name: `Starboard ${name}` },
    { ...part, name: `Port ${name}`, shape: twinned(shape), remains: remains && twinned(remains) },
  ];
}

/** Models that share one texture, by the original's file names without `.shp`. The first owns the paint. */
export type Family = Record<string, Blueprint>;

export function largeHull(atlas: AtlasSize, ...parts: Assembly[]): Blueprint {
  return { atlas, isLargeHull: true, parts };
}

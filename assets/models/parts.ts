// Makes a model's parts of a scene's pieces.

import { lookAlong, mat3 } from '../../sim/math/matrix.ts';
import { fromTriple } from '../../sim/math/vector.ts';
import {
  type PointList,
  type ReadonlyTriple,
  type Track,
  TrackMode,
  TurretKind,
} from '../../sim/world/model-types.ts';
import { GunType, Subsystem } from '../../sim/world/types.ts';
import {
  PLAIN_PART,
  Shading,
  type ShpAttachment,
  ShpAttachmentKind,
  type ShpLevel,
  type ShpPart,
} from '../formats/shp-types.ts';
import { UNTURNED } from '../media/mounting.ts';
import { placeValues } from '../media/vertices.ts';
import { collisionTree } from '../starter/kit/collision-tree.ts';
import { boxOf, byAxis } from './boxes.ts';
import { placedSurface } from './frame.ts';
import type { Piece, Triangles } from './scene-types.ts';

const COMPONENTS: Record<string, number> = {
  engine: Subsystem.engine,
  shield: Subsystem.shieldGenerator,
  radar: Subsystem.satelliteDish,
  tank: Subsystem.fuelPod,
};
const USUAL_ARMOUR = 200;
const HIGHEST_PITCH_DEGREES = 85;
/** Scoop Up plays a door at 1 a move, so it takes 1.6 seconds. */
const DOOR_LENGTH = 40;
const NOWHERE: ReadonlyTriple = [0, 0, 0];

export const relativeTo = (origin: ReadonlyTriple, point: ReadonlyTriple): ReadonlyTriple =>
  byAxis((axis) => point[axis] - origin[axis]);

/** The faces that the simulation strikes, which are never drawn. */
function solidLevel({ positions, indices }: Triangles, origin: ReadonlyTriple): ShpLevel {
  const faces = Array.from({ length: indices.length / 3 }, (_, face) => ({
    vertices: [indices[3 * face], indices[3 * face + 1], indices[3 * face + 2]] as const,
    u: NOWHERE,
    v: NOWHERE,
    material: 0,
    shading: Shading.untextured,
    highlight: 0,
    cap: false,
    twoSided: false,
    hiddenEdges: 0,
  }));
  return {
    distance: 0,
    positions: placeValues(positions, UNTURNED, 1, relativeTo(origin, NOWHERE)),
    normals: new Float32Array(positions.length),
    faces,
    materials: [],
  };
}

export function surfacesAbout(
  { surfaces }: Pick<Piece, 'surfaces'>,
  origin: ReadonlyTriple,
): Pick<ShpPart, 'surfaces'> {
  return {
    surfaces: surfaces.map((surface) => placedSurface(surface, UNTURNED, 1, relativeTo(origin, NOWHERE))),
  };
}

/** @param isLarge A large ship is struck by its faces, and a small one as a sphere. */
export function shapeAbout(
  { solid }: Pick<Piece, 'solid'>,
  origin: ReadonlyTriple,
  isLarge: boolean,
): Pick<ShpPart, 'levels' | 'collisionTree'> {
  const level = solidLevel(solid, origin);
  return { levels: [level], collisionTree: isLarge && level.faces.length > 0 ? collisionTree(level) : [] };
}

/** A section of hull that does nothing. Its attachments and points are given in the model's frame. */
export function plainPart(
  piece: Piece,
  attachments: readonly ShpAttachment[],
  pointLists: readonly PointList[],
  isLarge: boolean,
): ShpPart {
  const { middle: origin, size } = boxOf([piece.solid.positions]);
  return {
    ...PLAIN_PART,
    name: piece.name,
    subsystem: Subsystem.hull,
    parent: piece.parent,
    origin,
    mount: relativeTo(origin, piece.position),
    axes: UNTURNED,
    lockedAxes: [false, false, false],
    damagedModel: false,
    volume: size[0] * size[1] * size[2],
    density: 1,
    firstMoment: NOWHERE,
    lightMapped: false,
    ...shapeAbout(piece, origin, isLarge),
    ...surfacesAbout(piece, origin),
    attachments: attachments.map((each) => ({ ...each, position: relativeTo(origin, each.position) })),
    tracks: [],
    pointLists: pointLists.map(({ kind, points, normals }) => ({
      kind,
      normals,
      points: points.map((point) => relativeTo(origin, point)),
    })),
  };
}

/** It can be aimed at and shot off a large ship. A number after a colon is its armour. */
export function asComponent({ details }: Piece, assembly: number, isLarge: boolean): Partial<ShpPart> {
  const armour = Number(details.find((detail) => /^\d{1,7}$/.test(detail))) || USUAL_ARMOUR;
  return { assembly, ...(isLarge && { component: true, targetable: true, armour }) };
}

export function componentKindOf({ details: [word = ''] }: Piece): Pick<ShpPart, 'name' | 'subsystem'> {
  const name = /^\d*$/.test(word) ? 'component' : word.replaceAll('_', ' ');
  const known = Object.keys(COMPONENTS).find((kind) => name.split(' ').includes(kind));
  return {
    name: name.replace(/\b[a-z]/g, (letter) => letter.toUpperCase()),
    subsystem: known ? COMPONENTS[known] : Subsystem.armourPlate,
  };
}

/** A quarter turn about its node's X axis. */
export function asDoor({ axes }: Piece): Partial<ShpPart> {
  const shut = { time: 0, angles: NOWHERE, offset: NOWHERE };
  const keyframes = [shut, { ...shut, time: DOOR_LENGTH, angles: [Math.PI / 2, 0, 0] as const }];
  const track: Track = { name: 'opendoor', length: DOOR_LENGTH, mode: TrackMode.once, keyframes, events: [] };
  // A part's axes are rows, and a node's are columns.
  return { axes: axes.map((_, at) => axes[3 * (at % 3) + Math.floor(at / 3)]), tracks: [track] };
}

/** How a turret stands at rest. */
export interface TurretStance {
  /** Along X or Z: the way that its muzzles lie from its pivot. */
  aim: ReadonlyTriple;
  isHanging: boolean;
}

export function stanceOf({ position }: Piece, muzzles: readonly ReadonlyTriple[]): TurretStance {
  const [x, , z] = relativeTo(position, boxOf(muzzles).middle);
  return {
    aim: Math.abs(x) > Math.abs(z) ? [Math.sign(x), 0, 0] : [0, 0, z < 0 ? -1 : 1],
    isHanging: position[1] > 0,
  };
}

/** An aimed turret yaws about its own X, pitches about its Y, and at rest aims along its -Z. */
export function asTurret(
  part: ShpPart,
  { aim, isHanging }: TurretStance,
  slot: number,
  isLarge: boolean,
): Partial<ShpPart> {
  const down = isHanging ? -1 : 1;
  const aimed = (muzzle: ShpAttachment): ShpAttachment => ({
    ...muzzle,
    axes: [...lookAlong(mat3(), fromTriple(aim))],
    gunType: muzzle.gunType || (isLarge ? GunType.turretLasers : 0),
  });
  return {
    name: slot === 0 ? 'Turret' : 'Turret Guns',
    subsystem: Subsystem.turret,
    turretKind: slot === 0 ? TurretKind.aimed : TurretKind.fixed,
    turretSlot: slot,
    axes: [0, down, 0, down * aim[2], 0, -down * aim[0], -aim[0], 0, -aim[2]],
    mostDegrees: [0, HIGHEST_PITCH_DEGREES, 0],
    attachments: part.attachments.map((each) =>
      each.kind === ShpAttachmentKind.muzzle ? aimed(each) : each,
    ),
  };
}

/** The pod of the ship that it is like, which is not seen until it leaves. Its top lies at `seat`. */
export function hiddenPod(cockpit: ShpPart, seat: ReadonlyTriple, scale: number): ShpPart {
  const levels = cockpit.levels.map((level) => ({
    ...level,
    positions: placeValues(level.positions, UNTURNED, scale),
    faces: cockpit.surfaces ? level.faces : level.faces.map((face) => ({ ...face, cap: true })),
  }));
  const { least, middle } = boxOf(levels.slice(0, 1).map(({ positions }) => positions));
  const surfaces = cockpit.surfaces?.map((surface) => ({
    ...placedSurface(surface, UNTURNED, scale, NOWHERE),
    cap: true,
  }));
  return {
    ...cockpit,
    ...PLAIN_PART,
    parent: 0,
    origin: relativeTo([middle[0], least[1], middle[2]], seat),
    volume: cockpit.volume * scale * scale * scale,
    firstMoment: NOWHERE,
    levels,
    surfaces,
    collisionTree: [],
    attachments: [],
    tracks: [],
    pointLists: [],
  };
}

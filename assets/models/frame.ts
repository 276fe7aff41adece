// Brings a scene into the game's frame, where X is right, Y down and Z forward, at the size wanted.

import { lookAlong, mat3, transpose } from '../../sim/math/matrix.ts';
import { fromTriple } from '../../sim/math/vector.ts';
import type { Axes, ReadonlyTriple } from '../../sim/world/model-types.ts';
import type { Surface } from '../media/mesh-types.ts';
import { carried, product, UNTURNED } from '../media/mounting.ts';
import { placeValues } from '../media/vertices.ts';
import { boxOf, byAxis } from './boxes.ts';
import type { ModelScene, NodePlace } from './scene-types.ts';

/** The way that the nose points in the file, and the way that the belly then faces. */
const WAYS = {
  '+z': { nose: [0, 0, 1], belly: [0, -1, 0] },
  '-z': { nose: [0, 0, -1], belly: [0, -1, 0] },
  '+x': { nose: [1, 0, 0], belly: [0, -1, 0] },
  '-x': { nose: [-1, 0, 0], belly: [0, -1, 0] },
  '+y': { nose: [0, 1, 0], belly: [0, 0, -1] },
  '-y': { nose: [0, -1, 0], belly: [0, 0, 1] },
} as const;
export type Facing = keyof typeof WAYS;
export const FACINGS = Object.keys(WAYS) as Facing[];

/** The share of a model's length that counts as one of its ends. */
const END_SHARE = 0.3;
/** Ends that differ by less than this tell nothing, and glTF's own front stands. */
const CLEAR_TAPER = 0.2;
/** Few models lie along X, so the signs must be so much stronger. */
const SIDEWAYS_DOUBT = 2;

/** The rows are the ship's right, down and nose as the file has them. */
export function turnFor(facing: Facing): Axes {
  const { nose, belly } = WAYS[facing];
  return [...transpose(mat3(), lookAlong(mat3(), fromTriple(nose), fromTriple(belly)))];
}

export function solidsOf({ pieces }: ModelScene): Float32Array[] {
  return pieces.filter(({ kind }) => kind !== 'wreck').map(({ solid }) => solid.positions);
}

/** From -1 to 1: how much slimmer the model is at the high end of an axis than at the low. */
function taperAlong(solids: Float32Array[], axis: number): number {
  const { least, size } = boxOf(solids);
  const ends: number[][] = [[], []];
  for (const positions of solids) {
    for (let at = 0; at < positions.length; at += 3) {
      const share = (positions[at + axis] - least[axis]) / size[axis];
      if (share < END_SHARE || share > 1 - END_SHARE)
        ends[Math.round(share)].push(positions[at], positions[at + 1], positions[at + 2]);
    }
  }
  const [low, high] = ends.map((points) => boxOf([points]).size).map((end) => end[1] * end[2 - axis]);
  return low + high > 0 ? (low - high) / (low + high) : 0;
}

/** As the taper, but from the markers: engines are astern and muzzles ahead. */
function leadAlong(scene: ModelScene, axis: number): number {
  const { middle, size } = boxOf(solidsOf(scene));
  const leads = scene.markers.flatMap(({ kind, position, piece }) => {
    const ahead = (2 * (position[axis] - middle[axis])) / Math.max(...size);
    if (['turret', 'barrel'].includes(scene.pieces[piece].kind)) return [];
    return kind === 'engine' ? -ahead : kind === 'muzzle' ? Math.sign(ahead) * ahead * ahead : [];
  });
  return leads.reduce((sum, lead) => sum + lead / leads.length, 0);
}

/** Models are shared facing every way, though nearly always upright. */
export function guessFacing(scene: ModelScene): Facing {
  if (scene.source !== undefined) return '+z';
  const signs = [
    (axis: number) => leadAlong(scene, axis),
    (axis: number) => taperAlong(solidsOf(scene), axis),
  ];
  for (const signOf of signs) {
    const [x, z] = [signOf(0) / SIDEWAYS_DOUBT, signOf(2)];
    if (Math.max(Math.abs(x), Math.abs(z)) < CLEAR_TAPER) continue;
    if (Math.abs(x) > Math.abs(z)) return x > 0 ? '+x' : '-x';
    return z > 0 ? '+z' : '-z';
  }
  return '+z';
}

export function placedSurface(surface: Surface, turn: Axes, scale: number, shift: ReadonlyTriple): Surface {
  const { vertices, levels } = surface;
  return {
    ...surface,
    vertices: {
      ...vertices,
      positions: placeValues(vertices.positions, turn, scale, shift),
      normals: turn === UNTURNED ? vertices.normals : placeValues(vertices.normals, turn),
    },
    levels: levels.map((level) => ({ ...level, fromDistance: level.fromDistance * scale })),
  };
}

/** Turns, then scales, then shifts. A node that was not turned in the file faces the nose afterwards. */
export function placedScene(scene: ModelScene, turn: Axes, scale: number, shift: ReadonlyTriple): ModelScene {
  const back = [...transpose(mat3(), Float64Array.from(turn))];
  const scaled = turn.map((value) => value * scale);
  const place = ({ position, axes }: NodePlace): NodePlace => ({
    position: carried(shift, scaled, position),
    axes: product(product(turn, axes), back),
  });
  return {
    ...scene,
    pieces: scene.pieces.map((piece) => ({
      ...piece,
      ...place(piece),
      surfaces: piece.surfaces.map((surface) => placedSurface(surface, turn, scale, shift)),
      solid: { ...piece.solid, positions: placeValues(piece.solid.positions, turn, scale, shift) },
    })),
    markers: scene.markers.map((marker) => ({
      ...marker,
      ...place(marker),
      halfSize: byAxis((axis) => Math.abs(carried([0, 0, 0], scaled, marker.halfSize)[axis])),
    })),
  };
}

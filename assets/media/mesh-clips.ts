/** Poses a model as the simulation would, for what is drawn without one. */

import { toTriple } from '../../sim/math/vector.ts';
import { measureParts } from '../../sim/world/bulk.ts';
import { type Axes, type ModelData, type ReadonlyTriple, TrackMode } from '../../sim/world/model-types.ts';
import { advanceParts, carrierOf, createParts, playTrack } from '../../sim/world/parts.ts';
import type { Clip } from './mesh-types.ts';

const STEPS = 48;
const CLIP_NAMES = ['startup', 'opendoor'] as const;

/** Where a part stands in its model, and how it is turned. */
export interface PartPlace {
  origin: ReadonlyTriple;
  axes: Axes;
}

export function restPlaces(model: ModelData): PartPlace[] {
  return createParts(model).map(({ position, turn }) => ({ origin: toTriple(position), axes: [...turn] }));
}

/** A model without mass keeps its own origin. */
export function centreOfMass(model: ModelData): ReadonlyTriple {
  const parts = model.parts.map((part) => ({ ...part, vertices: new Float32Array() }));
  return toTriple(measureParts({ ...model, parts }, createParts(model)).centre);
}

function sample(model: ModelData, name: Clip['name']): Clip[] {
  const posed = createParts(model);
  const playing = new Set<number>();
  let ticks = 0;
  for (const [index, { tracks }] of model.parts.entries()) {
    const track = tracks.findLast((each) => each.name.toLowerCase() === name);
    if (!track || track.length <= 0) continue;
    const mode = name === 'opendoor' ? TrackMode.once : track.mode;
    const period = mode === TrackMode.backAndForth ? 2 * track.length : track.length;
    playTrack(model, posed, index, name, { from: 0, speed: period / STEPS, mode });
    playing.add(index);
    ticks = Math.max(ticks, period);
  }
  if (ticks === 0) return [];
  const moves = (index: number): boolean =>
    index >= 0 && (playing.has(index) || moves(carrierOf(model, index)));
  const parts = [...posed.keys()].filter(moves);
  const frames = Array.from({ length: STEPS + 1 }, (_, step) => {
    if (step > 0) advanceParts(model, posed);
    return Float32Array.from(posed.flatMap(({ position, turn }) => [...toTriple(position), ...turn]));
  });
  return [{ name, ticks, parts, frames }];
}

/** Plays a model's doors and its `startup` tracks, and keeps the poses. */
export function clipsOf(model: ModelData): Clip[] {
  return CLIP_NAMES.flatMap((name) => sample(model, name));
}

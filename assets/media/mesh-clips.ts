/** Poses a model as the simulation would, for what is drawn without one. */
import { toTriple } from '../../sim/math/vector.ts';
import { type Part, PartTree } from '../../sim/world/parts.ts';
import { type Axes, type ModelData, TrackMode, type Triple } from '../../sim/world/types.ts';
import type { Clip } from './mesh-types.ts';

const STEPS = 48;
const CLIP_NAMES = ['startup', 'opendoor'] as const;
const REST_TRACK = 'at rest';

/** Where a part stands in its model, and how it is turned. */
export interface PartPlace {
  origin: Triple;
  axes: Axes;
}

/** Every part in its rest pose, which a track of one keyframe holds it in. */
function restingTree(model: ModelData): PartTree {
  const parts = model.parts.map((part) => {
    const keyframes = [{ time: 0, ...part.restPose }];
    const rest = { name: REST_TRACK, length: 1, mode: TrackMode.once, keyframes, events: [] };
    return { ...part, tracks: [...part.tracks, rest] };
  });
  const tree = new PartTree({ ...model, parts });
  for (const part of tree.all) tree.play(part, REST_TRACK);
  tree.advance(0);
  return tree;
}

export function restPlaces(model: ModelData): PartPlace[] {
  return restingTree(model).all.map(({ position, turn }) => ({
    origin: toTriple(position),
    axes: [...turn],
  }));
}

/** A model without mass keeps its own origin. */
export function centreOfMass(model: ModelData): Triple {
  const parts = model.parts.map((part) => ({ ...part, vertices: new Float32Array() }));
  return toTriple(restingTree({ ...model, parts }).measure().centre);
}

function sample(model: ModelData, name: Clip['name']): Clip[] {
  const tree = restingTree(model);
  const playing = new Set<Part>();
  let ticks = 0;
  for (const part of tree.all) {
    const track = part.data.tracks.findLast((each) => each.name.toLowerCase() === name);
    if (!track || track.length <= 0) continue;
    const mode = name === 'opendoor' ? TrackMode.once : track.mode;
    const period = mode === TrackMode.backAndForth ? 2 * track.length : track.length;
    tree.play(part, name, { from: 0, speed: period / STEPS, mode });
    playing.add(part);
    ticks = Math.max(ticks, period);
  }
  if (ticks === 0) return [];
  const moves = (part: Part | null): boolean => part !== null && (playing.has(part) || moves(part.carrier));
  const parts = tree.all.flatMap((part, index) => (moves(part) ? [index] : []));
  const frames = Array.from({ length: STEPS + 1 }, (_, step) => {
    if (step > 0) tree.advance(1);
    return Float32Array.from(tree.all.flatMap(({ position, turn }) => [...toTriple(position), ...turn]));
  });
  return [{ name, ticks, parts, frames }];
}

/** Plays a model's doors and its `startup` tracks, and keeps the poses. */
export function clipsOf(model: ModelData): Clip[] {
  return CLIP_NAMES.flatMap((name) => sample(model, name));
}

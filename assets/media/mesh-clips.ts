import { toTriple } from '../../sim/math/vector.ts';
import { type Part, PartTree } from '../../sim/world/parts.ts';
import { TrackMode } from '../../sim/world/types.ts';
import type { ShpModel } from '../formats/shp-types.ts';
import type { Clip } from './mesh-types.ts';

const STEPS = 48;
const CLIP_NAMES = ['startup', 'opendoor'] as const;
const NO_GEOMETRY = { vertices: new Float32Array(), triangles: new Uint32Array() };

function sample(model: ShpModel, name: Clip['name']): Clip[] {
  const tree = new PartTree({ ...model, parts: model.parts.map((part) => ({ ...part, ...NO_GEOMETRY })) });
  let ticks = 0;
  for (const part of tree.all) {
    const track = part.data.tracks.findLast((each) => each.name.toLowerCase() === name);
    if (!track || track.length <= 0) continue;
    const mode = name === 'opendoor' ? TrackMode.once : track.mode;
    const period = mode === TrackMode.backAndForth ? 2 * track.length : track.length;
    tree.play(part, name, { from: 0, speed: period / STEPS, mode });
    ticks = Math.max(ticks, period);
  }
  if (ticks === 0) return [];
  const moves = (part: Part | null): boolean =>
    part !== null && (part.playback !== null || moves(part.carrier));
  const parts = tree.all.flatMap((part, index) => (moves(part) ? [index] : []));
  const frames = Array.from({ length: STEPS + 1 }, (_, step) => {
    if (step > 0) tree.advance(1);
    return Float32Array.from(tree.all.flatMap(({ position, turn }) => [...toTriple(position), ...turn]));
  });
  return [{ name, ticks, parts, frames }];
}

/** Plays a model's doors and its `startup` tracks as the simulation would, and keeps the poses. */
export function clipsOf(model: ShpModel): Clip[] {
  return CLIP_NAMES.flatMap((name) => sample(model, name));
}

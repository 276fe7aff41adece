// How each of the scripts' shapes is drawn. Colours, sizes and counts are all the script's.
import { lerp } from '../../../sim/math/scalar.ts';
import { addScaled, normalize, subtract, type Vec3, vec3 } from '../../../sim/math/vector.ts';
import type { EffectShape, Look } from '../../../sim/weapons/types.ts';
import { SpriteShape } from '../effects/sprite-shaders.ts';
import type { Brush } from './brush.ts';

/** One animation at one moment. Places are in tiles, with Y growing downward. */
export interface Stroke {
  look: Look;
  from: Vec3;
  to: Vec3;
  /** Radians from +Z toward +X. */
  bearing: number;
  /** From 0 at its start to 1 at its end. */
  phase: number;
  /** From 0 to 1, and the same on every frame for one piece and purpose. */
  chance(piece: number, purpose: number): number;
}

type Painter = (stroke: Stroke, brush: Brush) => void;

const TRAIL_SHARE = 0.14;
const LIGHTNING_JOINTS = 9;
const LIGHTNING_FLICKERS = 6;
const SWIPE_RADIANS = 2.4;
const MUZZLE_TILES = 0.55;
/** Pieces of at least this size are drawn as billowing fire, and smaller ones as sparks. */
const BILLOW_TILES = 0.5;

const easeOut = (phase: number): number => 1 - (1 - phase) ** 3;
const along = (from: Vec3, to: Vec3, share: number): Vec3 =>
  addScaled(vec3(), from, subtract(vec3(), to, from), share);

function around(centre: Vec3, bearing: number, reach: number): Vec3 {
  return vec3(centre.x + Math.sin(bearing) * reach, centre.y, centre.z + Math.cos(bearing) * reach);
}

/** A piece's own way to stray: up to a tile along each axis. */
function stray({ chance }: Stroke, piece: number): Vec3 {
  return vec3(chance(piece, 0) * 2 - 1, chance(piece, 1) * 2 - 1, chance(piece, 2) * 2 - 1);
}

function piece(
  brush: Brush,
  stroke: Stroke,
  index: number,
  at: Vec3,
  tail: Vec3,
  size: number,
  age: number,
): void {
  if (stroke.look.size >= BILLOW_TILES) brush.billow(at, size * 0.7, stroke.chance(index, 3), age);
  else brush.streak(at, tail, size, 1 - age * age);
}

const flash: Painter = ({ look, from, bearing, phase }, brush) => {
  const muzzle = around(from, bearing, MUZZLE_TILES);
  brush.point(SpriteShape.star, muzzle, look.size * (1 - phase / 2), 1.6 * (1 - phase));
  brush.streak(muzzle, around(from, bearing, MUZZLE_TILES + look.size), look.size / 3, 1 - phase);
  brush.light(muzzle, look.size * 3, 1 - phase);
};

const bolt: Painter = (stroke, brush) => {
  const { look, from, to, phase } = stroke;
  for (let index = 0; index < look.count; index++) {
    const end = addScaled(vec3(), to, stray(stroke, index), look.spread);
    const at = (share: number): Vec3 => {
      const place = along(from, end, share);
      place.y -= look.rise * 4 * share * (1 - share);
      return place;
    };
    const size = look.size >= BILLOW_TILES ? look.size * lerp(0.3, 1, phase) : look.size;
    piece(brush, stroke, index, at(phase), at(Math.max(0, phase - TRAIL_SHARE)), size, phase / 3);
  }
  if (look.size < BILLOW_TILES) brush.light(along(from, to, phase), 2.5, 0.8);
};

const beam: Painter = ({ look, from, to, phase }, brush) => {
  brush.line(from, to, look.size * (1 - phase / 2), 1.2 - phase);
  for (const end of [from, to]) brush.point(SpriteShape.star, end, look.size * 4, 1 - phase);
  brush.light(to, 2.5, 1 - phase);
};

const lightning: Painter = (stroke, brush) => {
  const { look, from, to, phase } = stroke;
  const flicker = Math.floor(phase * LIGHTNING_FLICKERS) * LIGHTNING_JOINTS;
  let last = from;
  for (let joint = 1; joint <= LIGHTNING_JOINTS; joint++) {
    const share = joint / LIGHTNING_JOINTS;
    const next = addScaled(
      vec3(),
      along(from, to, share),
      stray(stroke, flicker + joint),
      look.spread * Math.sin(share * Math.PI),
    );
    brush.line(last, next, look.size, 1.2 - phase / 2);
    last = next;
  }
  brush.light(to, 3, 1 - phase / 2);
};

const burst: Painter = (stroke, brush) => {
  const { look, from, phase } = stroke;
  for (let index = 0; index < look.count; index++) {
    const way = normalize(vec3(), stray(stroke, index));
    way.y = -Math.abs(way.y) * 0.6;
    const at = (share: number): Vec3 => {
      const place = addScaled(
        vec3(),
        from,
        way,
        look.spread * easeOut(share) * lerp(0.25, 1, stroke.chance(index, 4)),
      );
      place.y -= look.rise * share;
      return place;
    };
    piece(brush, stroke, index, at(phase), at(phase * 0.6), look.size * lerp(0.5, 1, easeOut(phase)), phase);
  }
  brush.point(SpriteShape.star, from, look.size * 3, Math.max(0, 1.5 - phase * 5));
  brush.light(from, 2 + look.spread * 2.5, 1.5 * (1 - phase) ** 2);
};

const ring: Painter = ({ look, from, phase }, brush) => {
  brush.ring(from, look.size * easeOut(phase), 1.6 * (1 - phase));
};

const plume: Painter = (stroke, brush) => {
  const { look, from, phase } = stroke;
  for (let index = 0; index < look.count; index++) {
    // The pieces leave one after another, over the first half of the time.
    const age = 2 * phase - index / look.count;
    if (age < 0 || age > 1) continue;
    const foot = addScaled(vec3(), from, stray(stroke, index), look.spread);
    const at = (share: number): Vec3 => vec3(foot.x, from.y - look.rise * share, foot.z);
    piece(brush, stroke, index, at(age), at(age * 0.6), look.size * (1 - age / 2), age);
  }
};

const swipe: Painter = ({ look, from, to, bearing, phase }, brush) => {
  const edge = (share: number): Vec3 => {
    const place = around(from, bearing + (share - 0.5) * SWIPE_RADIANS, look.size);
    place.y = lerp(from.y, to.y, Math.sin(share * Math.PI));
    return place;
  };
  for (let index = 0; index < look.count; index++) {
    const [tail, head] = [index / look.count, (index + 1) / look.count];
    brush.line(edge(tail * phase), edge(head * phase), look.size * 0.2 * head, head);
  }
  brush.line(from, edge(phase), look.size * 0.08, 1);
};

export const PAINTERS: Readonly<Record<EffectShape, Painter>> = {
  flash,
  bolt,
  beam,
  lightning,
  burst,
  ring,
  plume,
  swipe,
};

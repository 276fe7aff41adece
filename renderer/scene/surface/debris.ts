import { fromAngles, mat3 } from '../../../sim/math/matrix.ts';
import { addScaled, set, type Vec3, vec3 } from '../../../sim/math/vector.ts';
import { FRAME_TICKS, PARTICLE_KINDS, type ParticleKind } from '../../../sim/surface/types.ts';
import { SpriteShape } from '../effects/sprite-shaders.ts';
import { blankSprite } from '../effects/sprites.ts';
import type { Colour } from '../stage/lighting.ts';
import type { Brushes } from './brushes.ts';
import type { Moment } from './moment.ts';
import { TILE, toStage } from './scale.ts';

const TRACER: Colour = [0.5, 1.3, 1.8];
const FIRE: Colour = [1.8, 0.85, 0.3];
const WATER: Colour = [0.6, 0.8, 0.95];
const SEA_DUST: Colour = [0.36, 0.4, 0.5];
const SHARD: Colour = [0.36, 0.31, 0.3];
const ROCK_WARNING: Colour = [0.8, 0.12, 0.05];
/** In frames: a particle shrinks or fades over the last of its life. */
const FADE_FRAMES = 12;
/** A rock that falls faster than this, in tiles a frame, still burns. */
const BURNING_FALL = 0.2;

/** One of the simulation's particles, at the moment drawn. */
interface Mote {
  /** In tiles, and the same place on the stage. */
  readonly at: Vec3;
  readonly staged: Vec3;
  readonly step: Vec3;
  /** Frames left. */
  life: number;
  /** From 0 to 1. */
  fade: number;
  variety: number;
}

const mote: Mote = { at: vec3(), staged: vec3(), step: vec3(), life: 0, fade: 0, variety: 0 };
const tail = vec3();
const tumble = mat3();
const cloud = {
  ...blankSprite(),
  shape: SpriteShape.smoke,
  position: mote.staged,
  colour: [0.3, 0.28, 0.3] as const,
};

const tailOf = ({ staged, step }: Mote, frames: number): Vec3 =>
  addScaled(tail, staged, step, -frames * TILE);
const tumbling = ({ life, variety }: Mote, rate: number): typeof tumble =>
  fromAngles(tumble, life * rate, variety * 9, life * rate * variety);

const LOOKS: Record<ParticleKind, (brushes: Brushes, mote: Mote) => void> = {
  bullet({ tools, marks }, { at, staged }) {
    tools.sprites.streak(SpriteShape.spark, staged, tailOf(mote, 0.6), 0.09 * TILE, TRACER, 1.2);
    marks.add(at.x, at.z, { radius: 0.12, darkness: 0.4 });
  },
  rock({ tools, props, marks }, { at, staged, step, fade }) {
    props.add('rock', at.x, at.y, at.z, {
      turn: tumbling(mote, Math.min(Math.abs(step.y), 0.2)),
      size: fade,
    });
    marks.add(at.x, at.z, { radius: 0.55, darkness: 0.5 * fade });
    if (step.y < BURNING_FALL) return;
    marks.add(at.x, at.z, { radius: 1, light: ROCK_WARNING, ring: 0.1, blur: 0.06 });
    tools.sprites.streak(SpriteShape.plume, staged, tailOf(mote, 8), 0.6 * TILE, FIRE, 0.8);
    tools.stage.lighting.add(staged, FIRE, 1.2, 7 * TILE);
  },
  spark({ tools }, { staged, fade }) {
    tools.sprites.streak(SpriteShape.spark, staged, tailOf(mote, 0.5), 0.05 * TILE, FIRE, 1.6 * fade);
  },
  debris({ props }, { at, fade, variety }) {
    props.add('stone', at.x, at.y, at.z, {
      turn: tumbling(mote, 0.3),
      size: fade * (0.08 + 0.12 * variety),
      tint: SHARD,
    });
  },
  smoke({ tools }, { life, fade, variety }) {
    cloud.radius = (0.2 + 0.3 / (1 + life / 40)) * TILE;
    cloud.opacity = 0.4 * fade + 0.001;
    cloud.seed = variety;
    tools.sprites.add(cloud);
  },
  spray({ tools }, { staged, fade }) {
    const colour = tools.stage.quality.original ? WATER : SEA_DUST;
    tools.sprites.streak(SpriteShape.glow, staged, tailOf(mote, 1), 0.06 * TILE, colour, fade);
  },
};

/** Bullets, rocks, sparks, debris, smoke and spray, where the rules have them. */
export function drawDebris(brushes: Brushes, { current, clock }: Moment): void {
  const { count, kind, position, step, life, variety } = current.particles;
  const framesBehind = (current.clock - clock) / FRAME_TICKS;
  const unspent = (Math.ceil(current.clock / FRAME_TICKS) * FRAME_TICKS - clock) / FRAME_TICKS;
  const { at } = mote;
  for (let row = 0; row < count; row++) {
    set(mote.step, step[row * 3], step[row * 3 + 1], step[row * 3 + 2]);
    addScaled(
      at,
      set(at, position[row * 3], position[row * 3 + 1], position[row * 3 + 2]),
      mote.step,
      -framesBehind,
    );
    toStage(mote.staged, brushes.tools.stage.camera, at.x, at.y, at.z);
    mote.life = life[row] + unspent;
    mote.fade = Math.min(1, (mote.life - 1) / FADE_FRAMES);
    mote.variety = variety[row] / 0xff;
    LOOKS[PARTICLE_KINDS[kind[row]]](brushes, mote);
  }
}

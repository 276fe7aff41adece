import type { Colour } from '../stage/lighting.ts';
import type { ParticleLook } from './particles.ts';
import { SpriteShape } from './sprite-shaders.ts';

const NOTHING: Colour = [0, 0, 0];
const WHITE: Colour = [1, 1, 1];
export const FIRELIGHT: Colour = [1, 0.5, 0.1];

/** The charge that throws a pod clear: puffs that grow to 100 across, from yellow to orange to nothing. */
export const EJECT_PUFF: ParticleLook = {
  shape: SpriteShape.glow,
  lifeTicks: [50, 100],
  radius: [0, 25, 50],
  colour: [[1, 1, 0], [0.75, 0.25, 0], NOTHING],
};

/** The same puff with more to see: a tongue of flame, drawn out along its flight. */
export const EJECT_TONGUE: ParticleLook = {
  ...EJECT_PUFF,
  shape: SpriteShape.spark,
  radius: [25, 60, 70],
  colour: [[0.6, 0.4, 0.06], [0.55, 0.17, 0.02], NOTHING],
  streakTicks: 11,
};

// From here on a radius is a share of the size that the particle is sent out with.

export const FLASH: ParticleLook = {
  shape: SpriteShape.star,
  lifeTicks: [22, 22],
  radius: [0.6, 1, 1],
  colour: [[3, 2.2, 1.4], [0.9, 0.5, 0.25], NOTHING],
};

export const FIREBALL: ParticleLook = {
  shape: SpriteShape.fire,
  lifeTicks: [90, 150],
  radius: [0.4, 0.95, 1.2],
  colour: [WHITE, WHITE, WHITE],
  opacity: [0.45, 0.75, 0.8],
  drag: 0.035,
};

/** The halo of a blast, which also lights what is near. */
export const BLAZE: ParticleLook = {
  shape: SpriteShape.glow,
  lifeTicks: [130, 130],
  radius: [1, 1.2, 1.3],
  colour: [[0.6, 0.3, 0.12], [0.14, 0.045, 0.015], NOTHING],
  light: { colour: FIRELIGHT, brightness: 4, reach: 6 },
};

export const FLAME: ParticleLook = {
  ...FIREBALL,
  lifeTicks: [35, 60],
  radius: [0.5, 1, 1.3],
  opacity: [0.15, 0.3, 0.4],
  drag: 0,
};

export const SOOT: ParticleLook = {
  shape: SpriteShape.smoke,
  lifeTicks: [150, 240],
  radius: [0.4, 1.1, 1.5],
  colour: [NOTHING, [0.07, 0.06, 0.06], NOTHING],
  opacity: [0, 0.4, 0],
  drag: 0.02,
};

/** What pours from a large hull's wounds. It is paler than soot, to show against the dark. */
export const HULL_SMOKE: ParticleLook = {
  shape: SpriteShape.smoke,
  lifeTicks: [220, 320],
  radius: [0.3, 1, 1.6],
  colour: [[0.2, 0.11, 0.06], [0.08, 0.075, 0.075], NOTHING],
  opacity: [0.2, 0.3, 0],
};

export const SPARK: ParticleLook = {
  shape: SpriteShape.spark,
  lifeTicks: [30, 100],
  radius: [1, 0.8, 0.4],
  colour: [[2, 1.4, 0.7], [1.3, 0.5, 0.1], NOTHING],
  drag: 0.015,
  streakTicks: 7,
};

export const EMBER: ParticleLook = { ...SPARK, lifeTicks: [100, 400], drag: 0.008, streakTicks: 0 };

export const SHIELD_SPARK: ParticleLook = { ...SPARK, colour: [[0.6, 1.2, 2], [0.1, 0.35, 1], NOTHING] };

export const IMPACT: ParticleLook = {
  ...FLASH,
  lifeTicks: [14, 14],
  light: { colour: [1, 0.7, 0.4], brightness: 3, reach: 3 },
};

export const VAPOUR: ParticleLook = {
  shape: SpriteShape.smoke,
  lifeTicks: [110, 170],
  radius: [0.25, 0.8, 1.1],
  colour: [[0.36, 0.36, 0.38], [0.12, 0.13, 0.15], NOTHING],
  opacity: [0.25, 0.14, 0],
  drag: 0.03,
};

/** The dark puff that a flak shell leaves. */
export const FLAK_SMOKE: ParticleLook = {
  ...SOOT,
  colour: [[0.3, 0.22, 0.16], [0.09, 0.085, 0.08], NOTHING],
  opacity: [0.7, 0.55, 0],
};

/** What a capital gun's shot leaves behind it. */
export const BLUE_WAKE: ParticleLook = {
  shape: SpriteShape.glow,
  lifeTicks: [70, 90],
  radius: [1, 0.7, 0.35],
  colour: [[0.12, 0.4, 0.6], [0.03, 0.12, 0.25], NOTHING],
};
export const ORANGE_WAKE: ParticleLook = {
  ...BLUE_WAKE,
  colour: [[0.6, 0.3, 0.1], [0.22, 0.06, 0.02], NOTHING],
};

function damageSmoke(radius: number, grey: number, opacity: number, lifeTicks: number): ParticleLook {
  return {
    shape: SpriteShape.smoke,
    lifeTicks: [lifeTicks, lifeTicks + 9],
    radius: [radius / 8, radius / 2, radius],
    colour: [[grey, grey, grey], [grey / 2.5, grey / 2.5, grey / 2.5], NOTHING],
    opacity: [opacity, opacity / 2, 0],
  };
}

/** By a ship's smoke level, from 1. These have the original's sizes, in units. */
export const DAMAGE_SMOKE: readonly ParticleLook[] = [
  damageSmoke(300, 0.14, 0.1, 70),
  damageSmoke(500, 0.2, 0.3, 100),
  damageSmoke(600, 0.17, 0.7, 100),
];

import { fromAngles, mat3, multiply, rotate } from '../../../sim/math/matrix.ts';
import { clamp, lerp } from '../../../sim/math/scalar.ts';
import { add, set, vec3 } from '../../../sim/math/vector.ts';
import type { ReadonlyTriple } from '../../../sim/world/model-types.ts';
import { baseType } from '../../../sim/world/types.ts';
import type { SceneCamera } from '../stage/camera.ts';
import type { DrawnBody } from './bodies.ts';

export const KAMOV = 0x2d;

/** How far above the ship the camera stands, and how far behind it at no throttle, by ship type. */
const STANDS: Record<number, readonly [height: number, distance: number]> = {
  2: [650, 1800],
  8: [850, 2000],
  9: [800, 2400],
  [KAMOV]: [1000, 3400],
};
const USUAL_STAND = [750, 1800] as const;
/** A mod's ship may be of any size. */
const FEWEST_RADII_BEHIND = 2;
const DISTANCE_PER_THROTTLE = 400;
/** The original's camera starts so far ahead of the ship, and falls back past it. */
const ORIGINAL_START_AHEAD = 1500;
const AFTERBURNER_THROTTLE = 1.5;
/** The original closes these shares of the gap each frame; at 60 frames a second, that is so much a tick. */
const EASING = { distance: 0.063, swing: 0.031 };
const SWING_PER_RATE = { pitch: -5.7, yaw: -5, roll: -3 };
const WIDEST_SWING = { pitch: Math.PI / 8, yaw: Math.PI / 5, roll: Math.PI / 5 };

/**
 * Departure from the original, whose ship sits behind our radar and leaves the screen in a hard climb:
 * ours multiplies the height, the distance and the swing by these.
 */
const FRAMING = { height: 0.6, distance: 1.1, swing: 0.35 };
const ORIGINAL_FRAMING = { height: 1, distance: 1, swing: 1 };

/** How the player's ship is being flown. */
export interface Flying {
  throttle: number;
  /** Pitch, yaw and roll, in radians a move. */
  rates: ReadonlyTriple;
  original: boolean;
}

const swing = mat3();
const offset = vec3();

function standFor({ type, radius }: DrawnBody): [height: number, distance: number] {
  const [height, distance] = STANDS[baseType(type)] ?? USUAL_STAND;
  const scale = Math.max(1, (FEWEST_RADII_BEHIND * radius) / distance);
  return [height * scale, distance * scale];
}

export function chaseDistance(ship: DrawnBody): number {
  return Math.hypot(...standFor(ship));
}

/** Hangs behind the ship, and swings against its turns. */
export class ShipChaseCamera {
  private distance = 0;
  private pitch = 0;
  private yaw = 0;
  private roll = 0;

  cut(ship: DrawnBody, flying: Flying): void {
    this.ease(ship, flying, Infinity);
    if (flying.original) this.distance = -ORIGINAL_START_AHEAD;
  }

  private ease(ship: DrawnBody, { throttle, rates, original }: Flying, ticks: number): void {
    const framing = original ? ORIGINAL_FRAMING : FRAMING;
    const [, distance] = standFor(ship);
    const goal = (axis: 'pitch' | 'yaw' | 'roll', rate: number): number =>
      framing.swing * clamp(SWING_PER_RATE[axis] * rate, -WIDEST_SWING[axis], WIDEST_SWING[axis]);
    const pitch = goal('pitch', rates[0]);
    const yaw = goal('yaw', rates[1]);
    const swung = 1 - Math.exp(-EASING.swing * ticks);
    const wanted = distance + DISTANCE_PER_THROTTLE * clamp(throttle, 0, AFTERBURNER_THROTTLE);
    this.distance = lerp(this.distance, wanted, 1 - Math.exp(-EASING.distance * ticks));
    this.pitch = lerp(this.pitch, pitch * (pitch < 0 ? 0.5 : 1.5), swung);
    this.yaw = lerp(this.yaw, yaw, swung);
    this.roll = lerp(this.roll, goal('roll', rates[2]) + yaw, swung);
  }

  place(camera: SceneCamera, ship: DrawnBody, flying: Flying, ticks: number): void {
    const framing = flying.original ? ORIGINAL_FRAMING : FRAMING;
    const [height] = standFor(ship);
    this.ease(ship, flying, ticks);
    rotate(
      offset,
      fromAngles(swing, this.pitch, this.yaw, 0),
      set(offset, 0, -height * framing.height, -this.distance * framing.distance),
    );
    add(camera.position, ship.position, rotate(offset, ship.orientation, offset));
    multiply(camera.orientation, ship.orientation, fromAngles(swing, 0, 0, this.roll));
  }
}

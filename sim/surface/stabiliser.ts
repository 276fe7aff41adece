// A departure from the original, whose mouse sets the ship's attitude outright: here the stick asks
// for a lean, and the pod's stabiliser finds it. That is what lets a pilot land on keys.

import { approach, clamp, lerp } from '../math/scalar.ts';
import { cos, sin, wrapAngle } from '../math/trig.ts';
import { clearanceOf, orientPod, type SurfacePod } from './pod.ts';

/** In radians. At this lean, hover holds its height under the gentlest gravity. */
export const FULL_TILT = 0.7;
const TILT_RATE_PER_TICK = 0.022;
const TURN_RATE_PER_TICK = 0.02;
const TURN_EASING_PER_TICK = 0.002;
/** Radians of lean against the drift, for each tile a frame of it. */
const BRAKING_GAIN = 3.5;
const BRAKING_TILT = 0.45;
/** The lean allowed with the feet on the ground. It grows to the full lean at `FREE_CLEARANCE`. */
const GROUND_TILT = 0.08;
const FREE_CLEARANCE = 1.2;

export interface Stick {
  pitch: number;
  yaw: number;
  roll: number;
}

/** The pod's drift along its heading and to its right, in tiles a frame. */
export function drift(pod: SurfacePod): { ahead: number; right: number } {
  const { x, z } = pod.velocity;
  const east = sin(pod.heading);
  const north = cos(pod.heading);
  return { ahead: x * east + z * north, right: x * north - z * east };
}

/** The further the stick is from its centre, the less the stabiliser leans against the drift. */
function lean(stick: number, against: number, limit: number): number {
  const braking = clamp(against * BRAKING_GAIN, -BRAKING_TILT, BRAKING_TILT);
  return clamp(stick * limit + braking * (1 - Math.abs(stick)), -limit, limit);
}

/** Runs every tick, so that the pod answers the stick at once, between frames too. */
export function stabilise(pod: SurfacePod, stick: Stick, maxTilt: number): void {
  const freedom = clamp(clearanceOf(pod) / FREE_CLEARANCE, 0, 1);
  const limit = pod.grounded ? 0 : lerp(GROUND_TILT, maxTilt, freedom);
  const { ahead, right } = drift(pod);
  pod.pitch = approach(pod.pitch, lean(stick.pitch, ahead, limit), TILT_RATE_PER_TICK);
  pod.roll = approach(pod.roll, lean(stick.roll, -right, limit), TILT_RATE_PER_TICK);
  pod.turnRate = approach(pod.turnRate, stick.yaw * TURN_RATE_PER_TICK, TURN_EASING_PER_TICK);
  pod.heading = wrapAngle(pod.heading + pod.turnRate);
  orientPod(pod);
}

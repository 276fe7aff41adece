import { clamp } from '../../math/scalar.ts';
import { atan2, cos, sin, wrapAngle } from '../../math/trig.ts';
import { groundAltitude } from '../landscape.ts';
import { clearanceOf, type SurfacePod } from '../pod.ts';
import { drift, type Stick } from '../stabiliser.ts';
import { groundDistance, SAFE_HEIGHT, THRUST, UNDERCARRIAGE_Y, wrappedDelta } from '../types.ts';

export interface PodHands extends Stick {
  thrust: boolean;
  fire: boolean;
  beacon: boolean;
}

export const HANDS_OFF: PodHands = { pitch: 0, yaw: 0, roll: 0, thrust: false, fire: false, beacon: false };

const CRUISE_CLEARANCE = SAFE_HEIGHT + 0.8;
/** Speeds are in tiles a frame. Each gain turns an error into a speed, or into a share of the stick. */
export const TOP_SPEED = 0.3;
const SPEED_PER_TILE = 0.05;
/** The braking that it counts on, in tiles a frame, each frame. */
const BRAKING = 0.0028;
const STICK_PER_SPEED = 16;
const STICK_PER_RADIAN = 2.5;
const SINK_PER_TILE = 0.07;
const FASTEST_CLIMB = 0.2;
const FASTEST_SINK = 0.3;
const TOUCHDOWN_SINK = 0.035;
const LOOK_AHEAD_FRAMES = [0, 8, 16, 24];
/** Nearer than this, in tiles, it stops turning toward its goal and slides the rest of the way. */
const TURNING_DISTANCE = 2;
const DESCENT_DISTANCE = 0.9;
const DESCENT_DRIFT = 0.045;

/** The engine is all or nothing, so it burns whenever the sink is half a burn too fast. */
const needsBurn = (pod: SurfacePod, sink: number): boolean => pod.velocity.y > sink + THRUST / 2;

/** The sink that brings the pod to its cruising height over the ground ahead. */
export function cruiseSink({ position, velocity }: SurfacePod): number {
  const highest = Math.min(
    ...LOOK_AHEAD_FRAMES.map((frames) =>
      groundAltitude(position.x + velocity.x * frames, position.z + velocity.z * frames),
    ),
  );
  const drop = highest - UNDERCARRIAGE_Y - CRUISE_CLEARANCE - position.y;
  return clamp(drop * SINK_PER_TILE, -FASTEST_CLIMB, FASTEST_SINK);
}

export function landingSink(pod: SurfacePod): number {
  return Math.min(TOUCHDOWN_SINK + clearanceOf(pod) * SINK_PER_TILE, FASTEST_SINK);
}

/** The lean that brings the pod to these speeds, along its heading and to its right. */
export function stickFor(pod: SurfacePod, ahead: number, right: number): Omit<Stick, 'yaw'> {
  const now = drift(pod);
  return {
    pitch: clamp((now.ahead - ahead) * STICK_PER_SPEED, -1, 1),
    roll: clamp((right - now.right) * STICK_PER_SPEED, -1, 1),
  };
}

/** Flies toward a place, above whatever stands on the way. */
export function flyPodTo(pod: SurfacePod, x: number, z: number): PodHands {
  const { position } = pod;
  const distance = groundDistance(position.x, position.z, x, z);
  const bearing = wrapAngle(atan2(wrappedDelta(position.x, x), wrappedDelta(position.z, z)) - pod.heading);
  const climbingOut = clearanceOf(pod) < SAFE_HEIGHT && distance > TURNING_DISTANCE;
  const speed = climbingOut
    ? 0
    : Math.min(distance * SPEED_PER_TILE, Math.sqrt(2 * BRAKING * distance), TOP_SPEED);
  return {
    ...HANDS_OFF,
    ...stickFor(pod, speed * cos(bearing), speed * sin(bearing)),
    yaw: distance > TURNING_DISTANCE ? bearing * STICK_PER_RADIAN : 0,
    thrust: needsBurn(pod, cruiseSink(pod)),
  };
}

export function landAt(pod: SurfacePod, x: number, z: number): PodHands {
  const { position, velocity } = pod;
  const hands = flyPodTo(pod, x, z);
  const above = groundDistance(position.x, position.z, x, z) < DESCENT_DISTANCE;
  if (!above || Math.abs(velocity.x) + Math.abs(velocity.z) > DESCENT_DRIFT) return hands;
  return { ...hands, thrust: needsBurn(pod, landingSink(pod)) };
}

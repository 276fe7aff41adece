import { clamp } from '../math/scalar.ts';
import type { Vec3 } from '../math/vector.ts';
import { vec3 } from '../math/vector.ts';
import type { Body } from '../world/body.ts';
import { toBody } from '../world/body.ts';
import type { ObjectId } from '../world/ids.ts';
import type { World } from '../world/world.ts';
import type { Tractor } from '../world/world-state.ts';

const LIGHT_REACH = 10_000;
const BUBBLE_RADII = 1.5;
/** The bubble comes on, and goes out, in this share of the beams' time. */
const BUBBLE_SHARE = 0.5;

/** Takes the first of the mission's five tractors that is free, and returns its number, or else null. */
export function takeTractor({ state: { tractors } }: World, ship: ObjectId, pod: ObjectId): number | null {
  const index = tractors.indexOf(null);
  if (index < 0) return null;
  tractors[index] = {
    ship,
    pod,
    beamPoints: [],
    alphas: [0, 0],
    bubble: { radius: 0, brightness: 0, time: 0 },
    lightReach: LIGHT_REACH,
    heldAt: null,
    shown: false,
  };
  return index;
}

export function makeBeams(tractor: Tractor, points: Vec3[], pod: Body): void {
  tractor.beamPoints = points;
  tractor.bubble.radius = BUBBLE_RADII * pod.radius;
  tractor.shown = true;
}

/** `share` runs from 0 to 1. The second beam starts once it passes `lag`. */
export function bringBeamsOn(tractor: Tractor, share: number, lag: number): void {
  tractor.alphas = [share, Math.max(0, (share - lag) / (1 - lag))];
  glowBubble(tractor, share / BUBBLE_SHARE, share);
}

/** `share` runs from 0 to 1. */
export function putBeamsOut(tractor: Tractor, share: number, ship: Body, pod: Body): void {
  tractor.heldAt ??= toBody(vec3(), ship, pod.position);
  tractor.alphas = [1 - share, 1 - share];
  tractor.lightReach = (1 - share) * LIGHT_REACH;
  glowBubble(tractor, 1 - share / BUBBLE_SHARE, share);
}

export function glowBubble({ bubble }: Tractor, brightness: number, time: number): void {
  bubble.brightness = clamp(brightness, 0, 1);
  bubble.time = time;
}

// What the Ripper's orders share: its arms, its beams and its way of coming up to a point.

import { takeTractor } from '../combat/tractors.ts';
import { flyAtSpeed, headingFor, swerveToward } from '../flight/steering.ts';
import { TICKS_PER_MOVE } from '../math/time.ts';
import { cos, HALF_TURN } from '../math/trig.ts';
import type { Vec3 } from '../math/vector.ts';
import { distance, fromTriple, length, subtract, vec3 } from '../math/vector.ts';
import { speedOf } from '../world/body.ts';
import type { Order } from '../world/order.ts';
import { partNamed, toModel } from '../world/parts.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { playOnAll } from '../world/tracks.ts';
import type { World } from '../world/world.ts';
import { designOf, partsOf } from '../world/world.ts';
import { LONGEST_APPROACH_TICKS } from './passage.ts';
import { stageTicks } from './stack.ts';

/** How far above a cargo slot it stops. */
export const ABOVE_SLOT = 2500;
export const LOCK_TICKS = 150;

export const ARMS = {
  reach: { track: 'ready to grab', from: 0, speed: 15 },
  retract: { track: 'ready to grab', from: 350, speed: -6 },
  close: { track: 'grab pod', from: 0, speed: 10 },
  open: { track: 'grab pod', from: 350, speed: -10 },
  swing: { track: 'cabin turn', from: 0, speed: 4.5 },
  swingBack: { track: 'cabin turn', from: 400, speed: -4.5 },
} as const;
type Movement = (typeof ARMS)[keyof typeof ARMS];

const PINCERS = ['2', '03', '04', '05'].map((number) => `Ripper Back pincer ${number}`);
/** It waits to move until the cosine off its heading is this. */
const LINED_UP = 0.9;
/** Per move: it never closes slower than the first, and is at rest below the second. */
const SPEED = { creeping: 10, still: 2 };
/** It flies no faster than lets it coast to rest in this share of the way left. */
const COASTING_SHARE = 0.5;
const FACING = 0.999;
/** Radians a move. */
const STILL_TURN = 0.002;
const LONGEST_TURN_TICKS = 1500;

/** An order that may hold one of the mission's tractors. With none free, it works without beams. */
export interface Beaming {
  tractor: number | null;
}

export function moveArms(world: World, ripper: SpaceObject, { track, from, speed }: Movement): void {
  playOnAll(world, ripper, track, { from, speed });
}

/** How long a movement takes to come back to its track's start. */
export function ticksOf({ from, speed }: Movement): number {
  return (TICKS_PER_MOVE * from) / -speed;
}

/** `share` runs from 0 to 1 as the beams come on. */
export function shineBeams(
  world: World,
  ripper: SpaceObject,
  pod: SpaceObject,
  order: Beaming,
  share: number,
): void {
  order.tractor ??= takeTractor(world, ripper.id, pod.id);
  const tractor = order.tractor === null ? null : world.state.tractors[order.tractor];
  if (!tractor) return;
  const { model } = designOf(world, ripper);
  const pincers = PINCERS.flatMap((name) => {
    const index = partNamed(model, name);
    const point = model.parts[index]?.pointLists[0]?.points[0];
    if (!point) return [];
    return subtract(
      vec3(),
      toModel(vec3(), partsOf(world, ripper)[index], fromTriple(point)),
      ripper.body.centre,
    );
  });
  tractor.beamPoints = pincers.length > 0 ? pincers : [vec3()];
  tractor.alphas = tractor.beamPoints.map(() => Math.min(1, share * share));
  tractor.shown = true;
}

export function freeBeams(world: World, order: Beaming): void {
  if (order.tractor !== null) world.state.tractors[order.tractor] = null;
  order.tractor = null;
}

/** Flies one move toward a point, slowing as it nears. True once it is within `reach`. */
export function comeUpTo(
  world: World,
  ripper: SpaceObject,
  order: Order,
  point: Vec3,
  reach: number,
): boolean {
  const design = designOf(world, ripper);
  const left = distance(ripper.body.position, point) - reach;
  const coasting = COASTING_SHARE * left * (1 - Math.sqrt(design.stats.inertia));
  swerveToward(ripper, design, point);
  flyAtSpeed(ripper, design.stats, headingFor(ripper, point) < LINED_UP ? 0 : SPEED.creeping + coasting);
  return left <= 0 || stageTicks(world, order) > LONGEST_APPROACH_TICKS;
}

/** Turns on the spot. True once it is at rest, facing the point. */
export function settleFacing(world: World, ripper: SpaceObject, order: Order, point: Vec3): boolean {
  const { body, helm } = ripper;
  helm.throttle = 0;
  swerveToward(ripper, designOf(world, ripper), point);
  const settled = headingFor(ripper, point) > FACING && length(body.turnRate) < STILL_TURN && isStill(ripper);
  return settled || stageTicks(world, order) > LONGEST_TURN_TICKS;
}

export function isStill({ body }: SpaceObject): boolean {
  return speedOf(body) < SPEED.still;
}

/** From 0 to 1, slowly at both ends. */
export function easeInAndOut(share: number): number {
  return (1 - cos(HALF_TURN * Math.max(0, Math.min(1, share)))) / 2;
}

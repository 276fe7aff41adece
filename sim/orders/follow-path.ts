import type { Lookout } from '../ai/lookout.ts';
import { createLookout } from '../ai/lookout.ts';
import { rollLevel, swerveToward } from '../flight/steering.ts';
import { TICKS_PER_MOVE, TICKS_PER_SECOND } from '../math/time.ts';
import type { Vec3 } from '../math/vector.ts';
import { add, addScaled, distance, length, normalize, scale, subtract, vec3 } from '../math/vector.ts';
import { announce } from '../world/announcements.ts';
import { shiftOf } from '../world/body.ts';
import type { Order } from '../world/order.ts';
import type { Path } from '../world/path.ts';
import { passMilestones, pointOnPath } from '../world/path.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { OrderKind, World } from '../world/world.ts';
import { designOf } from '../world/world.ts';
import { flyToward } from './fly-to.ts';
import { LONGEST_APPROACH_TICKS } from './passage.ts';
import { enterStage, finishOrder, newOrder, stageTicks } from './stack.ts';

const ARRIVED_WITHIN = 2000;
/** It makes for a point behind the start, by this share of the way left, so as to arrive facing along the path. */
const LINING_UP = 0.5;
/** The share of the path over which its first direction is taken. */
const FIRST_STRETCH = 0.001;
/** A path that moves slower than this a move gives no direction to face. */
const LEAST_SPEED = 1;
const WORLD_DOWN = vec3(0, 1, 0);

interface FollowPath extends Order<'approach' | 'follow'> {
  readonly path: Path;
  readonly ticks: number;
  /** The whole path is moved by this. */
  readonly shift: Vec3;
  /** From the path's end to its start, which tells no milestone. */
  readonly backwards: boolean;
  readonly lookout: Lookout;
  passed: number;
}

const point = vec3();
const onward = vec3();

/** Flies to a path's start, and then along it by the clock. A ship that is too slow lags and cuts the corners. */
export const FOLLOW_PATH: OrderKind<FollowPath> = {
  name: 'follow-path',
  stages: ['approach', 'follow'],
  pace: 'move',

  begin(_world, _ship, order): void {
    order.passed = 0;
  },

  tick(world, ship, order): void {
    if (order.stage === 'follow') follow(world, ship, order);
    else if (approach(world, ship, order)) {
      ship.body.motion = 'guided';
      enterStage(world, ship, order, 'follow');
    }
  },

  end(_world, { body }): void {
    body.motion = 'fly';
  },
};

export function followPath(
  path: Path,
  seconds: number,
  carrier: SpaceObject | null,
  backwards: boolean,
): FollowPath {
  return {
    ...newOrder(FOLLOW_PATH),
    path: structuredClone(path),
    ticks: Math.max(1, seconds * TICKS_PER_SECOND),
    shift: carrier ? shiftOf(carrier.body) : vec3(),
    backwards,
    lookout: createLookout(),
    passed: 0,
  };
}

function pointAt(out: Vec3, { path, shift, backwards }: FollowPath, share: number): Vec3 {
  return add(out, pointOnPath(out, path, backwards ? 1 - share : share), shift);
}

/** True once it is at the start. */
function approach(world: World, ship: SpaceObject, order: FollowPath): boolean {
  const gap = distance(ship.body.position, pointAt(point, order, 0));
  if (gap <= ARRIVED_WITHIN || stageTicks(world, order) > LONGEST_APPROACH_TICKS) return true;
  normalize(onward, subtract(onward, pointAt(onward, order, FIRST_STRETCH), point));
  addScaled(point, point, onward, -LINING_UP * gap);
  flyToward(world, ship, { throttle: 1, lookout: order.lookout }, point);
  return false;
}

function follow(world: World, ship: SpaceObject, order: FollowPath): void {
  const { body, helm } = ship;
  const design = designOf(world, ship);
  const { maxSpeed } = design.stats;
  const gone = stageTicks(world, order) / order.ticks;
  for (const reached of order.backwards ? [] : passMilestones(world, order.path, order, gone))
    announce(world, 'ShipReached', reached, ship.id);
  if (gone >= 1) {
    finishOrder(world, ship);
    return;
  }
  pointAt(point, order, Math.min(1, gone + TICKS_PER_MOVE / order.ticks));
  const speed = length(subtract(body.velocity, point, body.position));
  if (speed > maxSpeed) scale(body.velocity, body.velocity, maxSpeed / speed);
  helm.throttle = speed < maxSpeed ? speed / maxSpeed : 1;
  if (speed < LEAST_SPEED) return;
  swerveToward(ship, design, point);
  rollLevel(ship, WORLD_DOWN);
}

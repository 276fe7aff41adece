import type { Lookout } from '../ai/lookout.ts';
import { createLookout } from '../ai/lookout.ts';
import { facing, swerveToward } from '../flight/steering.ts';
import type { Vec3 } from '../math/vector.ts';
import { add, copy, distance, subtract, vec3 } from '../math/vector.ts';
import { letGo } from '../world/helm.ts';
import type { ObjectId } from '../world/ids.ts';
import type { Order } from '../world/order.ts';
import type { Spline } from '../world/path.ts';
import { CHORDS, pointOnSpline } from '../world/path.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { OrderKind, World } from '../world/world.ts';
import { designOf, findObject } from '../world/world.ts';
import { flyToward } from './fly-to.ts';
import { enterStage, finishOrder, newOrder, orderOfKind } from './stack.ts';

/** The ships meet this far short of their places, along Z, and then turn to face them. */
const SHORT_OF_PLACE = vec3(0, 0, 10_000);
/** Per move. */
const SPEED = 60;
/** The cosine off the nose within which a point is ahead. */
const AHEAD = 0.9;
const ARRIVED_WITHIN_RADII = 2;
/** On a way of between these lengths it swings out to the side, with a tangent so many times as long as the way. */
const SWING = { shortest: 20_000, longest: 400_000, tangent: 5 };

interface Regroup extends Order<'aim' | 'gather' | 'face'> {
  readonly way: Spline;
  readonly fellows: ObjectId[];
  readonly lookout: Lookout;
  /** The end of this chord of the way is its next point. */
  chord: number;
  /** It has done its stage, and waits for the others. */
  ready: boolean;
}

const point = vec3();

/** Gathers a flight in its formation, a stage at a time and all together. */
export const REGROUP: OrderKind<Regroup> = {
  name: 'regroup',
  stages: ['aim', 'gather', 'face'],
  pace: 'move',

  begin(_world, _ship, order): void {
    order.ready = false;
  },

  tick(world, ship, order): void {
    const { way, stage } = order;
    if (stage === 'gather') order.ready ||= gather(world, ship, order);
    else order.ready = turnTo(world, ship, stage === 'aim' ? way.end : add(point, way.end, SHORT_OF_PLACE));
    if (!allReady(world, order)) return;
    order.ready = false;
    if (stage === 'face') finishOrder(world, ship);
    else enterStage(world, ship, order, stage === 'aim' ? 'gather' : 'face');
  },
};

/** Null for a ship that has no place in a formation. */
export function regroup(fellows: readonly SpaceObject[], { body, crew }: SpaceObject): Regroup | null {
  if (!crew.formationPlace) return null;
  const middle = (axis: keyof Vec3): number => {
    const places = fellows.map((fellow) => fellow.body.position[axis]);
    return (Math.min(...places) + Math.max(...places)) / 2;
  };
  const end = add(vec3(), vec3(middle('x'), middle('y'), middle('z')), crew.formationPlace);
  subtract(end, end, SHORT_OF_PLACE);
  const { x, y, z } = subtract(point, end, body.position);
  const gap = distance(end, body.position);
  const { shortest, longest, tangent } = SWING;
  const leaving = vec3(z * tangent, y * tangent, -x * tangent);
  return {
    ...newOrder(REGROUP),
    way: { start: copy(vec3(), body.position), end, leaving, arriving: vec3() },
    fellows: fellows.map(({ id }) => id),
    lookout: createLookout(),
    chord: gap >= shortest && gap <= longest ? 1 : CHORDS,
    ready: false,
  };
}

function turnTo(world: World, ship: SpaceObject, goal: Vec3): boolean {
  ship.helm.throttle = 0;
  swerveToward(ship, designOf(world, ship), goal);
  return facing(ship.body, goal) >= AHEAD;
}

/** True once it is there. */
function gather(world: World, ship: SpaceObject, order: Regroup): boolean {
  const { body, helm } = ship;
  pointOnSpline(point, order.way, Math.min(1, order.chord / CHORDS));
  if (distance(body.position, point) <= ARRIVED_WITHIN_RADII * body.radius && ++order.chord > CHORDS) {
    letGo(helm);
    return true;
  }
  const throttle = SPEED / Math.max(SPEED, designOf(world, ship).stats.maxSpeed);
  flyToward(world, ship, { throttle, lookout: order.lookout }, point);
  return false;
}

/** A fellow that is a stage ahead, or is regrouping no longer, holds nobody up. */
function allReady(world: World, { fellows, stage }: Regroup): boolean {
  const { stages } = REGROUP;
  return fellows.every((id) => {
    const fellow = findObject(world, id);
    const order = fellow && orderOfKind(fellow, REGROUP);
    return !order || stages.indexOf(order.stage) + Number(order.ready) > stages.indexOf(stage);
  });
}

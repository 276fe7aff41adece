import { leadPoint } from '../combat/aiming.ts';
import { warnSeat } from '../combat/warnings.ts';
import { steerAt } from '../flight/steering.ts';
import { cheapest } from '../math/cheapest.ts';
import { mat3, multiply } from '../math/matrix.ts';
import { addScaled, copy, distance, set, toTriple, vec3 } from '../math/vector.ts';
import { toWorld } from '../world/body.ts';
import { aimPointOf } from '../world/components.ts';
import type { ObjectId } from '../world/ids.ts';
import type { Order } from '../world/order.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { areEnemies, canBeAimedAt } from '../world/space-object.ts';
import { hasRoom, spawnObject } from '../world/spawn.ts';
import type { Allegiance } from '../world/types.ts';
import { MOVES_PER_SECOND } from '../world/types.ts';
import type { OrderKind, World } from '../world/world.ts';
import { designOf, findObject, isDue, isLarge, objectsOf } from '../world/world.ts';
import { explode } from './explode.ts';
import { enterStage, newOrder, orderOfKind, pushOrder, stageTicks } from './stack.ts';

/** It leaves its tube straight and at double speed, and until then nothing can aim at it. */
const BOOST_TICKS = 200;
const LIFE_TICKS = 12_000;
/** It allows for its own drift over this many moves at most. */
const DRIFT_MOVES = 6;
const RELOAD_TICKS = { player: 50, bomber: 400, warship: 2500 };

interface Torpedo extends Order<'boosting' | 'homing'> {
  target: ObjectId | null;
  component: number | null;
}

const aim = vec3();

/** Flies at a ship, and goes off against whatever it meets. With its target gone it takes the nearest enemy warship. */
export const TORPEDO: OrderKind<Torpedo> = {
  name: 'torpedo',
  stages: ['boosting', 'homing'],
  pace: 'move',

  firstStage: (order) => order.stage,

  tick(world, torpedo, order): void {
    const { body, helm } = torpedo;
    helm.throttle = 1;
    if (order.stage === 'boosting') {
      helm.afterburner = true;
      helm.fuel = 1;
      torpedo.status.targetable = stageTicks(world, order) >= BOOST_TICKS;
      if (torpedo.status.targetable) enterStage(world, torpedo, order, 'homing');
      return;
    }
    if (stageTicks(world, order) >= LIFE_TICKS) {
      explode(world, torpedo);
      return;
    }
    const target = heldTarget(world, torpedo, order);
    if (!target) {
      set(helm.stick, 0, 0, 0);
      return;
    }
    const design = designOf(world, torpedo);
    const { position, velocity } = aimPointOf(world, target, order.component);
    leadPoint(aim, body.position, design.stats.maxSpeed, position, velocity);
    const moves = distance(body.position, aim) / design.stats.maxSpeed;
    steerAt(torpedo, design, addScaled(aim, aim, body.velocity, -Math.min(DRIFT_MOVES, moves / 2)));
  },
};

/** For one that is in flight already, as a script's is. */
export function torpedoAt(world: World, target: SpaceObject, component: number | null): Torpedo {
  const order: Torpedo = { ...newOrder(TORPEDO), stage: 'homing', target: null, component };
  lockOn(world, order, target);
  return order;
}

export function canLaunchTorpedo(world: World, { arms }: SpaceObject): boolean {
  return arms !== null && arms.torpedoes.left > 0 && world.tick >= arms.torpedoes.readyAt;
}

/** Launches a ship's next torpedo, if one is ready. Without a target it finds a warship for itself. */
export function launchTorpedo(
  world: World,
  ship: SpaceObject,
  target: SpaceObject | null,
  component: number | null = null,
): SpaceObject | null {
  const { arms, body } = ship;
  if (!arms || !canLaunchTorpedo(world, ship) || !hasRoom(world)) return null;
  const { tubes, large } = designOf(world, ship);
  const tube = tubes[--arms.torpedoes.left % tubes.length];
  arms.torpedoes.readyAt =
    world.tick + RELOAD_TICKS[ship.crew.seat !== null ? 'player' : large ? 'warship' : 'bomber'];
  const position = toWorld(vec3(), body, tube.position);
  const orientation = multiply(mat3(), body.orientation, tube.orientation);
  const torpedo = spawnObject(world, { type: tube.torpedoType, side: ship.side, position, orientation });
  copy(torpedo.body.velocity, body.velocity);
  torpedo.body.passesThrough = ship.id;
  torpedo.status.targetable = false;
  const order: Torpedo = { ...newOrder(TORPEDO), target: null, component };
  pushOrder(world, torpedo, order);
  lockOn(world, order, target);
  world.emit({
    event: 'torpedo-launched',
    object: ship.slot,
    torpedo: torpedo.slot,
    target: target?.slot ?? null,
    position: toTriple(position),
  });
  return torpedo;
}

/** The ship that an object homes on, if it is a torpedo in flight. */
export function torpedoTarget(world: World, object: SpaceObject | null): SpaceObject | null {
  return object && findObject(world, orderOfKind(object, TORPEDO)?.target ?? null);
}

/** The torpedoes in flight toward a side's ships. */
export function torpedoesAgainst(world: World, side: Allegiance): SpaceObject[] {
  return world.state.objects.filter(
    (object, slot): object is SpaceObject =>
      world.running[slot] === TORPEDO && torpedoTarget(world, object)?.side === side,
  );
}

/** The nearest large enemy, among some ships or else among all. */
export function nearestWarship(
  world: World,
  ship: SpaceObject,
  among: readonly SpaceObject[] | null,
): SpaceObject | null {
  const ships = among ?? objectsOf(world).filter((other) => areEnemies(ship, other));
  const warships = ships.filter((other) => other !== ship && isLarge(world, other) && canBeAimedAt(other));
  return cheapest(warships, (other) => distance(other.body.position, ship.body.position));
}

function heldTarget(world: World, torpedo: SpaceObject, order: Torpedo): SpaceObject | null {
  const target = findObject(world, order.target);
  if (target && canBeAimedAt(target)) return target;
  order.component = null;
  lockOn(world, order, isDue(world, torpedo, MOVES_PER_SECOND) ? nearestWarship(world, torpedo, null) : null);
  return findObject(world, order.target);
}

function lockOn(world: World, order: Torpedo, target: SpaceObject | null): void {
  order.target = target?.id ?? null;
  for (const seat of world.seats) if (seat.side === target?.side) warnSeat(world, seat, 'torpedo-inbound');
}

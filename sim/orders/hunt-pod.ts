import type { Lookout } from '../ai/lookout.ts';
import { createLookout, steerSafely, wayClearOf } from '../ai/lookout.ts';
import { leadPoint } from '../combat/aiming.ts';
import { chooseEnemy } from '../combat/choose-enemy.ts';
import { convergeGuns, fastestGun, fireFor } from '../combat/guns.ts';
import { facing } from '../flight/steering.ts';
import { noseOf } from '../math/matrix.ts';
import type { Vec3 } from '../math/vector.ts';
import { add, addScaled, copy, distance, vec3 } from '../math/vector.ts';
import type { ObjectId } from '../world/ids.ts';
import type { Order } from '../world/order.ts';
import { restingPlace, senses } from '../world/pod-systems.ts';
import type { Pod, SpaceObject } from '../world/space-object.ts';
import { areEnemies, canBeAimedAt } from '../world/space-object.ts';
import type { OrderKind, World } from '../world/world.ts';
import { designOf, findObject, findPod, isNews } from '../world/world.ts';
import { engage } from './engaging.ts';
import { SEARCHED_WITHIN, SEARCHING_THROTTLE } from './fetch-pod.ts';
import { enterStage, newOrder, popOrder, stageTicks } from './stack.ts';

const STAGES = ['closing', 'searching', 'pulling-away'] as const;

/** A pod is so small that a hunter slows from this far to line up, and fires from nearer still. */
export const LINES_UP = { within: 24_000, throttle: 0.5 };
export const HUNTER_FIRES_WITHIN = 9000;
/** The cosine off the nose within which it fires. */
const AIMED = 0.99;
const BURST_TICKS = 30;
const PASSES_AT = 4000;
const PULL_AWAY_TICKS = 250;
const FAR_AWAY = 100_000;
/** With a fighter after it, it leaves the pod for any enemy this near. */
const DEFENDS_ITSELF_WITHIN = 20_000;

interface HuntPod extends Order<(typeof STAGES)[number]> {
  readonly pod: ObjectId;
  /** Where it takes the pod to be. */
  readonly fix: Vec3;
  /** The way that it pulls away. */
  readonly course: Vec3;
  readonly lookout: Lookout;
}

const point = vec3();

/** A fighter makes pass after pass at a played pod, until it loses it or has to look to itself. */
export const HUNT_POD: OrderKind<HuntPod> = {
  name: 'hunt-pod',
  stages: STAGES,
  pace: 'move',

  tick(world, ship, order): void {
    const pod = findPod(world, order.pod);
    const threat = threatTo(world, ship);
    const lost = order.stage === 'searching' && distance(ship.body.position, order.fix) < SEARCHED_WITHIN;
    if (!pod || !canBeHunted(world, pod) || threat || lost) {
      popOrder(world, ship);
      engage(world, ship, threat);
      return;
    }
    const sensed = senses(ship, pod);
    if (sensed) copy(order.fix, restingPlace(pod.body));
    if (order.stage === 'pulling-away' && stageTicks(world, order) < PULL_AWAY_TICKS) {
      ship.helm.throttle = 1;
      steerSafely(world, ship, order.lookout, addScaled(point, ship.body.position, order.course, FAR_AWAY));
      return;
    }
    const stage = sensed ? 'closing' : 'searching';
    if (stage !== order.stage) enterStage(world, ship, order, stage);
    if (sensed) makePass(world, ship, order, pod);
    else {
      ship.helm.throttle = SEARCHING_THROTTLE;
      steerSafely(world, ship, order.lookout, order.fix);
    }
  },

  begin(_world, ship, order): void {
    // Or its lookout would swerve from the very thing that it is aiming at.
    ship.body.passesThrough = order.pod;
  },
};

export function huntPod(pod: Pod, fix = restingPlace(pod.body)): HuntPod {
  const vectors = { fix: copy(vec3(), fix), course: vec3() };
  return { ...newOrder(HUNT_POD), pod: pod.id, ...vectors, lookout: createLookout() };
}

/** Hunters leave alone a pod that their own side has claimed, or that a tractor has hold of. */
export function canBeHunted(world: World, pod: Pod): boolean {
  const claimer = findObject(world, pod.status.claimedBy);
  return pod.podSystems.phase === 'adrift' && !pod.body.frozen && !(claimer && areEnemies(claimer, pod));
}

/** The enemy that a hunter must leave the pod for: one that has just hit it, or else one on its tail. */
export function threatTo(world: World, ship: SpaceObject): SpaceObject | null {
  const { lastAttacker, lastHitAt, attackers } = ship.defences;
  const attacker = isNews(world, lastHitAt) ? findObject(world, lastAttacker) : null;
  // A nanny ship's turrets do not put it off.
  if (attacker && !attacker.structure && canBeAimedAt(attacker) && areEnemies(attacker, ship))
    return attacker;
  const near = attackers > 0 ? chooseEnemy(world, ship, ship.body.position, DEFENDS_ITSELF_WITHIN) : null;
  return near?.structure ? null : near;
}

function makePass(world: World, ship: SpaceObject, order: HuntPod, pod: Pod): void {
  const { body, helm } = ship;
  const gun = fastestGun(ship, designOf(world, ship));
  const range = distance(body.position, pod.body.position);
  copy(point, pod.body.position);
  if (gun) leadPoint(point, body.position, gun.speed, pod.body.position, pod.body.velocity);
  helm.throttle = range > LINES_UP.within ? 1 : LINES_UP.throttle;
  steerSafely(world, ship, order.lookout, point);
  if (range < HUNTER_FIRES_WITHIN && facing(body, point) > AIMED) {
    convergeGuns(ship, point);
    fireFor(world, ship, BURST_TICKS);
  }
  if (range >= PASSES_AT) return;
  add(order.course, wayClearOf(body, pod.body), noseOf(point, body.orientation));
  enterStage(world, ship, order, 'pulling-away');
}

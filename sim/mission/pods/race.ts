// How soon each ship would reach a pod, going by the same rules as its orders do.

import { cruiseSpeedOf } from '../../flight/flight-model.ts';
import { facing } from '../../flight/steering.ts';
import { clamp } from '../../math/scalar.ts';
import { TICKS_PER_SECOND } from '../../math/time.ts';
import type { Vec3 } from '../../math/vector.ts';
import { addScaled, distance, dot, subtract, vec3 } from '../../math/vector.ts';
import { CLAIMS_WITHIN, FETCH_POD, SEARCHING_THROTTLE } from '../../orders/fetch-pod.ts';
import { HUNT_POD, HUNTER_FIRES_WITHIN, LINES_UP } from '../../orders/hunt-pod.ts';
import { JUMP_IN } from '../../orders/jump-in.ts';
import { SCOOP_UP } from '../../orders/scoop-up.ts';
import { orderOfKind } from '../../orders/stack.ts';
import type { PodSignal } from '../../world/pilot-types.ts';
import { restingPlace, SENSED_WITHIN } from '../../world/pod-systems.ts';
import type { Pod, SpaceObject } from '../../world/space-object.ts';
import { isPlayedPod } from '../../world/space-object.ts';
import type { ShipStats } from '../../world/types.ts';
import { MOVES_PER_SECOND } from '../../world/types.ts';
import type { World } from '../../world/world.ts';
import { designFor, designOf } from '../../world/world.ts';
import { PICKUPS } from '../pickup.ts';
import type { Fate } from '../types.ts';
import { FATES } from '../types.ts';
import { ARRIVES_AT } from './call-ins.ts';
import { isShaken } from './dispatch.ts';
import { contendersAt } from './roles.ts';
import type { ContenderSnapshot } from './snapshot.ts';

const JUMP_IN_SECONDS = 3.5;
/** What is left of a Scoop Up of another pod, on the whole. */
const SCOOPING_SECONDS = 8;
/** A ship that points the other way turns through this many radians. */
const ABOUT_TURN = Math.PI;

/** A pod as the race sees it. Before the pilot ejects there is none yet. */
export interface Prize {
  readonly pod: Pod | null;
  /** Where it is, and where it will come to rest. */
  readonly from: Vec3;
  readonly place: Vec3;
  readonly signal: PodSignal;
}

export interface Runner extends ContenderSnapshot {
  readonly ship: SpaceObject | null;
}

export function prizeOf(object: SpaceObject, signal?: PodSignal): Prize {
  const pod = isPlayedPod(object) ? object : null;
  const { body } = object;
  return {
    pod,
    from: body.position,
    place: restingPlace(body),
    signal: signal ?? pod?.podSystems.signal ?? 'silent',
  };
}

/** Every ship that is there, the soonest first. */
export function runnersFor(world: World, prize: Prize): Runner[] {
  const contenders = contendersAt(world, prize.place);
  return FATES.flatMap((fate) => contenders[fate].map((ship) => runnerOf(world, prize, fate, ship))).sort(
    bySeconds,
  );
}

/** A ship that will jump in after so many ticks. */
export function calledRunner(world: World, prize: Prize, fate: Fate, ticks: number): Runner {
  const { stats } = designFor(world, PICKUPS[fate].type);
  const fix = prize.pod?.podSystems.reportedAt ?? prize.place;
  const found = distance(fix, prize.place) <= SENSED_WITHIN[prize.signal];
  const seconds =
    ticks / TICKS_PER_SECOND + JUMP_IN_SECONDS + secondsToCover(prize, fate, ARRIVES_AT, stats.maxSpeed);
  return { fate, ship: null, object: null, doing: 'jumping-in', seconds: found ? seconds : null };
}

export function bySeconds(a: Runner, b: Runner): number {
  return (a.seconds ?? Number.MAX_VALUE) - (b.seconds ?? Number.MAX_VALUE);
}

function runnerOf(world: World, prize: Prize, fate: Fate, ship: SpaceObject): Runner {
  const { pod, from, place, signal } = prize;
  const who = { fate, ship, object: ship.slot };
  const scoop = orderOfKind(ship, SCOOP_UP);
  if (pod && scoop?.pod === pod.id) return { ...who, doing: 'scooping', seconds: 0 };

  const jumping = orderOfKind(ship, JUMP_IN);
  const gap = distance((jumping?.arrival ?? ship.body).position, place);
  const sensed = gap <= SENSED_WITHIN[signal];
  const errand = ship.orders.find(({ name }) => name === FETCH_POD.name || name === HUNT_POD.name) as
    | { pod: number; fix: Vec3 }
    | undefined;
  const sent = pod !== null && errand?.pod === pod.id;
  // One that senses the pod as it passes can tell where it will stop.
  const glimpsed = distance(ship.body.position, from) <= SENSED_WITHIN[signal] ? place : null;
  const fix =
    glimpsed ?? (fate === 'rescued' ? (pod?.podSystems.reportedAt ?? place) : sent ? errand.fix : null);
  if (!sensed && !fix) return { ...who, doing: 'unaware', seconds: null };
  if (!sensed && fix && !passesWithin(ship.body.position, fix, place, SENSED_WITHIN[signal]))
    return { ...who, doing: 'astray', seconds: null };

  const { stats } = designOf(world, ship);
  const busy =
    fate === 'killed' ? !sent && (isShaken(world, ship) || ship.defences.attackers > 0) : scoop !== null;
  const seconds =
    secondsToCover(prize, fate, gap, cruiseSpeedOf(ship, stats)) +
    (jumping
      ? JUMP_IN_SECONDS
      : gap < CLAIMS_WITHIN && fate !== 'killed'
        ? 0
        : secondsToTurn(ship, stats, place)) +
    (scoop ? SCOOPING_SECONDS : 0);
  return { ...who, doing: busy ? 'busy' : sensed ? 'homing' : 'searching', seconds };
}

/** Searching until it senses the pod, then at full speed, and for a hunter slowing again to line up. */
function secondsToCover({ signal }: Prize, fate: Fate, gap: number, speed: number): number {
  const goal = Math.min(fate === 'killed' ? HUNTER_FIRES_WITHIN : CLAIMS_WITHIN, SENSED_WITHIN[signal]);
  const sensedFrom = Math.min(gap, SENSED_WITHIN[signal]);
  const lining = fate === 'killed' ? Math.max(0, Math.min(sensedFrom, LINES_UP.within) - goal) : 0;
  const homing = Math.max(0, sensedFrom - goal - lining);
  const way = (gap - sensedFrom) / SEARCHING_THROTTLE + homing + lining / LINES_UP.throttle;
  return way / (Math.max(1, speed) * MOVES_PER_SECOND);
}

function secondsToTurn({ body }: SpaceObject, { yawRate }: ShipStats, place: Vec3): number {
  const share = (1 - facing(body, place)) / 2;
  return yawRate > 0 ? (Math.sqrt(Math.max(0, share)) * ABOUT_TURN) / (yawRate * MOVES_PER_SECOND) : 0;
}

/** Whether the straight way from one point to another comes this near a place. */
function passesWithin(from: Vec3, to: Vec3, place: Vec3, reach: number): boolean {
  const way = subtract(vec3(), to, from);
  const share = clamp(dot(subtract(vec3(), place, from), way) / Math.max(1, dot(way, way)), 0, 1);
  return distance(addScaled(way, from, way, share), place) <= reach;
}

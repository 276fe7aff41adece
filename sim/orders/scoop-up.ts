// What the beams, the bubble and the light look like is in renderer/scene/.

import { bringBeamsOn, glowBubble, makeBeams, putBeamsOut, takeTractor } from '../combat/tractors.ts';
import { approachToRest } from '../flight/approach.ts';
import { steerAt } from '../flight/steering.ts';
import { lerp } from '../math/scalar.ts';
import { TICKS_PER_SECOND } from '../math/time.ts';
import type { Vec3 } from '../math/vector.ts';
import { distance, mix } from '../math/vector.ts';
import { announce } from '../world/announcements.ts';
import { letGo } from '../world/helm.ts';
import type { ObjectId } from '../world/ids.ts';
import type { Order } from '../world/order.ts';
import { notePilot } from '../world/pilots.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { areEnemies, isActive, stopDead } from '../world/space-object.ts';
import { beginSync, isSynced } from '../world/sync.ts';
import type { OrderKind, World } from '../world/world.ts';
import { designOf, findObject } from '../world/world.ts';
import type { Tractor } from '../world/world-state.ts';
import { retire } from './retire.ts';
import { beamPoints, closeBayDoors, openBayDoors, outFromDoor, stowDistance } from './scoop-bay.ts';
import { enterStage, newOrder, orderOfKind, popOrder, stageTicks } from './stack.ts';

const STAGES = ['claim', 'approach', 'open', 'lock', 'pull', 'stow', 'fade', 'wait', 'aboard'] as const;
type Stage = (typeof STAGES)[number];

const LOCK_TICKS = 100;
const FADE_TICKS = 50;
const WAIT_TICKS = 250;
/** The most that the second beam lags the first, as a share of the lock's time. */
const LONGEST_LAG = 0.2;
/** To a point `out` from the door, at speeds a second that fall over the last `ramp` of the way. */
const PULL = { out: 6300, slowest: 900, fastest: 1800, ramp: 3000, within: 500 };
const STOW = { speed: 900, within: 300 };

interface ScoopUp extends Order<Stage> {
  readonly pod: ObjectId;
  /** Fix: with all five in use it is null, and the pod comes in without beams, bubble or light. */
  tractor: number | null;
  lag: number;
  doorsOpen: boolean;
  /** The number of its wait for every player, while it waits. */
  sync: number | null;
}

/** What each stage works on. */
interface Scoop {
  world: World;
  ship: SpaceObject;
  pod: SpaceObject;
  order: ScoopUp;
  tractor: Tractor | null;
  /** How long the stage has run. */
  ticks: number;
}

/** Each stage runs once a tick, and returns the next once it is done. */
const STAGE: Record<Stage, (scoop: Scoop) => Stage | 'done' | null> = {
  claim({ world, ship, pod }) {
    if (isClaimed(world, pod)) return 'done';
    pod.status.claimedBy = ship.id;
    pod.body.passesThrough = ship.id;
    return 'approach';
  },

  approach: ({ world, ship, pod }) =>
    approachToRest(ship, designOf(world, ship), pod.body.position) ? 'open' : null,

  open({ world, ship, pod, order, tractor, ticks }) {
    letGo(ship.helm);
    if (waitsForPlayers(world, order, ticks)) return null;
    if (tractor) makeBeams(tractor, beamPoints(world, ship), pod.body);
    openBayDoors(world, ship);
    order.doorsOpen = true;
    order.lag = world.looks.fraction() * LONGEST_LAG;
    return 'lock';
  },

  lock({ ship, pod, order, tractor, ticks }) {
    if (tractor) bringBeamsOn(tractor, ticks / LOCK_TICKS, order.lag);
    if (ticks < LOCK_TICKS) return null;
    letGo(ship.helm);
    stopDead(pod);
    pod.body.frozen = true;
    return 'pull';
  },

  pull(scoop) {
    const goal = outFromDoor(scoop.world, scoop.ship, PULL.out);
    const share = Math.min(1, distance(scoop.pod.body.position, goal) / PULL.ramp);
    return drawPod(scoop, goal, lerp(PULL.slowest, PULL.fastest, share)) < PULL.within ? 'stow' : null;
  },

  stow(scoop) {
    const { world, ship, order } = scoop;
    if (drawPod(scoop, outFromDoor(world, ship, stowDistance(ship)), STOW.speed) >= STOW.within) return null;
    closeDoors(world, ship, order);
    return 'fade';
  },

  fade({ ship, pod, tractor, ticks }) {
    if (tractor) putBeamsOut(tractor, ticks / FADE_TICKS, ship.body, pod.body);
    return ticks >= FADE_TICKS ? 'wait' : null;
  },

  wait({ tractor, ticks }) {
    if (tractor) tractor.shown = false;
    return ticks >= WAIT_TICKS ? 'aboard' : null;
  },

  aboard({ world, ship, pod, order, ticks }) {
    if (waitsForPlayers(world, order, ticks)) return null;
    notePilot(world, pod.id, { state: areEnemies(ship, pod) ? 'captured' : 'rescued' });
    if (pod.podSystems) world.incidents.push({ kind: 'pod-aboard', object: pod, ship });
    else retire(world, pod);
    announce(world, 'ObjectScooped', ship, pod.id);
    world.emit({ event: 'scooped', object: ship.slot, pod: pod.slot });
    return 'done';
  },
};

/** A nanny ship or the Antanov takes a pod aboard with its tractor. */
export const SCOOP_UP: OrderKind<ScoopUp> = {
  name: 'scoop-up',
  stages: STAGES,
  pace: 'tick',

  begin(world, ship, order): void {
    order.sync = null;
    order.tractor = takeTractor(world, ship.id, order.pod);
    ship.body.passesThrough = order.pod;
  },

  tick(world, ship, order): void {
    const pod = findObject(world, order.pod);
    if (!pod || pod.status.exploding) {
      popOrder(world, ship);
      return;
    }
    if (STAGES.indexOf(order.stage) < STAGES.indexOf('pull'))
      steerAt(ship, designOf(world, ship), pod.body.position);
    const tractor = order.tractor === null ? null : world.state.tractors[order.tractor];
    const next = STAGE[order.stage]({ world, ship, pod, order, tractor, ticks: stageTicks(world, order) });
    if (next === 'done') popOrder(world, ship);
    else if (next) enterStage(world, ship, order, next);
  },

  end(world, ship, order): void {
    closeDoors(world, ship, order);
    if (order.tractor !== null) world.state.tractors[order.tractor] = null;
    const pod = findObject(world, order.pod);
    // Fix: the original also clears a claim that is another ship's.
    if (pod?.status.claimedBy !== ship.id) return;
    pod.status.claimedBy = null;
    pod.body.frozen = false;
  },
};

export function scoopUp(pod: SpaceObject): ScoopUp {
  return { ...newOrder(SCOOP_UP), pod: pod.id, tractor: null, lag: 0, doorsOpen: false, sync: null };
}

/** Fix: a claim lapses with its claimer, or a destroyed Antanov would hold a pod for good. */
export function isClaimed(world: World, pod: SpaceObject): boolean {
  const claimer = findObject(world, pod.status.claimedBy);
  return claimer !== null && isActive(claimer);
}

/** What the original's network flag marks: a ship throughout its Scoop Up, and the pod from the pull on. */
export function flaggedByScoop(world: World, ship: SpaceObject): SpaceObject[] {
  const order = orderOfKind(ship, SCOOP_UP);
  if (!order) return [];
  const pod = STAGES.indexOf(order.stage) >= STAGES.indexOf('pull') ? findObject(world, order.pod) : null;
  return pod ? [ship, pod] : [ship];
}

/** Only in a network game with rolled fates. */
function waitsForPlayers(world: World, order: ScoopUp, ticks: number): boolean {
  if (world.networkFates !== 'rolled') return false;
  order.sync ??= beginSync(world);
  if (isSynced(world, order.sync, ticks)) order.sync = null;
  return order.sync !== null;
}

/** Doors that are shut already stay silent. */
function closeDoors(world: World, ship: SpaceObject, order: ScoopUp): void {
  if (order.doorsOpen) closeBayDoors(world, ship);
  order.doorsOpen = false;
}

/** Draws the pod one tick's way toward `goal`, at `speed` a second. Returns how far off it was. */
function drawPod({ pod, tractor, ticks }: Scoop, goal: Vec3, speed: number): number {
  const { position } = pod.body;
  const range = distance(position, goal);
  mix(position, position, goal, Math.min(1, speed / TICKS_PER_SECOND / range));
  if (tractor) glowBubble(tractor, 1, ticks / TICKS_PER_SECOND);
  return range;
}

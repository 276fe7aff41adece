// What the laser, the glow and the beam look like is in renderer/scene/space/ion-cannons.ts.

import type { IonCannon } from '../combat/ion-cannon.ts';
import { ionCannonOf, muzzleOf, turnCannon } from '../combat/ion-cannon.ts';
import { warnSeat } from '../combat/warnings.ts';
import { distance, toTriple, vec3 } from '../math/vector.ts';
import { toWorld } from '../world/body.ts';
import type { ObjectId } from '../world/ids.ts';
import type { Order } from '../world/order.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { isCloaked, stopDead } from '../world/space-object.ts';
import { baseType, ShipType } from '../world/types.ts';
import type { OrderKind, World } from '../world/world.ts';
import { findObject, isLarge, seatOf } from '../world/world.ts';
import { enterStage, newOrder, popOrder, stageTicks } from './stack.ts';

const STAGES = ['aim', 'charge', 'power', 'ready', 'glow', 'fire'] as const;
type Stage = (typeof STAGES)[number];

/** `aim` ends as soon as it has a lock, and gives up after its time. */
export const ION_STAGE_TICKS: Record<Stage, number> = {
  aim: 2500,
  charge: 300,
  power: 300,
  ready: 150,
  glow: 200,
  fire: 100,
};
/** What is heard as a stage begins. */
const SOUNDS: Partial<Record<Stage, string>> = { power: 'BIGON', ready: 'ICHARGE', fire: 'ILASER' };
/** Radians a second. It turns slower after the players and their wing, which gives them a chance. */
const TURN_RATE = { wing: 0.2, others: 0.4 };
/** 25 degrees. */
const LOCK_RADIANS = 0.4363;

interface IonCannonFire extends Order<Stage> {
  readonly target: ObjectId;
  /** It cannot lock on a player who is nearer than this, measured on the level. */
  readonly blindRange: number;
}

/** An ion cannon turns to a ship, charges for nine and a half seconds, and destroys it. A broken lock starts it again. */
export const ION_CANNON_FIRE: OrderKind<IonCannonFire> = {
  name: 'ion-cannon-fire',
  stages: STAGES,
  pace: 'move',

  tick(world, ship, order): void {
    if (baseType(ship.type) === ShipType.boridin) stopDead(ship);
    const cannon = ionCannonOf(world, ship);
    const target = findObject(world, order.target);
    if (!cannon || !target || target.status.exploding || target.status.disabled || target.status.sheltered) {
      popOrder(world, ship);
      return;
    }
    const { stage } = order;
    const locked = track(world, ship, cannon, order, target);
    const over = stageTicks(world, order) >= ION_STAGE_TICKS[stage];
    if (stage === 'fire') {
      if (!over) return;
      destroy(world, ship, target);
      popOrder(world, ship);
    } else if (stage === 'aim') {
      if (locked) advance(world, ship, order);
      else if (over) popOrder(world, ship);
    } else if (!locked) enterStage(world, ship, order, 'aim');
    else if (over) advance(world, ship, order);
  },
};

export function ionCannonFire(target: SpaceObject, blindRange: number): IonCannonFire {
  return { ...newOrder(ION_CANNON_FIRE), target: target.id, blindRange };
}

/** Turns after the target, and returns whether it has a lock. */
function track(
  world: World,
  ship: SpaceObject,
  cannon: IonCannon,
  order: IonCannonFire,
  target: SpaceObject,
): boolean {
  const { position } = target.body;
  const { seat, wingman } = target.crew;
  const rate = seat !== null || wingman ? TURN_RATE.wing : TURN_RATE.others;
  const inLine = turnCannon(world, ship, cannon, position, rate) < LOCK_RADIANS;
  if (world.state.ionLocksHeld || baseType(target.type) === ShipType.victorious)
    return inLine || order.stage !== 'aim';
  const muzzle = toWorld(vec3(), ship.body, muzzleOf(world, ship, cannon));
  const tooNear = seat !== null && distance({ ...muzzle, y: position.y }, position) < order.blindRange;
  return inLine && !tooNear && !isCloaked(target) && distance(muzzle, position) <= cannon.reach;
}

function advance(world: World, ship: SpaceObject, order: IonCannonFire): void {
  const stage = STAGES[STAGES.indexOf(order.stage) + 1];
  enterStage(world, ship, order, stage);
  const name = SOUNDS[stage];
  if (name) world.emit({ event: 'sound', name, object: ship.slot, position: toTriple(ship.body.position) });
  const seat = seatOf(world, order.target);
  if (seat && stage === 'charge') warnSeat(world, seat, 'ion-cannon');
}

/** No pilot has time to eject. A large hull is lost even if it is invulnerable, as in the original. */
function destroy(world: World, ship: SpaceObject, target: SpaceObject): void {
  if (target.defences.invulnerability === 'full' && !isLarge(world, target)) return;
  target.defences.lastAttacker = ship.id;
  world.incidents.push({ kind: 'ion-struck', object: target });
}

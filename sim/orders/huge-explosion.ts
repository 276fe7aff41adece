// What it looks like is in renderer/scene/space/huge-explosions.ts.

import { addScaled, distance, normalize, set, subtract, toTriple, vec3 } from '../math/vector.ts';
import type { Announcement } from '../world/announcements.ts';
import { announce } from '../world/announcements.ts';
import type { ObjectId } from '../world/ids.ts';
import { MARKER } from '../world/marker.ts';
import type { Order } from '../world/order.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { randomOf } from '../world/space-object.ts';
import { hasRoom, spawnObject } from '../world/spawn.ts';
import { baseType, ShipType, Side } from '../world/types.ts';
import type { OrderKind, World } from '../world/world.ts';
import { findObject, objectsOf } from '../world/world.ts';
import { explode } from './explode.ts';
import { IDLE } from './idle.ts';
import { soundFrom } from './passage.ts';
import { retire } from './retire.ts';
import { enterStage, newOrder, pushOrder, replaceOrders, stageTicks } from './stack.ts';

const TICKS = { flash: 450, spread: 1050 };
const FULL_RADIUS = 250_000;
/** What the ball gives a ship that it reaches: speed away from it, and at most this spin, each a move. */
const KNOCK = { speed: 2000, spin: 0.15 };
const SPARED: readonly number[] = [
  ShipType.prototypeGate,
  ShipType.advancedGate,
  ShipType.boridin,
  ShipType.boridinSection,
];

interface HugeExplosion extends Order<keyof typeof TICKS> {
  /** The ship that set it off, which may not outlast it. */
  readonly source: Announcement['object'];
  /** Those that were within its reach as it began, and those of them that its ball has passed. */
  readonly inReach: ObjectId[];
  readonly caught: ObjectId[];
}

const away = vec3();

/** A marker runs this where the blast is. After a flash a ball of fire spreads, and all that it has caught blow up together. */
export const HUGE_EXPLOSION: OrderKind<HugeExplosion> = {
  name: 'huge-explosion',
  stages: ['flash', 'spread'],
  pace: 'move',

  begin: (world, blast) => soundFrom(world, blast, 'UBEREXP'),

  tick(world, blast, order): void {
    const radius = ballRadiusOf(world, order);
    for (const id of order.stage === 'spread' ? order.inReach : []) {
      const ship = findObject(world, id);
      if (!ship || order.caught.includes(id) || !isCaught(ship, blast, radius)) continue;
      order.caught.push(id);
      knock(world, ship, blast);
    }
    if (stageTicks(world, order) < TICKS[order.stage]) return;
    if (order.stage === 'flash') enterStage(world, blast, order, 'spread');
    else finish(world, blast, order);
  },
};

/** It spares the players, neutrals, the gates and the Boridin. */
export function setOffHugeExplosion(world: World, { id, flight, body }: SpaceObject): void {
  if (!hasRoom(world)) return;
  const blast = spawnObject(world, { type: MARKER.type, position: body.position });
  const inReach = objectsOf(world)
    .filter(
      (ship) =>
        ship.crew.seat === null && ship.side !== Side.neutral && !SPARED.includes(baseType(ship.type)),
    )
    .filter((ship) => isCaught(ship, blast, FULL_RADIUS))
    .map((ship) => ship.id);
  const order: HugeExplosion = { ...newOrder(HUGE_EXPLOSION), source: { id, flight }, inReach, caught: [] };
  pushOrder(world, blast, order);
}

/** How far through the whole of it the explosion is, from 0 to 1. */
export function hugeExplosionShare(world: World, order: HugeExplosion): number {
  const ticks = stageTicks(world, order) + (order.stage === 'spread' ? TICKS.flash : 0);
  return Math.min(1, ticks / (TICKS.flash + TICKS.spread));
}

export function ballRadiusOf(world: World, order: HugeExplosion): number {
  return order.stage === 'spread' ? (FULL_RADIUS * stageTicks(world, order)) / TICKS.spread : 0;
}

function isCaught({ status, body }: SpaceObject, blast: SpaceObject, radius: number): boolean {
  return !status.exploding && !status.disabled && distance(body.position, blast.body.position) <= radius;
}

function knock(world: World, ship: SpaceObject, blast: SpaceObject): void {
  const { position, velocity, turnRate, radius } = ship.body;
  const random = randomOf(ship);
  replaceOrders(world, ship, newOrder(IDLE));
  addScaled(velocity, velocity, normalize(away, subtract(away, position, blast.body.position)), KNOCK.speed);
  set(turnRate, random.spread(KNOCK.spin), random.spread(KNOCK.spin), random.spread(KNOCK.spin));
  world.emit({ event: 'fireball', object: ship.slot, position: toTriple(position), radius });
}

function finish(world: World, blast: SpaceObject, { caught, source }: HugeExplosion): void {
  soundFrom(world, blast, 'CAPEXP');
  for (const ship of caught.flatMap((id) => findObject(world, id) ?? [])) {
    ship.defences.lastAttacker = null;
    explode(world, ship, { maySpin: false });
  }
  announce(world, 'ExplosionShip', source);
  retire(world, blast);
}

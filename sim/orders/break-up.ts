import { reportDestroyed } from '../combat/kills.ts';
import { blowOff, reportComponentsLost } from '../combat/part-damage.ts';
import { scale, toTriple, vec3 } from '../math/vector.ts';
import { speedOf, toBody, toWorld } from '../world/body.ts';
import { aimPointOf, componentsOf } from '../world/components.ts';
import { letGo } from '../world/helm.ts';
import { listedPoints } from '../world/hull-points.ts';
import { PointListKind } from '../world/model-types.ts';
import type { Order } from '../world/order.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { randomOf } from '../world/space-object.ts';
import type { OrderKind, World } from '../world/world.ts';
import { designOf, ownParts, partsOf } from '../world/world.ts';
import { retire } from './retire.ts';
import { enterStage, Priority, stageTicks } from './stack.ts';
import { leaveWreck } from './wreck.ts';

const STAGES = ['burning', 'splitting'] as const;
/** Fireballs run from stern to bow, and then the hull's seams go up together. */
const STAGE_TICKS = { burning: 560, splitting: 80 };
/** The share of its speed and its turn that the ship keeps each move. */
const SLOWING = 0.98;
/** A fireball's radius, in the ship's. */
const FIREBALL_RADII = { burning: [0.05, 0.11], splitting: [0.14, 0.2] } as const;

export interface BreakUp extends Order<(typeof STAGES)[number]> {
  /** How many of this stage's fireballs have gone off. */
  fireballs: number;
}

const local = vec3();

/** A large hull's end. It leaves a wreck, which is no longer the ship. */
export const BREAK_UP: OrderKind<BreakUp> = {
  name: 'break-up',
  stages: STAGES,
  pace: 'move',
  priority: Priority.explode,

  begin(world, ship): void {
    const { body, status } = ship;
    status.exploding = true;
    body.unpowered = true;
    letGo(ship.helm);
    for (const part of ownParts(world, ship)) part.playback = null;
    reportComponentsLost(world, ship, designOf(world, ship).layout.hullParts);
    world.incidents.push({ kind: 'exploding', object: ship, style: 'burst', speed: speedOf(body) });
    reportDestroyed(world, ship);
  },

  tick(world, ship, order): void {
    const { body } = ship;
    scale(body.velocity, body.velocity, SLOWING);
    scale(body.turnRate, body.turnRate, SLOWING);
    const share = Math.min(1, stageTicks(world, order) / STAGE_TICKS[order.stage]);
    setOffFireballs(world, ship, order, share);
    if (order.stage === 'burning') burnComponents(world, ship, (2 * share - 1) * body.radius);
    if (share < 1) return;
    if (order.stage === 'splitting') split(world, ship);
    else {
      order.fireballs = 0;
      enterStage(world, ship, order, 'splitting');
    }
  },
};

/** From 0 to 1: how far a ship's break-up has gone. */
export function breakUpShare(world: World, order: BreakUp): number {
  return order.stage === 'burning' ? Math.min(1, stageTicks(world, order) / STAGE_TICKS.burning) : 1;
}

function setOffFireballs(world: World, ship: SpaceObject, order: BreakUp, share: number): void {
  const { body } = ship;
  const kind = order.stage === 'burning' ? PointListKind.cut : PointListKind.fireballs;
  const points = listedPoints(world, ship, kind).sort((a, b) => a.z - b.z);
  for (; order.fireballs < share * points.length; order.fireballs++) {
    const [least, most] = FIREBALL_RADII[order.stage];
    world.emit({
      event: 'fireball',
      object: ship.slot,
      position: toTriple(toWorld(local, body, points[order.fireballs])),
      radius: body.radius * randomOf(ship).between(least, most),
    });
  }
}

/** Each goes up as the fire reaches it, so far ahead of the ship's centre. */
function burnComponents(world: World, ship: SpaceObject, reach: number): void {
  for (const [number, { part, kind }] of componentsOf(world, ship).entries()) {
    if (kind === 'hull' || !partsOf(world, ship)[part].present) continue;
    if (toBody(local, ship.body, aimPointOf(world, ship, number).position).z <= reach)
      blowOff(world, ship, part, true);
  }
}

function split(world: World, ship: SpaceObject): void {
  const { position, velocity, radius } = ship.body;
  world.emit({
    event: 'explosion',
    object: ship.slot,
    type: ship.type,
    style: 'burst',
    position: toTriple(position),
    velocity: toTriple(velocity),
    radius,
    leavesWreck: true,
  });
  leaveWreck(world, ship);
  retire(world, ship);
}

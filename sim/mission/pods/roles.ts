// Which ships take an interest in a played pod.

import { fastestGun } from '../../combat/guns.ts';
import { distance, type Vec3 } from '../../math/vector.ts';
import { FIND_SCOOP_UP } from '../../orders/find-scoop-up.ts';
import { PILOTED } from '../../orders/piloted.ts';
import { healthOf } from '../../world/defences.ts';
import { SENSED_WITHIN } from '../../world/pod-systems.ts';
import type { SpaceObject } from '../../world/space-object.ts';
import { isActive } from '../../world/space-object.ts';
import { baseType, ShipClass, ShipType, Side } from '../../world/types.ts';
import type { World } from '../../world/world.ts';
import { designOf, objectsOf } from '../../world/world.ts';
import type { Fate } from '../types.ts';

/** Unless its sortie says otherwise, an enemy fighter hunts pods on a roll below this, out of 100. */
const HUNTS_BELOW = 30;
/** An enemy's ship is crippled once it is down to these shares of its hull, or of its engines. */
const CRIPPLED_AT = { hull: 0.75, engines: 0.5 };

/** The ships near enough to come for a pod, by the fate that they would bring it. */
export type Contenders = Record<Fate, SpaceObject[]>;

export function contendersAt(world: World, place: Vec3): Contenders {
  const contenders: Contenders = { rescued: [], captured: [], killed: [] };
  for (const ship of objectsOf(world)) {
    const fate = fateBroughtBy(world, ship);
    if (fate && distance(ship.body.position, place) <= SENSED_WITHIN.beacon) contenders[fate].push(ship);
  }
  return contenders;
}

/** A crippled captor loses its prisoners, and takes no more. */
export function isCrippled(ship: SpaceObject): boolean {
  return soundnessOf(ship) <= 0;
}

/** From 1, whole, to 0, crippled. */
export function soundnessOf({ defences }: SpaceObject): number {
  const above = (left: number, least: number): number => Math.max(0, (left - least) / (1 - least));
  return Math.min(
    above(healthOf(defences), CRIPPLED_AT.hull),
    above(defences.enginesLeft, CRIPPLED_AT.engines),
  );
}

export function isFighter(world: World, ship: SpaceObject): boolean {
  const design = designOf(world, ship);
  return design.data.class === ShipClass.fighter && isActive(ship) && fastestGun(ship, design) !== null;
}

/** Whether it can be sent after a pod: it is not jumping, launching, docking or tumbling, and no player steers it. */
export function isAvailable(world: World, ship: SpaceObject): boolean {
  const running = world.running[ship.slot];
  return running?.priority === undefined && running?.name !== PILOTED.name;
}

function fateBroughtBy(world: World, ship: SpaceObject): Fate | null {
  const { crew, side, type, orders, body, status } = ship;
  if (side === Side.neutral || crew.seat !== null || crew.onPods === 'ignore' || !isActive(ship)) return null;
  // One that waits inside its carrier may never be launched.
  if (body.hold || status.disabled || crew.doNotDisturb) return null;
  const scoops =
    baseType(type) === ShipType.nanny ||
    baseType(type) === ShipType.antanov ||
    orders.some(({ name }) => name === FIND_SCOOP_UP.name);
  if (side === Side.friendly) return scoops && ship.defences.enginesLeft > 0 ? 'rescued' : null;
  if (scoops) return isCrippled(ship) ? null : 'captured';
  const hunts = crew.onPods === 'hunt' || crew.ejectRoll < HUNTS_BELOW;
  return hunts && !crew.gunsDisabled && isFighter(world, ship) ? 'killed' : null;
}

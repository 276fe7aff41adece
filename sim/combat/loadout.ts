import { createArms } from '../world/arms.ts';
import { fullFuelOf } from '../world/helm.ts';
import type { Loadout, RackTypes } from '../world/loadout-types.ts';
import { allowedRacks, withAdded } from '../world/loadout-types.ts';
import { capacityOf, fuelPodsOf, loadRacks } from '../world/racks.ts';
import type { Seat } from '../world/seat.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { listMissiles } from '../world/spawn.ts';
import type { World } from '../world/world.ts';
import { designOf } from '../world/world.ts';
import { chooseGunGroup } from './guns.ts';

/** Arms a seat's ship as its pilot chose. `offered` limits the missile types, the ship's own among them. */
export function fitLoadout(
  world: World,
  seat: Seat,
  ship: SpaceObject,
  loadout: Loadout,
  offered: readonly number[],
  tier = 0,
): void {
  const standard = designOf(world, ship).tiers[tier];
  fitRacks(world, ship, allowedRacks(standard, loadout.racks, withAdded(offered, world.data.addedMissiles)));
  listMissiles(seat, ship);
  if (loadout.gunGroup !== undefined) chooseGunGroup(ship, loadout.gunGroup);
}

export function fitRacks(world: World, ship: SpaceObject, types: RackTypes): void {
  const { arms, helm } = ship;
  if (!arms) return;
  const { stats } = designOf(world, ship);
  arms.racks = loadRacks(types);
  arms.fuelPods = fuelPodsOf(types);
  helm.fuel = helm.fullFuel = fullFuelOf(stats, arms.fuelPods.length);
}

/** Fills its fuel, racks, countermeasures and guns. Armour is not mended. */
export function rearm(world: World, ship: SpaceObject): void {
  const { arms, helm } = ship;
  const fresh = createArms(designOf(world, ship));
  helm.fuel = helm.fullFuel;
  if (!arms || !fresh) return;
  for (const rack of arms.racks) rack.count = capacityOf(rack.missileType);
  arms.countermeasures = fresh.countermeasures;
  arms.guns.charge = fresh.guns.charge;
  arms.guns.rounds = fresh.guns.rounds;
}

import { fullFuelOf } from '../world/helm.ts';
import type { Loadout } from '../world/loadout-types.ts';
import { allowedRacks } from '../world/loadout-types.ts';
import { fuelPodsOf, loadRacks } from '../world/racks.ts';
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
): void {
  const { arms, helm } = ship;
  if (!arms) return;
  const { hardpoints, stats } = designOf(world, ship);
  const standard = hardpoints.map(({ missileType }) => missileType);
  const types = allowedRacks(standard, loadout.racks, offered);
  arms.racks = loadRacks(hardpoints, types);
  arms.fuelPods = fuelPodsOf(types);
  helm.fuel = helm.fullFuel = fullFuelOf(stats, arms.fuelPods.length);
  listMissiles(seat, ship);
  if (loadout.gunGroup !== undefined) chooseGunGroup(ship, loadout.gunGroup);
}

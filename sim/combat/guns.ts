import { noseOf } from '../math/matrix.ts';
import type { Vec3 } from '../math/vector.ts';
import { copy, normalize, subtract, vec3 } from '../math/vector.ts';
import type { Battery } from '../world/armament.ts';
import type { Guns } from '../world/arms.ts';
import { toWorld } from '../world/body.ts';
import type { Design } from '../world/design.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { randomOf } from '../world/space-object.ts';
import type { GunStats } from '../world/types.ts';
import { baseType, GunType, MOVES_PER_SECOND } from '../world/types.ts';
import type { World } from '../world/world.ts';
import { rangeOf } from './aiming.ts';
import { workNovaCannon } from './nova-cannon.ts';
import { fireShot } from './shots.ts';
import { spinGun } from './spinning-guns.ts';

/** Later types use a round for each shot instead of energy. */
const LAST_ENERGY_GUN = 7;
/** Guns in a worse condition than this misfire. */
const RELIABLE_CONDITION = 0.9;

const muzzle = vec3();
const direction = vec3();

/** The gun that a ship's pilot leads a target by, or null if it has no fixed guns. */
export function fastestGun(ship: SpaceObject, { batteries }: Design): GunStats | null {
  return ship.arms !== null && batteries.length > 0 ? batteries[ship.arms.guns.group ?? 0].stats : null;
}

/** Has one of a ship's batteries fire alone. Null, or one that it lacks, means full guns. */
export function chooseGunGroup({ arms }: SpaceObject, group: number | null): void {
  if (!arms) return;
  const { guns } = arms;
  const count = guns.readyAt.length;
  if (count > 1) guns.group = group !== null && group in guns.readyAt ? group : null;
  guns.novaCharge = 0;
}

/** Steps from full guns through each group, and back to full guns. */
export function nextGunGroup(ship: SpaceObject): void {
  chooseGunGroup(ship, (ship.arms?.guns.group ?? -1) + 1);
}

export function isChosen({ group }: Guns, index: number, { type }: Battery): boolean {
  return group === null ? baseType(type) !== GunType.novaCannon : group === index;
}

export function gunRange(ship: SpaceObject, design: Design): number {
  const gun = fastestGun(ship, design);
  return gun ? rangeOf(gun) : 0;
}

export function usesRounds({ batteries }: Design): boolean {
  return batteries.some(
    (battery) => baseType(battery.type) > LAST_ENERGY_GUN && baseType(battery.type) !== GunType.novaCannon,
  );
}

/** Holds the trigger for some ticks from now. */
export function fireFor(world: World, { arms }: SpaceObject, ticks: number): void {
  if (arms) arms.guns.heldUntil = world.tick + ticks;
}

/** Has the shots meet at a point in the world, until the ship's order next runs. */
export function convergeGuns({ arms }: SpaceObject, point: Vec3): void {
  if (!arms) return;
  arms.guns.converging = true;
  copy(arms.guns.convergeOn, point);
}

/** Recharges, and fires each battery that is ready while the trigger is held. Runs once a move. */
export function workGuns(world: World, ship: SpaceObject, guns: Guns, { stats, batteries }: Design): void {
  const { gunEnergy, gunRechargeSeconds } = stats;
  if (guns.charge < gunEnergy && !ship.cloak?.wanted && guns.novaCharge === 0) {
    const rate =
      (ship.helm.power.guns * ship.defences.condition.guns) /
      Math.max(1, gunRechargeSeconds * MOVES_PER_SECOND);
    guns.charge = Math.min(gunEnergy, guns.charge + gunEnergy * rate);
  }
  const { tick } = world;
  if (ship.status.exploding) return;
  for (let index = 0; index < batteries.length; index++) {
    const battery = batteries[index];
    const chosen = isChosen(guns, index, battery);
    const held = chosen && tick < guns.heldUntil;
    for (const slots of battery.spinners) spinGun(world, ship, slots, held);
    if (baseType(battery.type) === GunType.novaCannon) {
      if (chosen) workNovaCannon(world, ship, guns, battery, held);
    } else if (held && tick >= guns.readyAt[index] && pay(guns, battery)) {
      guns.readyAt[index] = tick + battery.stats.intervalTicks;
      fire(world, ship, guns, battery);
    }
  }
}

function pay(guns: Guns, { type, stats, muzzles }: Battery): boolean {
  if (baseType(type) > LAST_ENERGY_GUN) {
    if (guns.rounds <= 0) return false;
    guns.rounds = Math.max(0, guns.rounds - muzzles.length);
  } else {
    if (guns.charge < stats.shotEnergy * muzzles.length) return false;
    guns.charge -= stats.shotEnergy * muzzles.length;
  }
  return true;
}

function fire(world: World, ship: SpaceObject, guns: Guns, battery: Battery): void {
  const condition = ship.defences.condition.guns;
  for (let index = 0; index < battery.muzzles.length; index++) {
    if (condition < RELIABLE_CONDITION && randomOf(ship).fraction() > condition + 1 - RELIABLE_CONDITION)
      continue;
    toWorld(muzzle, ship.body, battery.muzzles[index]);
    if (guns.converging) normalize(direction, subtract(direction, guns.convergeOn, muzzle));
    else noseOf(direction, ship.body.orientation);
    fireShot(world, ship, battery, muzzle, direction);
  }
}

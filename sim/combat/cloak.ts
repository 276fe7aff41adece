import { approach } from '../math/scalar.ts';
import type { SpaceObject } from '../world/space-object.ts';

const FADE_TICKS = 250;
const FULL_CHARGE_LASTS_TICKS = 3000;

/** Starts the cloak coming on or going, on a ship that has one. */
export function setCloak(ship: SpaceObject, on: boolean): void {
  if (!ship.data.model.canCloak || ship.cloakWanted === on) return;
  ship.cloakWanted = on;
  ship.world.emit({ event: 'cloak', object: ship.slot, on });
}

/** The cloak runs on the guns' charge, and drops when that is spent. */
export function advanceCloak(ship: SpaceObject): void {
  if (!ship.cloaked) return;
  const { guns, stats, cloakWanted } = ship;
  ship.cloak = approach(ship.cloak, cloakWanted ? 1 : 0, ship.strideTicks / FADE_TICKS);
  if (!cloakWanted) return;
  guns.charge = Math.max(0, guns.charge - (stats.gunEnergy * ship.strideTicks) / FULL_CHARGE_LASTS_TICKS);
  if (guns.charge === 0) setCloak(ship, false);
}

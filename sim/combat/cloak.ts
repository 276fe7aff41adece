import { approach } from '../math/scalar.ts';
import { TICKS_PER_MOVE } from '../math/time.ts';
import { announce } from '../world/announcements.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { isCloaked } from '../world/space-object.ts';
import type { ShipStats } from '../world/types.ts';
import type { World } from '../world/world.ts';

const FADE_TICKS = 250;
const FULL_CHARGE_LASTS_TICKS = 3000;

/** Starts the cloak coming on or going, on a ship that has one. */
export function setCloak(world: World, ship: SpaceObject, on: boolean, lasting = false): void {
  const { cloak, slot } = ship;
  if (!cloak) return;
  cloak.lasting = lasting;
  if (cloak.wanted === on) return;
  cloak.wanted = on;
  world.emit({ event: 'cloak', object: slot, on });
  if (on) announce(world, 'Cloaked', ship);
  else announce(world, 'Decloaked', ship);
}

/** The cloak runs on the guns' charge, and drops when that is spent. */
export function advanceCloak(world: World, ship: SpaceObject, stats: ShipStats): void {
  const { cloak, arms } = ship;
  if (!cloak || !isCloaked(ship)) return;
  cloak.depth = approach(cloak.depth, cloak.wanted ? 1 : 0, TICKS_PER_MOVE / FADE_TICKS);
  if (!cloak.wanted || cloak.lasting || !arms) return;
  const { guns } = arms;
  guns.charge = Math.max(0, guns.charge - (stats.gunEnergy * TICKS_PER_MOVE) / FULL_CHARGE_LASTS_TICKS);
  if (guns.charge === 0) setCloak(world, ship, false);
}

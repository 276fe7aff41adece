import { nearestEnemy } from '../combat/targeting.ts';
import { distance } from '../math/vector.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { World } from '../world/world.ts';
import { designOf } from '../world/world.ts';
import type { Hands } from './hands.ts';

/** With an enemy this near it cloaks, and with one this near it lets the afterburner go. */
const CLOAKS_WITHIN = 45_000;
const SLOWS_WITHIN = 90_000;
/** A cloak that has run out stays off until the guns have this share of their charge again. */
const LEAST_CHARGE = 0.6;

/** For a ship that is on its way somewhere: if it can cloak, it slips past enemies. */
export function cloakHands(world: World, ship: SpaceObject, held: Hands): Hands {
  const { arms, body, cloak } = ship;
  if (!cloak || !arms) return {};
  const enemy = nearestEnemy(world, ship);
  const gap = enemy ? distance(enemy.body.position, body.position) : Number.POSITIVE_INFINITY;
  const charged = arms.guns.charge >= LEAST_CHARGE * designOf(world, ship).stats.gunEnergy;
  const wanted = gap < CLOAKS_WITHIN && (cloak.wanted || charged);
  return { cloak: wanted !== cloak.wanted && !held.cloak, ...(gap < SLOWS_WITHIN && { afterburner: false }) };
}

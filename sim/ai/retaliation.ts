import type { SpaceObject } from '../world/space-object.ts';
import { ShipClass } from '../world/types.ts';

/** The share of its full armour that a fighter puts up with. */
const PATIENCE = 0.7;

/** The fighter that has hurt this one enough, lately, to be turned on. Asking settles the grudge. */
export function takeGrudge(ship: SpaceObject): SpaceObject | null {
  const { lastAttacker } = ship;
  if (ship.recentDamage <= PATIENCE * ship.fullArmour || lastAttacker === null) return null;
  ship.recentDamage = 0;
  const bothFighters = ship.data.class === ShipClass.fighter && lastAttacker.data.class === ShipClass.fighter;
  return bothFighters && lastAttacker.canBeAimedAt && ship.isEnemyOf(lastAttacker) ? lastAttacker : null;
}

import type { SpaceObject } from '../world/space-object.ts';
import { areEnemies, canBeAimedAt } from '../world/space-object.ts';
import { ShipClass } from '../world/types.ts';
import type { World } from '../world/world.ts';
import { designOf, findObject } from '../world/world.ts';

/** The share of its full armour that a fighter puts up with. */
const PATIENCE = 0.7;

/** The fighter that has hurt this one enough, lately, to be turned on. Asking settles the grudge. */
export function takeGrudge(world: World, ship: SpaceObject): SpaceObject | null {
  const { defences } = ship;
  if (defences.recentDamage <= PATIENCE * defences.fullArmour || ship.crew.doNotDisturb) return null;
  defences.recentDamage = 0;
  const attacker = findObject(world, defences.lastAttacker);
  if (!attacker || !canBeAimedAt(attacker) || !areEnemies(ship, attacker)) return null;
  const bothFighters = [ship, attacker].every(
    (each) => designOf(world, each).data.class === ShipClass.fighter,
  );
  return bothFighters ? attacker : null;
}

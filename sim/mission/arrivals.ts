// How a sortie's ships come in, other than by simply being there.

import { jumpIn } from '../orders/jump-in.ts';
import { setUpLaunch, startLaunch } from '../orders/launch.ts';
import { reportPassage } from '../orders/passage.ts';
import { pushOrder } from '../orders/stack.ts';
import { shipsOf } from '../world/flights.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { isActive } from '../world/space-object.ts';
import type { World } from '../world/world.ts';
import type { LaunchPlan } from './schema/passages.ts';

export function leaderOf(world: World, flight: string): SpaceObject | null {
  return shipsOf(world, flight).find(isActive) ?? null;
}

/** A flight whose carrier is not there starts where it was placed, and counts as launched. */
export function bringIn(
  world: World,
  ships: readonly SpaceObject[],
  plan: { launch?: LaunchPlan; jumpIn: boolean },
): void {
  const carrier = plan.launch && leaderOf(world, plan.launch.from);
  if (carrier) {
    setUpLaunch(world, ships, carrier, plan.launch?.gate);
    if (!plan.launch?.wait) ships.forEach(startLaunch);
  } else if (plan.launch) for (const ship of ships) reportPassage(world, ship, 'launched');
  else if (plan.jumpIn) for (const ship of ships) pushOrder(world, ship, jumpIn(ship, ship.body));
}

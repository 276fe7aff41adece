import type { Downed } from '../downed.ts';
import { nearestOpenLand } from '../open-land.ts';
import type { Surface } from '../surface.ts';
import { PAD_CENTRE } from '../types.ts';
import { HANDS_OFF, type Hands, landAt } from './steering.ts';

/** With less than this in the tank it looks for somewhere to set down. */
const LANDING_FUEL = 200;
/** About how long its drift lasts once it brakes. */
const COASTING_FRAMES = 20;

/** Hops toward the pad, and waits between hops for the still to fill the tank. */
export function hop({ pod, map }: Surface, downed: Downed): Hands {
  if (pod.grounded && pod.fuel < downed.plan.reserve) return HANDS_OFF;
  if (!downed.chute && pod.fuel >= LANDING_FUEL) return landAt(pod, PAD_CENTRE, PAD_CENTRE);
  const { position, velocity } = pod;
  const coastX = Math.floor(position.x + velocity.x * COASTING_FRAMES);
  const coastY = Math.floor(position.z + velocity.z * COASTING_FRAMES);
  const [x, y] = nearestOpenLand(map, coastX, coastY) ?? [coastX, coastY];
  return landAt(pod, x + 0.5, y + 0.5);
}

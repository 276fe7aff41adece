import type { Defences } from '../world/defences.ts';
import type { PlayerWarning } from '../world/events.ts';
import type { Seat } from '../world/seat.ts';
import type { World } from '../world/world.ts';

/** The warnings that would otherwise sound on every tick, and how seldom each may. */
const QUIET_TICKS: Partial<Record<PlayerWarning, number>> = {
  'armour-low': 500,
  'torpedo-inbound': 1000,
  'ion-cannon': 1500,
  'no-fuel': 1000,
  'no-rounds': 500,
};

export function warnSeat(world: World, seat: Seat, warning: PlayerWarning): void {
  if (world.tick < (seat.quietUntil[warning] ?? 0)) return;
  seat.quietUntil[warning] = world.tick + (QUIET_TICKS[warning] ?? 0);
  world.emit({ event: 'warning', warning, seat: seat.number });
}

/** A quadrant has lost nearly all its shield and half its armour. */
export function isArmourFailing({ shields, armour, fullShield, fullArmour }: Defences): boolean {
  return armour.some((left, quadrant) => left < fullArmour / 2 && shields[quadrant] <= fullShield / 20);
}

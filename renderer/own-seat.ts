import type { GameEvent } from '../sim/events.ts';
import type { Snapshot } from '../sim/types.ts';

/** The seat that this window shows. Its ship has the slot of the same number. */
export const PLAYER_SLOT = 0;

const HEARD_ACROSS_SPACE = ['sound', 'explosion', 'cloak'];

/** False for what only another pilot sees or hears, and for the sounds of space while this one is on the moon. */
export function concernsOwnSeat(event: GameEvent, { mission }: Snapshot): boolean {
  if (event.event !== 'spawn' && 'seat' in event && event.seat !== PLAYER_SLOT) return false;
  return mission.stage === 'space' || !('object' in event && HEARD_ACROSS_SPACE.includes(event.event));
}

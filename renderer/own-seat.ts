import type { GameEvent } from '../sim/events.ts';
import type { Snapshot } from '../sim/types.ts';

let shownSeat = 0;

/** Called as a flight loads, before any presenter hears of it. */
export function showSeat(seat: number): void {
  shownSeat = seat;
}

/** The seat that this window shows. Its ship has the slot of the same number. */
export function ownSeat(): number {
  return shownSeat;
}

/** The slot that the display is centred on: the seat's own, unless its pilot has taken a nanny ship's controls. */
export function steeredSlot(space: Snapshot['space']): number {
  return space?.player?.slot ?? shownSeat;
}

const HEARD_ACROSS_SPACE = ['sound', 'explosion', 'cloak'];

/** False for what only another pilot sees or hears, and for the sounds of space while this one is on the moon. */
export function concernsOwnSeat(event: GameEvent, { mission }: Snapshot): boolean {
  if (event.event !== 'spawn' && 'seat' in event && event.seat !== ownSeat()) return false;
  return mission.stage === 'space' || !('object' in event && HEARD_ACROSS_SPACE.includes(event.event));
}

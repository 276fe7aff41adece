// An order waits until every player's window has shown it as far as it has come.

import { controlValue } from '../controls.ts';
import { TICKS_PER_SECOND } from '../math/time.ts';
import type { Seat } from './seat.ts';
import type { World } from './world.ts';

/** A silent window holds the others up no longer than this. */
export const LONGEST_SYNC_TICKS = 2 * TICKS_PER_SECOND;

/** Begins a wait, and returns its number. A window answers with that number as its `reached`. */
export function beginSync({ state }: World): number {
  return ++state.syncs;
}

/** Whether the wait of this number, which has lasted `ticks`, is over. */
export function isSynced({ seats }: World, sync: number, ticks: number): boolean {
  return ticks >= LONGEST_SYNC_TICKS || seats.every((seat) => hasReached(seat, sync));
}

/** The number that a seat's window has yet to answer with, if any. */
export function awaitedSync({ state }: World, seat: Seat): number | null {
  return hasReached(seat, state.syncs) ? null : state.syncs;
}

function hasReached({ vacant, controls }: Seat, sync: number): boolean {
  return vacant || sync === 0 || controlValue(controls, 'reached') >= sync;
}

import type { ViewSnapshot } from './snapshot.ts';
import { View } from './types.ts';

/** The views that end a pilot's sortie, and how long each is watched first. */
const WATCH_TICKS: Partial<Record<View, number>> = {
  [View.Death]: 600,
  [View.WatchShip]: 600,
  [View.WatchBurst]: 600,
  [View.Pickup]: 1200,
  [View.PodShot]: 500,
};

/** Which view is on. It is part of the rules because the mission ends by it; the renderer places the camera. */
export type ViewState = { -readonly [Field in keyof ViewSnapshot]: ViewSnapshot[Field] };

export function createViewState(ownSlot: number): ViewState {
  return { view: View.Cockpit, subject: ownSlot, since: 0, bars: 0, locked: false, cockpitShown: true };
}

/** Whether a view that ends the sortie has been watched long enough. */
export function isSeenEnough({ view, since }: ViewState, now: number): boolean {
  return now - since >= (WATCH_TICKS[view] ?? Number.POSITIVE_INFINITY);
}

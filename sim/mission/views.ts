import type { Button } from '../actions.ts';
import { wasPressed } from '../controls.ts';
import { slotOf } from '../world/ids.ts';
import type { Mission } from './mission.ts';
import { showView } from './mission.ts';
import type { MissionSeat } from './mission-state.ts';
import { View } from './types.ts';

/** As shares of the screen's height. */
const BAR_GROWTH_PER_TICK = 0.001;
const FULL_BARS = 0.1;

const VIEW_KEYS: readonly (readonly [Button, View])[] = [
  ['view-cockpit', View.Cockpit],
  ['view-left', View.Left],
  ['view-right', View.Right],
  ['view-rear', View.Rear],
  ['view-chase', View.Chase],
  ['view-target', View.Target],
  ['view-external', View.External],
  ['view-flyby', View.Flyby],
];

/** A nanny ship has no cockpit to sit in. */
const FROM_INSIDE: readonly View[] = [View.Cockpit, View.Left, View.Right, View.Rear];

/** Answers a seat's view keys, and slides the cinematic bars. */
export function workView(mission: Mission, seat: MissionSeat): void {
  const { view } = seat;
  if (!view.locked) answerKeys(mission, seat);
  const hasBars = view.locked || view.view === View.Flyby;
  view.bars = hasBars ? Math.min(view.bars + BAR_GROWTH_PER_TICK, FULL_BARS) : 0;
}

function answerKeys(mission: Mission, seat: MissionSeat): void {
  const current = seat.view;
  const target = seat.target === null ? null : slotOf(seat.target);
  const showOwn = (view: View): void => {
    if (!seat.away) showView(mission, seat, view, seat.number);
    else showView(mission, seat, FROM_INSIDE.includes(view) ? View.Chase : view, slotOf(seat.away.nanny));
  };
  for (const [key, view] of VIEW_KEYS) {
    if (!wasPressed(seat.controls, key)) continue;
    if (view === View.Cockpit && current.view === view) current.cockpitShown = !current.cockpitShown;
    else if (view !== View.Target) showOwn(view);
    else if (target !== null) showView(mission, seat, view, target);
  }
  if (current.view !== View.Target || target === current.subject) return;
  if (target === null) showOwn(View.Cockpit);
  else showView(mission, seat, View.Target, target);
}

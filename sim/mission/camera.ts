import type { Button } from '../actions.ts';
import type { Controls } from '../controls.ts';
import { wasPressed } from '../controls.ts';
import { PLAYER_SLOT } from '../world/types.ts';
import type { MissionEvent } from './events.ts';
import type { ViewSnapshot } from './snapshot.ts';
import { View } from './types.ts';

/** As shares of the screen's height. */
const BAR_GROWTH_PER_TICK = 0.001;
const FULL_BARS = 0.1;

/** The views that end the mission, and how long each is watched first. */
const WATCH_TICKS: Partial<Record<View, number>> = {
  [View.Death]: 600,
  [View.WatchShip]: 600,
  [View.WatchBurst]: 600,
  [View.Pickup]: 1200,
  [View.PodShot]: 500,
};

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

/** Which view is on. It is part of the rules because the mission ends by it; the renderer places the camera. */
export class Camera {
  view: View = View.Cockpit;
  private subject = PLAYER_SLOT;
  private since = 0;
  private bars = 0;
  private locked = false;
  private cockpitShown = true;

  constructor(private readonly emit: (event: MissionEvent) => void) {}

  /** Switches to a cutaway, locked and forced: the keys do nothing from now on. */
  cutTo(view: View, subject: number, now: number): void {
    this.locked = true;
    this.show(view, subject, now);
  }

  /** Answers the camera keys and slides the bars. `target` is the slot of the player's target. */
  tick(now: number, controls: Controls, target: number | null): void {
    if (!this.locked) this.answerKeys(now, controls, target);
    const hasBars = this.locked || this.view === View.Flyby;
    this.bars = hasBars ? Math.min(this.bars + BAR_GROWTH_PER_TICK, FULL_BARS) : 0;
  }

  /** Keeps the view's clock at zero. */
  holdTime(now: number): void {
    this.since = now;
  }

  /** Whether a view that ends the mission has been watched long enough. */
  seenEnough(now: number): boolean {
    return now - this.since >= (WATCH_TICKS[this.view] ?? Number.POSITIVE_INFINITY);
  }

  snapshot(): ViewSnapshot {
    const { view, subject, since, bars, locked, cockpitShown } = this;
    return { view, subject, since, bars, locked, cockpitShown };
  }

  private answerKeys(now: number, controls: Controls, target: number | null): void {
    for (const [key, view] of VIEW_KEYS) {
      if (!wasPressed(controls, key)) continue;
      if (view === View.Cockpit && this.view === view) this.cockpitShown = !this.cockpitShown;
      else if (view !== View.Target) this.show(view, PLAYER_SLOT, now);
      else if (target !== null) this.show(view, target, now);
    }
    if (this.view !== View.Target || target === this.subject) return;
    if (target === null) this.show(View.Cockpit, PLAYER_SLOT, now);
    else this.show(View.Target, target, now);
  }

  private show(view: View, subject: number, now: number): void {
    this.view = view;
    this.subject = subject;
    this.since = now;
    this.emit({ event: 'view', view, object: subject });
  }
}

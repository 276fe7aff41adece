import { explode } from './explode.ts';
import { Order } from './order.ts';

const DRIFT_TICKS = 200;

/** The hull that a pilot has left drifts on, and blows up. */
export class Abandoned extends Order<'drifting'> {
  readonly name = 'abandoned';
  readonly stages = ['drifting'] as const;

  protected override begin(): void {
    this.ship.ejected = true;
    this.ship.abandoned = true;
    this.ship.motion = 'drift';
  }

  tick(): void {
    if (this.stageTicks >= DRIFT_TICKS) explode(this.ship, { maySpin: false });
  }
}

import { Order, Priority } from './order.ts';

const DISRUPTED_TICKS = 300;
/** Radians per move. */
const TUMBLE = 0.05;

/** A Havoc's shockwave has cut the ship's power, and it tumbles for a while. */
export class Disrupted extends Order<'tumbling'> {
  readonly name = 'disrupted';
  readonly stages = ['tumbling'] as const;
  override readonly pace = 'move';
  override readonly priority = Priority.disrupted;

  protected override begin(): void {
    const { turnRate, random } = this.ship;
    this.ship.unpowered = true;
    turnRate.x += random.spread(TUMBLE);
    turnRate.y += random.spread(TUMBLE);
    turnRate.z += random.spread(TUMBLE);
  }

  tick(): void {
    if (this.stageTicks >= DISRUPTED_TICKS) this.finish();
  }

  override end(): void {
    this.ship.unpowered = false;
  }
}

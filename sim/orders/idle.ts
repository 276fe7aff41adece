import { Order } from './order.ts';

/** Comes to rest and stays there, even under fire. */
export class Idle extends Order<'waiting'> {
  readonly name = 'idle';
  readonly stages = ['waiting'] as const;
  override readonly pace = 'move';

  tick(): void {
    this.ship.idle();
  }
}

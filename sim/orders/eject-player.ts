import { explode } from './explode.ts';
import { Order, Priority } from './order.ts';

const SHORTEST_FUSE_TICKS = 400;
const FUSE_SPREAD_TICKS = 200;

/** The player's armour is gone. The ship drifts for four to six seconds, which is the time to eject in. */
export class EjectPlayer extends Order<'drifting'> {
  readonly name = 'eject-player';
  readonly stages = ['drifting'] as const;
  override readonly priority = Priority.ejectPlayer;
  private fuseTicks = 0;

  protected override begin(): void {
    this.fuseTicks = SHORTEST_FUSE_TICKS + this.world.random.below(FUSE_SPREAD_TICKS);
    this.ship.unpowered = true;
    this.ship.ejected = true;
  }

  tick(): void {
    if (this.stageTicks >= this.fuseTicks) explode(this.ship, { maySpin: false });
    else this.world.player.control();
  }
}

import { Order } from './order.ts';

/** The player's controls fly the ship. */
export class PlayerControl extends Order<'flying'> {
  readonly name = 'player-control';
  readonly stages = ['flying'] as const;

  tick(): void {
    this.world.player.control();
  }
}

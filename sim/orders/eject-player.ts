import type { Order } from '../world/order.ts';
import type { OrderKind } from '../world/world.ts';
import { explode } from './explode.ts';
import { obeyControls } from './player-control.ts';
import { newOrder, Priority, stageTicks } from './stack.ts';

const SHORTEST_FUSE_TICKS = 400;
const FUSE_SPREAD_TICKS = 200;

interface EjectPlayer extends Order<'drifting'> {
  fuseTicks: number;
}

/** A player's armour is gone. The ship drifts for four to six seconds, which is the time to eject in. */
export const EJECT_PLAYER: OrderKind<EjectPlayer> = {
  name: 'eject-player',
  stages: ['drifting'],
  pace: 'tick',
  priority: Priority.ejectPlayer,

  begin(world, { body, status }, order): void {
    order.fuseTicks = SHORTEST_FUSE_TICKS + world.random.below(FUSE_SPREAD_TICKS);
    body.unpowered = true;
    status.ejected = true;
  },

  tick(world, ship, order): void {
    if (stageTicks(world, order) >= order.fuseTicks) explode(world, ship, { maySpin: false });
    else obeyControls(world, ship);
  },
};

export function ejectPlayer(): EjectPlayer {
  return { ...newOrder(EJECT_PLAYER), fuseTicks: 0 };
}

import { randomOf } from '../world/space-object.ts';
import type { OrderKind } from '../world/world.ts';
import { Priority, popOrder, stageTicks } from './stack.ts';

const DISRUPTED_TICKS = 300;
/** Radians per move. */
const TUMBLE = 0.05;

/** A Havoc's shockwave has cut the ship's power, and it tumbles for a while. */
export const DISRUPTED: OrderKind = {
  name: 'disrupted',
  stages: ['tumbling'],
  pace: 'move',
  priority: Priority.disrupted,

  begin(_world, ship): void {
    const { turnRate } = ship.body;
    const random = randomOf(ship);
    ship.body.unpowered = true;
    turnRate.x += random.spread(TUMBLE);
    turnRate.y += random.spread(TUMBLE);
    turnRate.z += random.spread(TUMBLE);
  },

  tick(world, ship, order): void {
    if (stageTicks(world, order) >= DISRUPTED_TICKS) popOrder(world, ship);
  },

  end(_world, { body }): void {
    body.unpowered = false;
  },
};

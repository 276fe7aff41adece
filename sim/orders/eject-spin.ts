import { reportDestroyed } from '../combat/kills.ts';
import type { OrderKind } from '../world/world.ts';
import { eject } from './eject.ts';
import { clearOrders, Priority, pushOrder, stageTicks } from './stack.ts';

const SPIN_TICKS = 200;
/** Radians a move, either way about each axis. */
const FASTEST_SPIN = 0.1;

/** A computer pilot's ship tumbles out of control, and then the pilot ejects. */
export const EJECT_SPIN: OrderKind = {
  name: 'eject-spin',
  stages: ['spinning'],
  pace: 'tick',
  priority: Priority.eject,

  begin(world, ship): void {
    const { body, status } = ship;
    body.unpowered = true;
    status.ejected = true;
    // Roll, then yaw, then pitch: the order in which the original draws them.
    body.turnRate.z = world.random.spread(FASTEST_SPIN);
    body.turnRate.y = world.random.spread(FASTEST_SPIN);
    body.turnRate.x = world.random.spread(FASTEST_SPIN);
    reportDestroyed(world, ship);
  },

  tick(world, ship, order): void {
    if (stageTicks(world, order) < SPIN_TICKS) return;
    // An ejected ship takes no orders. Eject sets the flag again.
    ship.status.ejected = false;
    ship.defences.invulnerability = 'player-can-hit';
    clearOrders(world, ship);
    pushOrder(world, ship, eject());
  },
};

import type { SpaceObject } from '../world/space-object.ts';
import type { Eject } from './eject.ts';
import { Order, Priority } from './order.ts';

const SPIN_TICKS = 200;
/** Radians a move, either way about each axis. */
const FASTEST_SPIN = 0.1;

/** A computer pilot's ship tumbles out of control, and then the pilot ejects. */
export class EjectSpin extends Order<'spinning'> {
  readonly name = 'eject-spin';
  readonly stages = ['spinning'] as const;
  override readonly priority = Priority.eject;

  constructor(
    ship: SpaceObject,
    private readonly eject: Eject,
  ) {
    super(ship);
  }

  protected override begin(): void {
    const { ship, world } = this;
    ship.unpowered = true;
    ship.ejected = true;
    // Roll, then yaw, then pitch: the order in which the original draws them.
    ship.turnRate.z = world.random.spread(FASTEST_SPIN);
    ship.turnRate.y = world.random.spread(FASTEST_SPIN);
    ship.turnRate.x = world.random.spread(FASTEST_SPIN);
    world.reportDestroyed(ship);
  }

  tick(): void {
    if (this.stageTicks < SPIN_TICKS) return;
    const { ship } = this;
    // An ejected ship takes no orders. Eject sets the flag again.
    ship.ejected = false;
    ship.invulnerability = 'player-can-hit';
    ship.orders.clear();
    ship.orders.push(this.eject);
  }
}

import { facing, steerAt, turningRadius } from '../flight/steering.ts';
import { distance } from '../math/vector.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { Order } from './order.ts';

const FIRE_WITHIN = 20_000;
const TRIGGER_TICKS = 100;
/** The cosine of the angle off the nose within which it rolls. */
const AIMED = 0.95;
/** With this many turning radii of room, a ship can come round to face any point. */
const ROOM_TO_TURN = 3;

/** The Sabre's run at the player's pod. */
export class EjectFighterAttack extends Order<'attacking'> {
  readonly name = 'eject-fighter-attack';
  readonly stages = ['attacking'] as const;
  override readonly pace = 'move';
  private overshot = false;

  constructor(
    ship: SpaceObject,
    private readonly pod: SpaceObject,
  ) {
    super(ship);
  }

  tick(): void {
    const { ship, pod } = this;
    ship.idle();
    ship.throttle = 1;
    ship.guns.convergeOn = null;
    if (pod.exploding || pod.gone) return;

    const range = distance(ship.position, pod.position);
    const aim = facing(ship, pod.position);
    // Fix: a ship that turned straight back after a miss could circle the pod for ever.
    this.overshot = (this.overshot || aim < 0) && range < ROOM_TO_TURN * turningRadius(ship);
    if (this.overshot) return;

    steerAt(ship, pod.position);
    if (range >= FIRE_WITHIN) return;
    ship.guns.fireFor(TRIGGER_TICKS);
    if (aim <= AIMED) return;
    ship.stick.z = 1;
    // Fix: guns set wider than the pod would otherwise shoot either side of it.
    ship.guns.convergeOn = pod.position;
  }
}

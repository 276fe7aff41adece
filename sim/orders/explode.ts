import { copy, scale, set, toTriple, vec3 } from '../math/vector.ts';
import type { ExplosionStyle } from '../world/events.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { ShipClass } from '../world/types.ts';
import { Order, Priority } from './order.ts';

const STYLES = ['spin-out', 'burst', 'halt'] as const;
const SHORTEST_SPIN_TICKS = 200;
const SPIN_TICKS_SPREAD = 200;
/** Radians per move. */
const WOBBLE = 0.025;
const BARREL_ROLL = 0.15;
/** Anything larger than a fighter spins slower in proportion, or a carrier would twirl. */
const FULL_SPIN_RADIUS = 1500;

/** Ends an object, whatever it was doing, in the style given or else one drawn by chance. */
export function explode(
  ship: SpaceObject,
  options: { style?: ExplosionStyle; maySpin?: boolean } = {},
): void {
  if (ship.gone || ship.exploding) return;
  const drawn = options.style ?? (ship.data.class === ShipClass.torpedo ? 'halt' : ship.random.pick(STYLES));
  ship.orders.replace(new Explode(ship, drawn === 'spin-out' && options.maySpin === false ? 'halt' : drawn));
}

/** Its one stage is its style. */
class Explode extends Order<ExplosionStyle> {
  readonly name = 'explode';
  readonly stages = STYLES;
  override readonly priority = Priority.explode;
  private readonly spin = vec3();
  private lifeTicks = 0;

  constructor(
    ship: SpaceObject,
    private readonly style: ExplosionStyle,
  ) {
    super(ship);
  }

  protected override firstStage(): ExplosionStyle {
    return this.style;
  }

  protected override begin(): void {
    const { ship, world, spin } = this;
    ship.exploding = true;
    ship.unpowered = true;
    ship.cloakWanted = false;
    ship.cloak = 0;
    ship.idle();
    world.rules.exploding?.(ship, this.style);
    world.reportDestroyed(ship);
    if (this.style === 'halt') ship.stop();
    if (this.style === 'spin-out') {
      const { random } = ship;
      this.lifeTicks = SHORTEST_SPIN_TICKS + random.below(SPIN_TICKS_SPREAD);
      set(spin, random.spread(WOBBLE), random.spread(WOBBLE), random.spread(BARREL_ROLL));
      scale(spin, spin, Math.min(1, (FULL_SPIN_RADIUS * FULL_SPIN_RADIUS) / (ship.radius * ship.radius)));
    }
    copy(ship.turnRate, spin);
  }

  tick(): void {
    const { ship, world } = this;
    if (this.stageTicks < this.lifeTicks) {
      scale(ship.turnRate, this.spin, 1 - this.stageTicks / this.lifeTicks);
      return;
    }
    world.emit({
      event: 'explosion',
      object: ship.slot,
      type: ship.type,
      style: this.style,
      position: toTriple(ship.position),
      velocity: toTriple(ship.velocity),
      radius: ship.radius,
    });
    world.retire(ship);
  }
}

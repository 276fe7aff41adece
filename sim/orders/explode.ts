import { reportDestroyed } from '../combat/kills.ts';
import type { Vec3 } from '../math/vector.ts';
import { copy, scale, set, toTriple, vec3 } from '../math/vector.ts';
import { speedOf } from '../world/body.ts';
import type { ExplosionStyle } from '../world/events.ts';
import { letGo } from '../world/helm.ts';
import type { Order } from '../world/order.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { randomOf, stopDead } from '../world/space-object.ts';
import { ShipClass } from '../world/types.ts';
import type { OrderKind, World } from '../world/world.ts';
import { designOf } from '../world/world.ts';
import type { BreakUp } from './break-up.ts';
import { BREAK_UP } from './break-up.ts';
import { retire } from './retire.ts';
import { newOrder, Priority, replaceOrders, stageTicks } from './stack.ts';

const STYLES = ['spin-out', 'burst', 'halt'] as const;
const SHORTEST_SPIN_TICKS = 200;
const SPIN_TICKS_SPREAD = 200;
/** Radians per move. */
const WOBBLE = 0.025;
const BARREL_ROLL = 0.15;
/** Anything larger than a fighter spins slower in proportion, or a carrier would twirl. */
const FULL_SPIN_RADIUS = 1500;

/** Its one stage is its style. */
interface Explode extends Order<ExplosionStyle> {
  readonly spin: Vec3;
  lifeTicks: number;
}

/**
 * Ends an object, whatever it was doing, in the style given or else one drawn by chance. A large hull
 * whose model holds a wreck breaks up instead.
 */
export function explode(
  world: World,
  ship: SpaceObject,
  options: { style?: ExplosionStyle; maySpin?: boolean } = {},
): void {
  if (ship.status.gone || ship.status.exploding) return;
  if (ship.crew.seat === null && designOf(world, ship).layout.wreckParts.length > 0) {
    const breakUp: BreakUp = { ...newOrder(BREAK_UP), fireballs: 0 };
    replaceOrders(world, ship, breakUp);
    return;
  }
  const torpedo = designOf(world, ship).data.class === ShipClass.torpedo;
  const drawn = options.style ?? (torpedo ? 'halt' : randomOf(ship).pick(STYLES));
  const stage = drawn === 'spin-out' && options.maySpin === false ? 'halt' : drawn;
  const order: Explode = { ...newOrder(EXPLODE), stage, spin: vec3(), lifeTicks: 0 };
  replaceOrders(world, ship, order);
}

export const EXPLODE: OrderKind<Explode> = {
  name: 'explode',
  stages: STYLES,
  pace: 'tick',
  priority: Priority.explode,

  firstStage: (order) => order.stage,

  begin(world, ship, order): void {
    const { body, cloak } = ship;
    const { spin, stage: style } = order;
    ship.status.exploding = true;
    body.unpowered = true;
    if (cloak) Object.assign(cloak, { wanted: false, depth: 0 });
    letGo(ship.helm);
    const wingman = world.state.wing.find(({ id }) => id === ship.id);
    if (wingman) wingman.exploded = true;
    world.incidents.push({ kind: 'exploding', object: ship, style, speed: speedOf(body) });
    reportDestroyed(world, ship);
    if (style === 'halt') stopDead(ship);
    if (style === 'spin-out') {
      const random = randomOf(ship);
      order.lifeTicks = SHORTEST_SPIN_TICKS + random.below(SPIN_TICKS_SPREAD);
      set(spin, random.spread(WOBBLE), random.spread(WOBBLE), random.spread(BARREL_ROLL));
      scale(spin, spin, Math.min(1, (FULL_SPIN_RADIUS * FULL_SPIN_RADIUS) / (body.radius * body.radius)));
    }
    copy(body.turnRate, spin);
  },

  tick(world, ship, order): void {
    const { body } = ship;
    const ticks = stageTicks(world, order);
    if (ticks < order.lifeTicks) {
      scale(body.turnRate, order.spin, 1 - ticks / order.lifeTicks);
      return;
    }
    world.emit({
      event: 'explosion',
      object: ship.slot,
      type: ship.type,
      style: order.stage,
      position: toTriple(body.position),
      velocity: toTriple(body.velocity),
      radius: body.radius,
    });
    retire(world, ship);
  },
};

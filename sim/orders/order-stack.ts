import type { SpaceObject } from '../world/space-object.ts';
import { type Order, Priority } from './order.ts';

const MAX_ORDERS = 20;

/** An object's orders. Only the top one runs. */
export class OrderStack {
  current: Order | null = null;
  private readonly below: Order[] = [];

  constructor(private readonly ship: SpaceObject) {}

  /**
   * Begins an order at once, over the current one. It is refused, and false returned, by a full
   * stack, by an order of no lower priority, and by a ship that is exploding or flagged `ejected`.
   */
  push(order: Order): boolean {
    if (!this.accepts(order) || this.below.length + 1 >= MAX_ORDERS) return false;
    const covered = this.leaveTop();
    if (covered) this.below.push(covered);
    this.take(order);
    return true;
  }

  /** As `push`, but the order becomes the only one. */
  replace(order: Order): boolean {
    if (!this.accepts(order)) return false;
    this.clear();
    this.take(order);
    return true;
  }

  /** Ends the current order, and begins the one below it again. */
  pop(): void {
    this.leaveTop();
    const next = this.below.pop();
    if (next) this.take(next);
  }

  clear(): void {
    this.below.length = 0;
    this.leaveTop();
  }

  run(): void {
    const { ship } = this;
    ship.afterburner = false;
    ship.reverseThrust = false;
    ship.guns.convergeOn = null;
    this.current?.tick();
  }

  private accepts(order: Order): boolean {
    const { ship, current } = this;
    if (ship.gone || ship.exploding) return false;
    if (order.priority === Priority.explode) return true;
    if (ship.ejected) return false;
    return !current || current.priority === Priority.none || order.priority > current.priority;
  }

  private leaveTop(): Order | null {
    const order = this.current;
    this.current = null;
    this.ship.world.schedule.setPace(this.ship.slot, false);
    order?.end();
    return order;
  }

  private take(order: Order): void {
    this.current = order;
    this.ship.world.schedule.setPace(this.ship.slot, order.pace === 'tick');
    order.start();
  }
}

import { Lookout } from '../ai/lookout.ts';
import { takeGrudge } from '../ai/retaliation.ts';
import { chooseEnemy } from '../ai/targets.ts';
import type { Vec3 } from '../math/vector.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { Fight } from './fight.ts';
import { Order } from './order.ts';

/** Pilots search in turn, once a second each. */
const MOVES_BETWEEN_SEARCHES = 25;

/** An order that takes a ship somewhere, round whatever is in the way, and gives way to a fight. */
export abstract class FlyingOrder<Stage extends string> extends Order<Stage> {
  override readonly pace = 'move';
  protected readonly lookout = new Lookout(this.ship);

  /** Turns on a fighter that has hurt this one enough. Returns whether it did. */
  protected retaliate(): boolean {
    return this.attack(takeGrudge(this.ship));
  }

  /** Now and then looks for an enemy within `range` of a point, and attacks it. Returns whether it did. */
  protected engageNear(point: Vec3, range: number): boolean {
    return this.ship.isDue(MOVES_BETWEEN_SEARCHES) && this.attack(chooseEnemy(this.ship, point, range));
  }

  protected attack(target: SpaceObject | null): boolean {
    const { ship } = this;
    return target !== null && ship.guns.fastest !== null && ship.orders.push(new Fight(ship, target));
  }
}

import { ORDER_NAMES } from '../../mission/catalogue.ts';
import { giveOrder } from '../../mission/flight-orders.ts';
import type { Mission } from '../../mission/mission.ts';
import { warnOnce } from '../../mission/mission.ts';
import type { GiveOrder } from '../../mission/placing.ts';
import { pushOrderNext } from '../../orders/stack.ts';
import { isActive } from '../../world/space-object.ts';
import { ORDER_TABLE, whyMissing } from '../vocabulary/table.ts';
import { plannedTarget } from './targets.ts';

/** One of the original's orders lies over `hold`, which is what its ships do once it is over. */
export function orderGiver(mission: Mission): GiveOrder {
  const { world } = mission;
  return (ships, order) => {
    giveOrder(world, ships, order);
    const name = order && [...ORDER_NAMES.values()].find((each) => each in order);
    if (!order || !name) return;
    const entry = ORDER_TABLE[name];
    if ('missing' in entry) return warnOnce(mission, whyMissing('order', name, entry));
    const target = order[name] ? plannedTarget(world, order[name]) : null;
    const fellows = ships.filter(isActive);
    for (const [place, ship] of fellows.entries()) {
      const made = entry.make(mission, ship, target, place, fellows);
      if (made) pushOrderNext(world, ship, made);
    }
  };
}

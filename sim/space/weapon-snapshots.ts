// What the window needs to draw the ion cannons and the huge explosions.

import { barrelOf, ionCannonOf, muzzleOf } from '../combat/ion-cannon.ts';
import { toTriple } from '../math/vector.ts';
import { ballRadiusOf, HUGE_EXPLOSION, hugeExplosionShare } from '../orders/huge-explosion.ts';
import { ION_CANNON_FIRE, ION_STAGE_TICKS } from '../orders/ion-cannon-fire.ts';
import { orderOfKind, stageTicks } from '../orders/stack.ts';
import { slotOf } from '../world/ids.ts';
import type { Order } from '../world/order.ts';
import type { HugeExplosionSnapshot, IonCannonSnapshot } from '../world/snapshot.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { OrderKind, World } from '../world/world.ts';

export function ionCannonSnapshots(world: World): IonCannonSnapshot[] {
  return runnersOf(world, ION_CANNON_FIRE).flatMap(([ship, order]) => {
    const { stage } = order;
    const cannon = ionCannonOf(world, ship);
    if (!cannon || stage === 'aim') return [];
    const [breech, mouth] = barrelOf(world, ship, cannon);
    return {
      slot: ship.slot,
      target: slotOf(order.target),
      stage,
      share: Math.min(1, stageTicks(world, order) / ION_STAGE_TICKS[stage]),
      barrel: [toTriple(breech), toTriple(mouth)],
      muzzle: toTriple(muzzleOf(world, ship, cannon)),
    };
  });
}

export function hugeExplosionSnapshots(world: World): HugeExplosionSnapshot[] {
  return runnersOf(world, HUGE_EXPLOSION).map(([blast, order]) => ({
    position: toTriple(blast.body.position),
    share: hugeExplosionShare(world, order),
    radius: ballRadiusOf(world, order),
  }));
}

function runnersOf<Own extends Order>(world: World, kind: OrderKind<Own>): [SpaceObject, Own][] {
  const runners: [SpaceObject, Own][] = [];
  for (const object of world.state.objects) {
    const order = object && !object.status.disabled && orderOfKind(object, kind);
    if (order) runners.push([object, order]);
  }
  return runners;
}

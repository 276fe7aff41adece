import { toTriple } from '../math/vector.ts';
import { JUMP_IN } from '../orders/jump-in.ts';
import { JUMP_OUT } from '../orders/jump-out.ts';
import { orderOfKind } from '../orders/stack.ts';
import type { JumpSnapshot } from '../world/snapshot.ts';
import type { SpaceObject } from '../world/space-object.ts';

export function jumpSnapshots(objects: readonly SpaceObject[]): JumpSnapshot[] {
  return objects.flatMap((ship): JumpSnapshot[] => {
    const order = orderOfKind(ship, JUMP_OUT) ?? orderOfKind(ship, JUMP_IN);
    if (!order || order.stage === 'align' || order.stage === 'spread') return [];
    const flash = toTriple(order.from.position);
    return [{ slot: ship.slot, stage: order.stage, since: order.stageBeganAt, flash }];
  });
}

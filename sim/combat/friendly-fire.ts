import type { ObjectId } from '../world/ids.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { World } from '../world/world.ts';
import { seatOf } from '../world/world.ts';
import type { BlowKind } from './part-damage.ts';

/** Records a blow that a seat has dealt to its own side. Brushing a pod, which any touch destroys, is forgiven. */
export function noteFriendlyFire(
  world: World,
  object: SpaceObject,
  by: ObjectId | null,
  kind: BlowKind,
  damage: number,
): void {
  const seat = seatOf(world, by);
  if (seat?.side !== object.side || object.id === by || object.status.doomed) return;
  if (kind === 'collision' && object.status.pod) return;
  world.incidents.push({ kind: 'friend-hit', object, seat: seat.number, damage });
}

import { distance, toTriple } from '../math/vector.ts';
import { areTorpedoesArmed, torpedoesAboard } from '../orders/seat-torpedoes.ts';
import { torpedoesAgainst } from '../orders/torpedo.ts';
import type { Seat } from '../world/seat.ts';
import type { PlayerStatus, SlungTorpedo } from '../world/snapshot.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { World } from '../world/world.ts';
import { designOf } from '../world/world.ts';

/** The torpedoes that hang in view under the bombers. */
export function slungTorpedoes(world: World, objects: readonly SpaceObject[]): SlungTorpedo[] {
  return objects.flatMap((ship) => {
    const { tubes, large } = designOf(world, ship);
    if (large || !ship.arms?.torpedoes.left) return [];
    return tubes.slice(0, ship.arms.torpedoes.left).map(({ torpedoType, position, orientation }) => ({
      slot: ship.slot,
      type: torpedoType,
      position: toTriple(position),
      orientation: [...orientation],
    }));
  });
}

/** What a seat's display shows of its own torpedoes and the enemy's. */
export function torpedoStatus(
  world: World,
  seat: Seat,
  ship: SpaceObject,
): Pick<PlayerStatus, 'torpedoes' | 'inboundTorpedoes'> {
  const gaps = torpedoesAgainst(world, seat.side).map(({ body }) =>
    distance(body.position, ship.body.position),
  );
  const count = torpedoesAboard(world, ship);
  return {
    ...(designOf(world, ship).tubes.length > 0 && {
      torpedoes: { count, selected: areTorpedoesArmed(world, seat, ship) },
    }),
    ...(gaps.length > 0 && { inboundTorpedoes: { count: gaps.length, distance: Math.min(...gaps) } }),
  };
}

import { fromAngles, mat3 } from '../math/matrix.ts';
import { QUARTER_TURN } from '../math/trig.ts';
import { add, vec3 } from '../math/vector.ts';
import { EjectFighterAttack } from '../orders/eject-fighter-attack.ts';
import { ScoopUp } from '../orders/scoop-up.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { Side } from '../world/types.ts';
import type { Tractors } from './tractors.ts';
import { CUTAWAY, type Fate, ShipType, View } from './types.ts';

/** The pod is this much easier for the Sabre to hit. */
const TARGET_SCALE = 2;

/** Each fate's ship, where it starts from the pod, and the view that watches it. */
export const PICKUPS = {
  rescued: { type: ShipType.nanny, side: Side.friendly, from: CUTAWAY.scooper, yaw: 0, view: View.Pickup },
  captured: { type: ShipType.antanov, side: Side.hostile, from: CUTAWAY.scooper, yaw: 0, view: View.Pickup },
  killed: {
    type: ShipType.sabre,
    side: Side.hostile,
    from: CUTAWAY.sabre,
    yaw: -QUARTER_TURN,
    view: View.PodShot,
  },
} as const;

/** Moves the player's pod to the cutaway, and makes the ship that brings its fate. */
export function stagePickup(pod: SpaceObject, fate: Fate, tractors: Tractors): SpaceObject {
  const { type, side, from, yaw } = PICKUPS[fate];
  pod.teleport(CUTAWAY.pod, mat3());
  // Improvement: the original leaves it turning as its ship was, which can be a dizzy spin.
  pod.stop();
  const position = add(vec3(), CUTAWAY.pod, from);
  const ship = pod.world.spawn({ type, side, position, orientation: fromAngles(mat3(), 0, yaw, 0) });
  // The fight goes on unseen, and nobody in it should set out after this ship.
  ship.targetable = false;
  if (fate === 'killed') {
    pod.radius *= TARGET_SCALE;
    // Fix: a pod that its sortie made invulnerable would be shot at for ever.
    pod.invulnerability = 'none';
    ship.orders.push(new EjectFighterAttack(ship, pod));
  } else {
    ship.orders.push(new ScoopUp(ship, pod, tractors));
  }
  return ship;
}

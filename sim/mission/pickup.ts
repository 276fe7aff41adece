import { fromAngles, mat3 } from '../math/matrix.ts';
import { QUARTER_TURN } from '../math/trig.ts';
import { add, vec3 } from '../math/vector.ts';
import { EJECT } from '../orders/eject.ts';
import { ejectFighterAttack } from '../orders/eject-fighter-attack.ts';
import { scoopUp } from '../orders/scoop-up.ts';
import { orderOfKind, pushOrder, stageTicks } from '../orders/stack.ts';
import { teleport } from '../world/body.ts';
import type { Seat } from '../world/seat.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { stopDead } from '../world/space-object.ts';
import { spawnObject } from '../world/spawn.ts';
import { ShipType, Side } from '../world/types.ts';
import type { World } from '../world/world.ts';
import { findObject } from '../world/world.ts';
import type { Mission } from './mission.ts';
import { closeSeat, cutTo, settleFate } from './mission.ts';
import type { MissionSeat } from './mission-state.ts';
import type { Fate } from './types.ts';
import { CUTAWAY, cutawayPlace, View } from './types.ts';

/** The pod is this much easier for the Sabre to hit. */
const TARGET_SCALE = 2;
/** Fix: the original waits for ever for the Sabre to kill a pod that its mission made invulnerable. */
const LONGEST_HUNT_TICKS = 3000;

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

/** Moves a seat's pod out of everything's way, to where its cutaway is played. */
export function moveToCutaway(world: World, seat: Seat, pod: SpaceObject): void {
  teleport(pod.body, world.tick, cutawayPlace(seat.number), mat3());
  // Improvement: the original leaves it turning as its ship was, which can be a dizzy spin.
  stopDead(pod);
}

/** Settles a pilot's fate, and makes the ship that brings it. */
export function pickUp(mission: Mission, seat: MissionSeat, pod: SpaceObject, fate: Fate): void {
  const { world } = mission;
  const { type, side, from, yaw, view } = PICKUPS[fate];
  settleFate(mission, seat, fate);
  moveToCutaway(world, seat, pod);
  const position = add(vec3(), pod.body.position, from);
  const ship = spawnObject(world, { type, side, position, orientation: fromAngles(mat3(), 0, yaw, 0) });
  // The fight goes on unseen, and nobody in it should set out after this ship.
  ship.status.targetable = false;
  if (fate === 'killed') pod.body.radius *= TARGET_SCALE;
  pushOrder(world, ship, fate === 'killed' ? ejectFighterAttack(pod) : scoopUp(pod));
  seat.cutawayShip = ship.id;
  cutTo(mission, seat, view, ship.slot);
}

/** A disabled pod has no cutaway: its pilot only hears their fate. */
export function settleUnseen(mission: Mission, seat: MissionSeat, fate: Fate): void {
  settleFate(mission, seat, fate);
  closeSeat(mission, seat, fate);
}

/** The view of the Sabre's run keeps its clock at zero until the pod explodes. */
export function holdPodShot({ world }: Mission, seat: MissionSeat): void {
  const pod = seat.view.view === View.PodShot ? findObject(world, seat.ship) : null;
  const order = pod && orderOfKind(pod, EJECT);
  if (order && stageTicks(world, order) < LONGEST_HUNT_TICKS) seat.view.since = world.tick;
}

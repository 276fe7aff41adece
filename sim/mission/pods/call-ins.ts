// Where a sortie has nobody to bring a fate that its odds allow, ships jump in to bring it.

import { lookAlong, mat3 } from '../../math/matrix.ts';
import { addScaled, normalize, scale, vec3 } from '../../math/vector.ts';
import { fetchPod, isUpForGrabs } from '../../orders/fetch-pod.ts';
import { huntPod } from '../../orders/hunt-pod.ts';
import { IDLE } from '../../orders/idle.ts';
import { jumpIn } from '../../orders/jump-in.ts';
import { jumpOut } from '../../orders/jump-out.ts';
import { newOrder, pushOrder } from '../../orders/stack.ts';
import type { Pod } from '../../world/space-object.ts';
import { isActive } from '../../world/space-object.ts';
import { hasRoom, spawnObject } from '../../world/spawn.ts';
import { findObject, findPod } from '../../world/world.ts';
import type { Mission } from '../mission.ts';
import { fateOf } from '../odds.ts';
import { PICKUPS } from '../pickup.ts';
import { inBall } from '../placing.ts';
import type { Fate, Odds } from '../types.ts';
import { FATES } from '../types.ts';
import { contendersAt } from './roles.ts';

/** After the ejection, for the fate that the odds draw first, second and third. */
export const CALL_IN_TICKS = [1200, 3400, 5600];
/** Near enough to sense a pod that is not running dark. */
export const ARRIVES_AT = 50_000;
export const CALLED_SHIPS: Record<Fate, number> = { rescued: 1, captured: 1, killed: 2 };
/** A call that is not needed when it is due is thought of again after this, in case its ship has been lost. */
const STAND_BY_TICKS = 1000;

/** The fates that these odds allow, in an order drawn by them. Odds of nothing at all are a rescue. */
export function drawFates(odds: Readonly<Odds>, roll: () => number): Fate[] {
  const left = odds.map((share) => Math.max(0, share)) as Odds;
  const fates: Fate[] = [];
  do {
    const fate = fateOf(left, roll());
    if (fates.includes(fate)) break;
    fates.push(fate);
    left[FATES.indexOf(fate)] = 0;
  } while (left.some((share) => share > 0));
  return fates;
}

export function planCallIns({ state, world, tick }: Mission, pod: Pod): void {
  const fates = drawFates(state.odds, () => world.random.next());
  state.pods.callIns.push(
    ...fates.map((fate, turn) => ({ pod: pod.id, fate, at: tick + CALL_IN_TICKS[turn] })),
  );
}

export function makeCallIns(mission: Mission): void {
  const { world, tick } = mission;
  const { pods } = mission.state;
  pods.callIns = pods.callIns.filter((call) => {
    const pod = findPod(world, call.pod);
    if (!pod || !pods.open.includes(call.pod)) return false;
    if (tick < call.at) return true;
    if (isUpForGrabs(world, pod) && contendersAt(world, pod.body.position)[call.fate].length === 0) {
      callIn(mission, pod, call.fate);
      return false;
    }
    call.at = tick + STAND_BY_TICKS;
    return true;
  });
}

/** With no pod left to come for, they go, so that the sortie is as its author made it. */
export function dismissVisitors({ world, state: { pods } }: Mission): void {
  const ships = pods.visitors.splice(0).flatMap((id) => findObject(world, id) ?? []);
  jumpOut(world, ships.filter(isActive), null);
}

/** They know only where the mayday came from. */
function callIn({ world, state }: Mission, pod: Pod, fate: Fate): void {
  const { type, side } = PICKUPS[fate];
  const place = pod.podSystems.reportedAt;
  const way = normalize(vec3(), inBall(world.random, 1));
  const position = addScaled(vec3(), place, way, ARRIVES_AT);
  const arrival = { position, orientation: lookAlong(mat3(), scale(way, way, -1)) };
  for (let number = 0; number < CALLED_SHIPS[fate] && hasRoom(world); number++) {
    const ship = spawnObject(world, { type, side, ...arrival });
    if (fate === 'killed') ship.crew.onPods = 'hunt';
    const errand = fate === 'killed' ? huntPod(pod, place) : fetchPod(pod, place);
    for (const order of [newOrder(IDLE), errand, jumpIn(ship, arrival, number)])
      pushOrder(world, ship, order);
    state.pods.visitors.push(ship.id);
  }
}

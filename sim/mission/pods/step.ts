// A played fate, from the ejection on. `docs/adrift.md` tells it as a player meets it.

import { wasPressed } from '../../controls.ts';
import { TICKS_PER_MOVE, TICKS_PER_SECOND } from '../../math/time.ts';
import { obeyPodControls, setSignal } from '../../orders/pod-control.ts';
import { retire } from '../../orders/retire.ts';
import { reportPod } from '../../world/pilots.ts';
import { AIR_PER_TICK, createPodSystems } from '../../world/pod-systems.ts';
import type { Pod, SpaceObject } from '../../world/space-object.ts';
import { Side } from '../../world/types.ts';
import { findObject, findPod, isMoveTick } from '../../world/world.ts';
import type { Mission } from '../mission.ts';
import { mooseSays, seatIn, showView } from '../mission.ts';
import type { MissionSeat } from '../mission-state.ts';
import { View } from '../types.ts';
import { followAboard } from './aboard.ts';
import { dismissVisitors, makeCallIns, planCallIns } from './call-ins.ts';
import { dispatchShips } from './dispatch.ts';
import { closePod, forgetPod, openPods } from './fates.ts';
import { bestSignal } from './forecast.ts';
import { relaunch } from './relaunch.ts';
import { isFatePlayed } from './state.ts';

/** The ejection's cutaway lasts this long, and then the pilot has the pod's controls. */
const CUTAWAY_TICKS = 220;
const DISPATCH_TICKS = 12 * TICKS_PER_MOVE;
/** How often a computer pilot thinks about the beacon. */
const SIGNAL_TICKS = 5 * TICKS_PER_SECOND;
export const LOW_AIR_TICKS = 30 * TICKS_PER_SECOND;

/** A cockpit has just left its ship. The enemy's pods only drift, whatever the sortie. */
export function openPod(mission: Mission, object: SpaceObject): void {
  const { world, state, setup, tick } = mission;
  if (!isFatePlayed(setup) || object.side !== Side.friendly) return;
  const pod = Object.assign(object, { podSystems: createPodSystems(tick, object.body) });
  state.pods.open.push(pod.id);
  planCallIns(mission, pod);
  reportPod(world, pod, 'adrift');
}

export function stepPods(mission: Mission): void {
  const { world, state, tick } = mission;
  const { pods } = state;
  if (pods.open.length === 0) {
    if (pods.visitors.length > 0 && !mission.seats.some(isWatchingItsEnd)) dismissVisitors(mission);
    return;
  }
  // A script may have taken one out of the sortie.
  pods.open = pods.open.filter((id) => findPod(world, id));
  for (const pod of openPods(mission)) stepPod(mission, pod);
  if (tick % DISPATCH_TICKS !== 0) return;
  makeCallIns(mission);
  dispatchShips(world, openPods(mission));
}

/** A seat's sortie has ended, and the others fly on. */
export function removePod(mission: Mission, seat: MissionSeat): void {
  const pod = findPod(mission.world, seat.ship);
  if (pod) retire(mission.world, pod);
}

function isWatchingItsEnd({ outcome, endedAt }: MissionSeat): boolean {
  return outcome !== null && endedAt === null;
}

function stepPod(mission: Mission, pod: Pod): void {
  const { world, tick } = mission;
  const { podSystems } = pod;
  const seat = seatIn(mission, pod);
  if (seat?.outcome) forgetPod(mission, pod);
  else if (podSystems.phase !== 'adrift') {
    if (seat) followSeat(mission, seat, pod);
    if (isMoveTick(world) && mission.state.pods.open.includes(pod.id)) followAboard(mission, pod);
  } else {
    if (seat) followSeat(mission, seat, pod);
    else if ((tick - podSystems.since) % SIGNAL_TICKS === CUTAWAY_TICKS)
      setSignal(world, pod, bestSignal(mission, pod));
    breathe(mission, pod);
  }
}

/** A pod in a tractor's hold is as good as aboard. */
function breathe(mission: Mission, pod: Pod): void {
  const { podSystems } = pod;
  if (pod.body.frozen) return;
  podSystems.airTicks = Math.max(0, podSystems.airTicks - AIR_PER_TICK[podSystems.signal]);
  if (podSystems.airTicks === 0) closePod(mission, pod, 'killed');
  else if (podSystems.airTicks <= LOW_AIR_TICKS && !podSystems.warnedOfAir) {
    podSystems.warnedOfAir = true;
    reportPod(mission.world, pod, 'air-low');
  }
}

/** Gives a pod's pilot its controls once the ejection's cutaway is over. */
export function followSeat(mission: Mission, seat: MissionSeat, pod: Pod): void {
  const { world, tick } = mission;
  const { view, controls } = seat;
  const { phase, holder } = pod.podSystems;
  if (view.view === View.Eject && view.locked) {
    if (tick - view.since < CUTAWAY_TICKS) return;
    view.locked = false;
    showView(mission, seat, View.Chase, pod.slot);
    mooseSays(mission, seat, 'call');
  }
  // From inside a tractor's beams or a hold there is nothing to see, so the camera goes round that ship.
  const watched = findObject(world, holder ?? (pod.body.frozen ? pod.status.claimedBy : null));
  if (watched && (view.view !== View.External || view.subject !== watched.slot))
    showView(mission, seat, View.External, watched.slot);
  else if (!watched && view.view === View.External && view.subject !== pod.slot)
    showView(mission, seat, View.Chase, pod.slot);

  obeyPodControls(world, seat, pod);
  if (phase === 'home' && wasPressed(controls, 'relaunch')) relaunch(mission, pod);
  else if ((phase === 'home' || phase === 'ferried') && wasPressed(controls, 'stand-down'))
    closePod(mission, pod, 'rescued');
}

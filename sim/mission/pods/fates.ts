import { retire } from '../../orders/retire.ts';
import { notePilot, reportPod } from '../../world/pilots.ts';
import type { Pod, SpaceObject } from '../../world/space-object.ts';
import { findPod } from '../../world/world.ts';
import type { Mission } from '../mission.ts';
import { closeSeat, cutTo, PILOT_AFTER, seatIn, settleFate } from '../mission.ts';
import type { Fate } from '../types.ts';
import { View } from '../types.ts';

export function openPods({ world, state }: Mission): Pod[] {
  return state.pods.open.flatMap((id) => findPod(world, id) ?? []);
}

/** Settles the fate of a played pod, unless it is settled. A player's pod stays, for the last view to watch. */
export function closePod(mission: Mission, pod: SpaceObject, fate: Fate): void {
  const { world, state } = mission;
  if (!state.pods.open.includes(pod.id)) return;
  forgetPod(mission, pod);
  notePilot(world, pod.id, { state: PILOT_AFTER[fate] });
  reportPod(world, pod, fate);
  const seat = seatIn(mission, pod);
  if (!seat) {
    if (!pod.status.exploding) retire(world, pod);
    return;
  }
  settleFate(mission, seat, fate);
  // One that explodes is watched as any death is.
  if (pod.status.exploding) return;
  // To be brought home after the battle is as good as to land.
  closeSeat(mission, seat, (fate === 'rescued' && (seat.verdict ?? state.clearance?.verdict)) || fate);
  if (fate === 'killed') cutTo(mission, seat, View.Death, pod.slot);
  else seat.view.locked = true;
}

/** Nobody comes for it any more, and its air stops running. */
export function forgetPod({ state: { pods } }: Mission, pod: SpaceObject): void {
  pods.open = pods.open.filter((id) => id !== pod.id);
  if (pod.podSystems) pod.podSystems.thrusting = false;
}

import { isHeld } from '../../controls.ts';
import { cruiseSpeedOf } from '../../flight/flight-model.ts';
import { TICKS_PER_SECOND } from '../../math/time.ts';
import { coverOf, needsCover } from '../../orders/cover-pod.ts';
import { gapToCarrier } from '../../orders/ferry.ts';
import { AIR_PER_TICK, FULL_AIR_TICKS, FULL_GAS_TICKS, POD_HITS } from '../../world/pod-systems.ts';
import type { Pod, SpaceObject } from '../../world/space-object.ts';
import { areEnemies } from '../../world/space-object.ts';
import { MOVES_PER_SECOND } from '../../world/types.ts';
import { designOf, findObject, findPod } from '../../world/world.ts';
import type { Mission } from '../mission.ts';
import type { MissionSeat } from '../mission-state.ts';
import type { MissionSnapshot } from '../snapshot.ts';
import { FATES } from '../types.ts';
import { PHASE_TICKS } from './aboard.ts';
import { chancesOf, raceFor } from './forecast.ts';
import { prizeOf } from './race.ts';
import { carrierFor } from './relaunch.ts';
import { soundnessOf } from './roles.ts';
import type { Chances, ContenderSnapshot, PodSnapshot, PrisonerSnapshot } from './snapshot.ts';
import { isFatePlayed } from './state.ts';

const HURRIED_PACE = 5;
/** After a hit, time runs as usual for as long as the pod is safe from the next. */
const isUnderFire = ({ podSystems }: Pod, tick: number): boolean =>
  podSystems.hitsLeft < POD_HITS && tick < podSystems.safeUntil;

export function podSnapshot(
  mission: Mission,
  seat: MissionSeat,
  recentChances?: Chances,
): Pick<MissionSnapshot, 'chances' | 'pod' | 'prisoners'> {
  const ship = isFatePlayed(mission.setup) ? findObject(mission.world, seat.ship) : null;
  if (!ship || ship.status.exploding) return {};
  const pod = findPod(mission.world, ship.id);
  const open = !seat.outcome && (pod ? needsCover(pod) : !ship.status.sheltered && !ship.crew.ejectDisabled);
  const prisoners = prisonersOf(mission);
  return {
    ...(prisoners.length > 0 && { prisoners }),
    ...(open && { chances: recentChances ?? chancesOf(mission, ship) }),
    ...(pod && { pod: statusOf(mission, pod) }),
  };
}

export function paceOf(mission: Mission): number {
  const asked = presentSeats(mission).every(({ controls }) => isHeld(controls, 'hurry'));
  return asked && canHurry(mission) ? HURRIED_PACE : 1;
}

/** The players who are at their controls, with a sortie still to fly. */
function presentSeats({ seats }: Mission): MissionSeat[] {
  return seats.filter(({ vacant, endedAt }) => !vacant && endedAt === null);
}

/** The world may be sped up only while every player waits in a pod, with nothing to answer at once. */
function canHurry(mission: Mission): boolean {
  const present = presentSeats(mission);
  const isWaiting = ({ ship, outcome, view }: MissionSeat): boolean => {
    const pod = !outcome && !view.locked ? findPod(mission.world, ship) : null;
    return pod !== null && pod.podSystems.phase !== 'home' && !isUnderFire(pod, mission.tick);
  };
  return present.length > 0 && present.every(isWaiting);
}

function statusOf(mission: Mission, pod: Pod): PodSnapshot {
  const { world, state } = mission;
  const { phase, signal, airTicks, gasTicks, thrusting, hitsLeft } = pod.podSystems;
  const holder = findObject(world, pod.podSystems.holder ?? pod.status.claimedBy);
  const carrier = carrierFor(mission, pod);
  return {
    phase,
    signal,
    air: airTicks / FULL_AIR_TICKS,
    airSeconds: Math.ceil(airTicks / AIR_PER_TICK[signal] / TICKS_PER_SECOND),
    gas: gasTicks / FULL_GAS_TICKS,
    thrusting,
    hitsLeft,
    hits: POD_HITS,
    cover: coverOf(world, pod).length,
    contenders: pod.body.frozen ? [] : contendersOf(mission, pod),
    holder: holder && {
      object: holder.slot,
      hostile: areEnemies(holder, pod),
      soundness: soundnessOf(holder),
    },
    seconds: holder && secondsLeft(mission, pod, holder, carrier),
    spares: carrier ? state.pods.spares : 0,
    canHurry: canHurry(mission),
    pace: paceOf(mission),
  };
}

function prisonersOf(mission: Mission): PrisonerSnapshot[] {
  const { world, state } = mission;
  return state.pods.open.flatMap((id) => {
    const pod = findPod(world, id);
    const captor = pod?.podSystems.phase === 'captive' ? findObject(world, pod.podSystems.holder) : null;
    if (!pod || !captor) return [];
    const seconds = secondsLeft(mission, pod, captor, null) ?? 0;
    return { name: pod.crew.callsign, seconds, soundness: soundnessOf(captor) };
  });
}

function contendersOf(mission: Mission, pod: Pod): ContenderSnapshot[] {
  const runners = raceFor(mission, prizeOf(pod));
  return FATES.flatMap((fate) => runners.find((runner) => runner.fate === fate) ?? []).map(
    ({ fate, object, doing, seconds }) => ({ fate, object, doing, seconds: seconds && Math.ceil(seconds) }),
  );
}

function secondsLeft(
  { world, tick }: Mission,
  { podSystems: { phase, since } }: Pod,
  holder: SpaceObject,
  carrier: SpaceObject | null,
): number | null {
  if (phase === 'adrift') return null;
  if (phase !== 'ferried')
    return Math.max(0, Math.ceil((since + PHASE_TICKS[phase] - tick) / TICKS_PER_SECOND));
  const speed = cruiseSpeedOf(holder, designOf(world, holder).stats) * MOVES_PER_SECOND;
  return carrier && speed > 0 ? Math.max(0, Math.ceil(gapToCarrier(holder, carrier) / speed)) : null;
}

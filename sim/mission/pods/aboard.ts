// A played pod inside a ship: a captor until it jumps, a nanny ship on its way home, and then the carrier.

import { downOf, mat3 } from '../../math/matrix.ts';
import { TICKS_PER_SECOND } from '../../math/time.ts';
import { addScaled, copy, vec3 } from '../../math/vector.ts';
import { FERRY, ferry, gapToCarrier } from '../../orders/ferry.ts';
import { FETCH_POD } from '../../orders/fetch-pod.ts';
import { JUMP_OUT, jumpOut } from '../../orders/jump-out.ts';
import { SCOOP_UP } from '../../orders/scoop-up.ts';
import { orderOfKind, popOrder, pushOrder } from '../../orders/stack.ts';
import { teleport } from '../../world/body.ts';
import { holdAt, release, shifted } from '../../world/hold.ts';
import type { PodPhase } from '../../world/pilot-types.ts';
import { notePilot, reportPod } from '../../world/pilots.ts';
import { POD_SAFE_TICKS } from '../../world/pod-systems.ts';
import type { Pod, SpaceObject } from '../../world/space-object.ts';
import { areEnemies, isActive, stopDead } from '../../world/space-object.ts';
import { findObject } from '../../world/world.ts';
import type { Mission } from '../mission.ts';
import { giveVerdict, seatIn } from '../mission.ts';
import { closePod } from './fates.ts';
import { carrierFor, relaunch } from './relaunch.ts';
import { isAvailable, isCrippled } from './roles.ts';

/** How long a captor's drive takes to charge, and how long a player has to take the spare fighter. */
export const PHASE_TICKS = { captive: 25 * TICKS_PER_SECOND, home: 20 * TICKS_PER_SECOND };
/** The sortie may need its own captor, so that one comes back, this far ahead of where it left. */
const RETURNS_AT = 150_000;
const THROWN_CLEAR_BY = 4000;

/** A ship's Scoop Up has the pod inside. */
export function takeAboard(mission: Mission, pod: Pod, ship: SpaceObject): void {
  const captive = areEnemies(ship, pod);
  stow(mission, pod, ship, captive ? 'captive' : 'ferried');
  if (!captive && !carrierFor(mission, pod)) closePod(mission, pod, 'rescued');
}

/** Runs once a move for each pod that is aboard a ship. */
export function followAboard(mission: Mission, pod: Pod): void {
  const { phase, holder: id, since } = pod.podSystems;
  const holder = findObject(mission.world, id);
  if (!holder || orderOfKind(holder, JUMP_OUT)?.stage === 'go')
    closePod(mission, pod, phase === 'captive' ? 'captured' : 'rescued');
  else if (!isActive(holder) || (phase === 'captive' && isCrippled(holder))) throwClear(mission, pod, holder);
  else if (phase === 'ferried') followFerry(mission, pod, holder);
  else if (phase === 'captive' && mission.tick - since >= PHASE_TICKS.captive) makeOff(mission, holder);
  else if (phase === 'home' && pod.crew.seat === null) relaunch(mission, pod);
  else if (phase === 'home' && mission.tick - since >= PHASE_TICKS.home) closePod(mission, pod, 'rescued');
}

function stow(
  { world, tick }: Mission,
  pod: Pod,
  ship: SpaceObject,
  phase: Exclude<PodPhase, 'adrift'>,
): void {
  holdAt(world, pod, ship, { position: vec3(), orientation: mat3() });
  pod.status.hidden = pod.status.sheltered = true;
  Object.assign(pod.podSystems, { phase, since: tick, holder: ship.id, signal: 'silent' });
  notePilot(world, pod.id, { state: phase === 'captive' ? 'captured' : 'rescued' });
  reportPod(world, pod, phase);
}

/** The nanny ship first fetches any other pod that it can. */
function followFerry(mission: Mission, pod: Pod, nanny: SpaceObject): void {
  const { world } = mission;
  const carrier = carrierFor(mission, pod);
  const busy = [FERRY, FETCH_POD, SCOOP_UP].some(({ name }) => world.running[nanny.slot]?.name === name);
  if (!carrier || nanny.defences.enginesLeft === 0) closePod(mission, pod, 'rescued');
  else if (gapToCarrier(nanny, carrier) <= 0) stow(mission, pod, carrier, 'home');
  else if (!busy && isAvailable(world, nanny)) pushOrder(world, nanny, ferry(carrier));
}

/** It finishes any Scoop Up that it has begun. */
function makeOff({ world, state: { pods } }: Mission, captor: SpaceObject): void {
  if (!isAvailable(world, captor) || orderOfKind(captor, SCOOP_UP)) return;
  if (orderOfKind(captor, FETCH_POD)) popOrder(world, captor);
  const visiting = pods.visitors.includes(captor.id);
  pods.visitors = pods.visitors.filter((id) => id !== captor.id);
  jumpOut(world, [captor], visiting ? null : shifted(captor.body, vec3(0, 0, RETURNS_AT)));
}

/** The ship that had the pod is crippled or destroyed, and the pod is adrift again above it. */
function throwClear(mission: Mission, pod: Pod, holder: SpaceObject): void {
  const { world, tick } = mission;
  const { body, status, podSystems } = pod;
  const out =
    holder.body.radius + THROWN_CLEAR_BY + 2 * body.radius * mission.state.pods.open.indexOf(pod.id);
  release(pod);
  stopDead(pod);
  teleport(
    body,
    tick,
    addScaled(vec3(), holder.body.position, downOf(vec3(), holder.body.orientation), -out),
  );
  status.hidden = status.sheltered = false;
  Object.assign(podSystems, { phase: 'adrift', since: tick, holder: null, safeUntil: tick + POD_SAFE_TICKS });
  copy(podSystems.reportedAt, body.position);
  notePilot(world, pod.id, { state: 'adrift' });
  reportPod(world, pod, 'freed');
  const seat = seatIn(mission, pod);
  if (seat?.verdict) giveVerdict(mission, seat, seat.verdict);
}

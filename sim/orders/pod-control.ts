import { workTargeting } from '../combat/targeting.ts';
import { controlValue, isHeld, wasPressed } from '../controls.ts';
import { noseOf } from '../math/matrix.ts';
import { clamp } from '../math/scalar.ts';
import { addScaled, mix, set, vec3 } from '../math/vector.ts';
import type { PodSignal } from '../world/pilot-types.ts';
import { reportPod } from '../world/pilots.ts';
import type { Seat } from '../world/seat.ts';
import type { Pod } from '../world/space-object.ts';
import type { World } from '../world/world.ts';
import { workWingKeys } from './wing.ts';

/** What the thruster adds to the speed each tick. Against the pod's braking it settles near 110 a move. */
const THRUST_PER_TICK = 0.85;
/** Radians a move with the stick hard over, and the share of the way to that which it goes each tick. */
const TURN_RATE = 0.05;
const TURN_RESPONSE = 0.06;

const wanted = vec3();

/** Applies this tick's controls to a seat's played pod. Turning costs nothing, and thrust costs gas. */
export function obeyPodControls(world: World, seat: Seat, pod: Pod): void {
  const { controls } = seat;
  const { body, podSystems } = pod;
  workTargeting(world, seat, pod);
  workWingKeys(world, seat, pod);
  podSystems.thrusting = false;
  if (podSystems.phase !== 'adrift') return;

  const toggle = (signal: PodSignal): void =>
    setSignal(world, pod, podSystems.signal === signal ? 'silent' : signal);
  if (wasPressed(controls, 'beacon')) toggle('beacon');
  if (wasPressed(controls, 'run-dark')) toggle('dark');
  if (body.frozen) return;

  const rate = (axis: 'pitch' | 'yaw' | 'roll'): number =>
    TURN_RATE * clamp(controlValue(controls, axis), -1, 1);
  mix(body.turnRate, body.turnRate, set(wanted, rate('pitch'), rate('yaw'), rate('roll')), TURN_RESPONSE);
  if (podSystems.gasTicks === 0 || !(isHeld(controls, 'thrust') || isHeld(controls, 'accelerate'))) return;
  podSystems.gasTicks--;
  podSystems.thrusting = true;
  addScaled(body.velocity, body.velocity, noseOf(wanted, body.orientation), THRUST_PER_TICK);
}

export function setSignal(world: World, pod: Pod, signal: PodSignal): void {
  if (pod.podSystems.signal === signal) return;
  pod.podSystems.signal = signal;
  reportPod(world, pod, signal);
}

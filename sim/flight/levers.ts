import { controlValue, isHeld, wasMoved, wasPressed } from '../controls.ts';
import { approach, clamp } from '../math/scalar.ts';
import { distance, set } from '../math/vector.ts';
import type { Body } from '../world/body.ts';
import { speedOf } from '../world/body.ts';
import type { Helm, Systems } from '../world/helm.ts';
import type { Levers, Seat } from '../world/seat.ts';
import type { ShipStats } from '../world/types.ts';
import type { Craft } from './flight-model.ts';
import { flyAtSpeed } from './steering.ts';

/** The stick goes over at this rate and centres at once, so a tap on a key makes a fine correction. */
const STICK_PER_TICK = 0.06;
const THROTTLE_PER_TICK = 0.0125;
/** This share of the yaw is added to the roll, so the ship banks into its turns. */
const BANKING = 0.5;
const MATCHES_WITHIN = 330_000;

const SYSTEMS = ['guns', 'engines', 'shields'] as const;

/** Works a seat's stick, throttle and power distribution by this tick's controls. */
export function workLevers(seat: Seat, ship: Craft, stats: ShipStats, target: Body | null): void {
  const { controls, levers } = seat;
  const { stick } = levers;
  const { helm } = ship;
  stick.x = deflect(stick.x, controlValue(controls, 'pitch'));
  stick.y = deflect(stick.y, controlValue(controls, 'yaw'));
  stick.z = deflect(stick.z, controlValue(controls, 'roll'));
  set(helm.stick, stick.x, stick.y, stick.z + BANKING * stick.y);
  helm.strafe = clamp(controlValue(controls, 'strafe'), -1, 1);
  helm.afterburner = isHeld(controls, 'afterburner');
  helm.reverseThrust = isHeld(controls, 'reverse-thrust');
  moveThrottle(seat, helm);

  if (wasPressed(controls, 'match-speed')) levers.matchingSpeed = !levers.matchingSpeed;
  if (!target || distance(target.position, ship.body.position) > MATCHES_WITHIN) levers.matchingSpeed = false;
  if (target && levers.matchingSpeed) flyAtSpeed(ship, stats, speedOf(target));
  else helm.throttle = levers.throttle;

  if (wasPressed(controls, 'power-to-guns')) givePower(levers, helm, 'guns');
  if (wasPressed(controls, 'power-to-engines')) givePower(levers, helm, 'engines');
  if (wasPressed(controls, 'power-to-shields')) givePower(levers, helm, 'shields');
  if (wasPressed(controls, 'equalize-power')) givePower(levers, helm, null);
}

function moveThrottle({ controls, levers }: Seat, helm: Helm): void {
  const opening = isHeld(controls, 'accelerate') || isHeld(controls, 'thrust');
  const push = Number(opening) - Number(isHeld(controls, 'decelerate'));
  if (wasMoved(controls, 'throttle')) setThrottle(levers, controlValue(controls, 'throttle'));
  if (wasPressed(controls, 'full-throttle')) setThrottle(levers, 1);
  if (wasPressed(controls, 'zero-throttle')) setThrottle(levers, 0);
  if (push === 0) return;
  setThrottle(levers, (levers.matchingSpeed ? helm.throttle : levers.throttle) + push * THROTTLE_PER_TICK);
}

function setThrottle(levers: Levers, position: number): void {
  levers.throttle = clamp(position, 0, 1);
  levers.matchingSpeed = false;
}

/** All of the power makes a system half as good again, and none halves it. */
function givePower(levers: Levers, helm: Helm, favoured: keyof Systems | null): void {
  for (const system of SYSTEMS) {
    const share = favoured === null ? 1 / SYSTEMS.length : Number(system === favoured);
    levers.powerShares[system] = share;
    helm.power[system] = (1.75 - 0.75 * share) * share + 0.5;
  }
}

function deflect(position: number, wanted: number): number {
  const from = position * wanted > 0 ? position : 0;
  const goal = clamp(wanted, -1, 1);
  return Math.abs(goal) < Math.abs(from) ? goal : approach(from, goal, STICK_PER_TICK);
}

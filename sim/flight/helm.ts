import type { Controls } from '../controls.ts';
import { controlValue, isHeld, wasMoved, wasPressed } from '../controls.ts';
import { approach, clamp } from '../math/scalar.ts';
import { distance, vec3 } from '../math/vector.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { flyAtSpeed } from './steering.ts';

/** The stick goes over at this rate and centres at once, so a tap on a key makes a fine correction. */
const STICK_PER_TICK = 0.06;
const THROTTLE_PER_TICK = 0.0125;
/** This share of the yaw is added to the roll, so the ship banks into its turns. */
const BANKING = 0.5;
const MATCHES_WITHIN = 330_000;

const SYSTEMS = ['guns', 'engines', 'shields'] as const;
type System = (typeof SYSTEMS)[number];

/** The player's stick, throttle and power distribution. */
export class Helm {
  /** Where the throttle stands, which matching speed overrides for a while. */
  lever = 0;
  matchingSpeed = false;
  /** They sum to 1. */
  readonly powerShares: Record<System, number> = { guns: 1 / 3, engines: 1 / 3, shields: 1 / 3 };
  private readonly stick = vec3();

  constructor(private readonly ship: SpaceObject) {}

  operate(controls: Controls, target: SpaceObject | null): void {
    const { ship, stick } = this;
    stick.x = deflect(stick.x, controlValue(controls, 'pitch'));
    stick.y = deflect(stick.y, controlValue(controls, 'yaw'));
    stick.z = deflect(stick.z, controlValue(controls, 'roll'));
    ship.stick.x = stick.x;
    ship.stick.y = stick.y;
    ship.stick.z = stick.z + BANKING * stick.y;
    ship.strafe = clamp(controlValue(controls, 'strafe'), -1, 1);
    ship.afterburner = isHeld(controls, 'afterburner');
    ship.reverseThrust = isHeld(controls, 'reverse-thrust');
    this.moveLever(controls);
    this.matchSpeed(controls, target);

    if (wasPressed(controls, 'power-to-guns')) this.givePowerTo('guns');
    if (wasPressed(controls, 'power-to-engines')) this.givePowerTo('engines');
    if (wasPressed(controls, 'power-to-shields')) this.givePowerTo('shields');
    if (wasPressed(controls, 'equalize-power')) this.givePowerTo(null);
  }

  private moveLever(controls: Controls): void {
    const opening = isHeld(controls, 'accelerate') || isHeld(controls, 'thrust');
    const push = Number(opening) - Number(isHeld(controls, 'decelerate'));
    if (wasMoved(controls, 'throttle')) this.setLever(controlValue(controls, 'throttle'));
    if (wasPressed(controls, 'full-throttle')) this.setLever(1);
    if (wasPressed(controls, 'zero-throttle')) this.setLever(0);
    if (push !== 0)
      this.setLever((this.matchingSpeed ? this.ship.throttle : this.lever) + push * THROTTLE_PER_TICK);
  }

  private setLever(position: number): void {
    this.lever = clamp(position, 0, 1);
    this.matchingSpeed = false;
  }

  private matchSpeed(controls: Controls, target: SpaceObject | null): void {
    const { ship } = this;
    if (wasPressed(controls, 'match-speed')) this.matchingSpeed = !this.matchingSpeed;
    if (!target || distance(target.position, ship.position) > MATCHES_WITHIN) this.matchingSpeed = false;
    if (target && this.matchingSpeed) flyAtSpeed(ship, target.speed);
    else ship.throttle = this.lever;
  }

  /** All of the power makes a system half as good again, and none halves it. */
  private givePowerTo(favoured: System | null): void {
    for (const system of SYSTEMS) {
      const share = favoured === null ? 1 / SYSTEMS.length : Number(system === favoured);
      this.powerShares[system] = share;
      this.ship.power[system] = (1.75 - 0.75 * share) * share + 0.5;
    }
  }
}

function deflect(position: number, wanted: number): number {
  const from = position * wanted > 0 ? position : 0;
  const goal = clamp(wanted, -1, 1);
  return Math.abs(goal) < Math.abs(from) ? goal : approach(from, goal, STICK_PER_TICK);
}

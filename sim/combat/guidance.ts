import { settle, turnBy } from '../flight/flight-model.ts';
import { noseOf, unrotate } from '../math/matrix.ts';
import { clamp } from '../math/scalar.ts';
import { atan2 } from '../math/trig.ts';
import type { Vec3 } from '../math/vector.ts';
import { addScaled, length, scale, subtract, vec3 } from '../math/vector.ts';
import type { AimPoint } from '../world/components.ts';
import type { Decoy, Missile } from '../world/ordnance.ts';
import { comesFromPod } from '../world/racks.ts';
import type { MissileStats } from '../world/types.ts';
import { leadPoint } from './aiming.ts';

const INERTIA = 0.84;
const TURN_INERTIA = 0.71;
/** A missile flies straight until it is clear of its ship. */
const LAUNCH_TICKS = 50;
const POD_LAUNCH_THROTTLE = 2;
/** The fins are hard over at ten degrees off. */
const FINS_PER_RADIAN = 18 / Math.PI;
const DAMPING_MOVES = 4;

const aim = vec3();

/** Sets a missile's velocity for this move: toward its decoy, or else to meet its target. */
export function guideMissile(
  missile: Missile,
  stats: MissileStats,
  ageTicks: number,
  decoy: Decoy | undefined,
  target: AimPoint | undefined,
): void {
  const { position, velocity } = missile;
  let throttle = 1;
  if (ageTicks < LAUNCH_TICKS) throttle = comesFromPod(missile.type) ? POD_LAUNCH_THROTTLE : 1;
  else if (decoy) throttle = turnToward(missile, stats, decoy.position);
  else if (target) {
    throttle = turnToward(
      missile,
      stats,
      leadPoint(aim, position, stats.speed, target.position, target.velocity),
    );
  }
  scale(velocity, velocity, INERTIA);
  addScaled(velocity, velocity, noseOf(aim, missile.orientation), (1 - INERTIA) * throttle * stats.speed);
}

/** Returns the throttle, which closes as the point falls off the nose. */
function turnToward({ position, orientation, turnRate }: Missile, stats: MissileStats, point: Vec3): number {
  unrotate(aim, orientation, subtract(aim, point, position));
  const ahead = aim.z > 0;
  const pitch = ahead ? fins(atan2(-aim.y, aim.z), turnRate.x) : 0;
  const yaw = ahead ? fins(atan2(aim.x, aim.z), turnRate.y) : aim.x < 0 ? -1 : 1;
  turnRate.x = settle(turnRate.x, pitch * stats.turnRate, TURN_INERTIA);
  turnRate.y = settle(turnRate.y, yaw * stats.turnRate, TURN_INERTIA);
  turnBy(orientation, turnRate);
  return ahead ? aim.z / length(aim) : 0;
}

function fins(angle: number, rate: number): number {
  return clamp((angle - DAMPING_MOVES * rate) * FINS_PER_RADIAN, -1, 1);
}

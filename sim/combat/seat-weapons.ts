import { isHeld, wasPressed } from '../controls.ts';
import { facing } from '../flight/steering.ts';
import { TICKS_PER_MOVE } from '../math/time.ts';
import { cos } from '../math/trig.ts';
import type { Vec3 } from '../math/vector.ts';
import { distance, subtract, vec3 } from '../math/vector.ts';
import { aimPointOf } from '../world/components.ts';
import type { Rack } from '../world/racks.ts';
import { rackOf } from '../world/racks.ts';
import type { Seat } from '../world/seat.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { areEnemies, isActive, isCloaked, isPlayedPod } from '../world/space-object.ts';
import type { Difficulty } from '../world/types.ts';
import { baseType, MissileType } from '../world/types.ts';
import type { World } from '../world/world.ts';
import { designOf, isLarge } from '../world/world.ts';
import { leadPoint } from './aiming.ts';
import { setCloak } from './cloak.ts';
import { dropCountermeasure } from './countermeasures.ts';
import {
  chooseGunGroup,
  convergeGuns,
  fastestGun,
  fireFor,
  gunRange,
  nextGunGroup,
  usesRounds,
} from './guns.ts';
import type { Course } from './lag.ts';
import { courseAsSeen, lagOf } from './lag.ts';
import { dropLock, isLocked, trackTarget } from './lock.ts';
import { launchMissile } from './missiles.ts';
import { warnSeat } from './warnings.ts';

const DEGREE = Math.PI / 180;
/**
 * The guns swivel onto the lead point once the nose is this near it, as cosines. The original gives
 * some ships this "blind fire"; we give it to all, because keys cannot hold a fine aim.
 */
const CONVERGENCE_CONE: Record<Difficulty, number> = {
  easy: cos(8 * DEGREE),
  medium: cos(5 * DEGREE),
  hard: cos(2.5 * DEGREE),
};

/** The rack that the seat's next missile would leave, or null if it has none of the armed type. */
export function armedRack(seat: Seat, ship: SpaceObject): Rack | null {
  return ship.arms && rackOf(ship.arms.racks, seat.missileTypes[seat.armed]);
}

/** Whether there is a missile in the rack, of a kind that must lock on. */
export function needsLock(rack: Rack | null): boolean {
  return (
    rack !== null &&
    baseType(rack.missileType) !== MissileType.screamer &&
    baseType(rack.missileType) !== MissileType.solomon
  );
}

/** Where to aim to hit a target, or null for a ship without guns. */
export function leadOn(world: World, ship: SpaceObject, { position, velocity }: Course): Vec3 | null {
  const gun = fastestGun(ship, designOf(world, ship));
  return gun && leadPoint(vec3(), ship.body.position, gun.speed, position, velocity);
}

/** Works a seat's guns, missiles, countermeasures and cloak by this tick's controls. */
export function workSeatWeapons(
  world: World,
  seat: Seat,
  ship: SpaceObject,
  target: SpaceObject | null,
  torpedoLaunched: boolean,
): void {
  const { controls } = seat;
  if (wasPressed(controls, 'cloak')) setCloak(world, ship, !ship.cloak?.wanted);
  if (wasPressed(controls, 'next-guns')) nextGunGroup(ship);
  if (wasPressed(controls, 'full-guns')) chooseGunGroup(ship, null);
  if (wasPressed(controls, 'next-missile')) cycleMissiles(seat, ship, 1);
  if (wasPressed(controls, 'previous-missile')) cycleMissiles(seat, ship, -1);
  if (target) aimGuns(world, seat, ship, target);
  aimSeeker(world, seat, ship, target);
  if (isHeld(controls, 'fire')) fire(world, seat, ship);
  if (wasPressed(controls, 'launch-missile') && !torpedoLaunched) launch(world, seat, ship, target);
  if (wasPressed(controls, 'countermeasure') && !dropCountermeasure(world, ship)) {
    warnSeat(world, seat, 'no-countermeasures');
  }
}

function aimGuns(world: World, seat: Seat, ship: SpaceObject, target: SpaceObject): void {
  const { component } = seat;
  if (
    !(isActive(target) || isPlayedPod(target)) ||
    (isLarge(world, target) && component === null) ||
    !areEnemies(target, ship)
  )
    return;
  const seen = courseAsSeen(world, target, lagOf(seat));
  const since = subtract(vec3(), target.body.position, seen.position);
  const position = subtract(since, aimPointOf(world, target, component).position, since);
  const lead = leadOn(world, ship, { position, velocity: seen.velocity });
  if (!lead || facing(ship.body, lead) < CONVERGENCE_CONE[world.difficulty]) return;
  if (distance(lead, ship.body.position) <= gunRange(ship, designOf(world, ship))) convergeGuns(ship, lead);
}

function aimSeeker(world: World, seat: Seat, ship: SpaceObject, target: SpaceObject | null): void {
  const { seeker } = seat;
  const rack = armedRack(seat, ship);
  const wasLocked = isLocked(seeker);
  if (rack && needsLock(rack)) trackTarget(world, ship, seeker, target, rack.missileType, seat.component);
  else dropLock(seeker);
  if (isLocked(seeker) && !wasLocked) warnSeat(world, seat, 'missile-locked');
}

/** A cloaked ship uncloaks in place of firing. */
function fire(world: World, seat: Seat, ship: SpaceObject): void {
  if (isCloaked(ship)) setCloak(world, ship, false);
  // Held for a whole move, so that a tap between two moves still fires.
  else fireFor(world, ship, TICKS_PER_MOVE);
  if (ship.arms?.guns.rounds === 0 && usesRounds(designOf(world, ship))) warnSeat(world, seat, 'no-rounds');
}

function launch(world: World, seat: Seat, ship: SpaceObject, target: SpaceObject | null): void {
  const rack = armedRack(seat, ship);
  if (!rack) warnSeat(world, seat, 'no-missiles');
  else if (needsLock(rack) && !isLocked(seat.seeker)) warnSeat(world, seat, 'no-lock');
  else if (isCloaked(ship)) setCloak(world, ship, false);
  else {
    launchMissile(world, ship, rack, needsLock(rack) ? target : null, seat.component);
    if (!armedRack(seat, ship)) cycleMissiles(seat, ship, 1);
  }
}

/** Arms the next type that has any left. */
function cycleMissiles(seat: Seat, { arms }: SpaceObject, direction: 1 | -1): void {
  const count = seat.missileTypes.length;
  for (let step = 1; arms && step < count; step++) {
    const index = (seat.armed + direction * step + count) % count;
    if (!rackOf(arms.racks, seat.missileTypes[index])) continue;
    seat.armed = index;
    return;
  }
}

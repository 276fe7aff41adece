import { leadPoint, rangeOf } from '../combat/aiming.ts';
import { chooseComponent, isInView } from '../combat/choose-component.ts';
import { dropCountermeasure } from '../combat/countermeasures.ts';
import { convergeGuns, fastestGun, fireFor } from '../combat/guns.ts';
import { dropLock, isLocked, trackTarget } from '../combat/lock.ts';
import { launchMissile } from '../combat/missiles.ts';
import { noseOf } from '../math/matrix.ts';
import type { Vec3 } from '../math/vector.ts';
import { add, addScaled, copy, distance, dot, set, subtract, vec3 } from '../math/vector.ts';
import type { Seeker } from '../world/arms.ts';
import { createSeeker } from '../world/arms.ts';
import type { Body } from '../world/body.ts';
import { aimPointOf, canAimAtComponent, componentsOf } from '../world/components.ts';
import type { Rack } from '../world/racks.ts';
import type { Skills, TickRange } from '../world/skills.ts';
import { skillsOf } from '../world/skills.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { isCloaked, randomOf } from '../world/space-object.ts';
import { baseType, MissileType } from '../world/types.ts';
import type { World } from '../world/world.ts';
import { designOf, findObject, isLarge, isNews } from '../world/world.ts';

/** Beyond this a fighter has too long to move for a shot to be worth its energy. */
const FIRING_RANGE = 24_000;
/** How far a pilot misjudges the target's place, in radians for each radius of `fireSpread`. */
const MISJUDGEMENT = 0.016;
/** Steering trails a moving point by about this many moves, so a pilot leads by as much again. */
export const STEERING_LAG_MOVES = 7;
/** A departure: a pilot's guns swivel this far, in radians, as a player's do, or no turning ship would be hit. */
const SWIVEL = 0.07;
/** A friend holds fire while a player is this near the line of fire: a share of the range, and more. */
const SAFETY_SHARE = 0.1;
const SAFETY_MARGIN = 500;
/** A lock that has waited out its time ends in a launch this often, in percent. */
const LAUNCH_PERCENT = 60;
const NEAREST_LAUNCH = 6000;

/** What a computer pilot keeps in mind to aim, fire and answer missiles. */
export interface Gunnery {
  /** The target's velocity and the error in its place, as the pilot last judged them. */
  readonly judgedVelocity: Vec3;
  readonly error: Vec3;
  readonly seeker: Seeker;
  /** The part of a large target that the pilot goes for. */
  component: number | null;
  /** The pilot was told to go for it, and picks no other. */
  componentOrdered: boolean;
  judgeAt: number;
  burstAt: number;
  missileAt: number;
  countermeasureAt: number;
}

/** Where the shots should go. */
const lead = vec3();
const offset = vec3();
const nose = vec3();

export function createGunnery(world: World, ship: SpaceObject, component: number | null = null): Gunnery {
  return {
    judgedVelocity: vec3(),
    error: vec3(),
    seeker: createSeeker(),
    component,
    componentOrdered: component !== null,
    judgeAt: 0,
    burstAt: 0,
    missileAt: world.tick + drawTicks(ship, skillsOf(world.data, ship.crew.pilot).missileWait),
    countermeasureAt: 0,
  };
}

/**
 * Fires a burst if the nose is on the lead, and a missile if one has locked. It writes into `out` the
 * point to steer at for the nose to rest on the lead.
 */
export function aimAndFire(
  out: Vec3,
  world: World,
  ship: SpaceObject,
  skills: Skills,
  gunnery: Gunnery,
  target: SpaceObject,
): void {
  const { judgedVelocity, error } = gunnery;
  const { position, velocity } = ship.body;
  if (world.tick >= gunnery.judgeAt && !gunnery.componentOrdered)
    gunnery.component = target.structure && componentFor(world, ship, target, gunnery.component);
  const aimPoint = aimPointOf(world, target, gunnery.component);
  const gap = distance(position, aimPoint.position) - aimPoint.radius;
  if (world.tick >= gunnery.judgeAt) {
    const random = randomOf(ship);
    const reach = MISJUDGEMENT * skills.fireSpread * Math.min(gap, FIRING_RANGE);
    gunnery.judgeAt = world.tick + skills.aimInterval;
    copy(judgedVelocity, target.body.velocity);
    set(error, random.spread(reach), random.spread(reach), random.spread(reach));
  }
  const gun = fastestGun(ship, designOf(world, ship));
  if (gun) leadPoint(lead, position, gun.speed, aimPoint.position, judgedVelocity);
  else copy(lead, aimPoint.position);
  add(lead, lead, error);
  addScaled(out, lead, subtract(offset, judgedVelocity, velocity), STEERING_LAG_MOVES);

  if (isCloaked(ship)) return;
  if (world.tick >= gunnery.missileAt) tryMissile(world, ship, skills, gunnery, target);
  if (!gun || gap > Math.min(FIRING_RANGE, rangeOf(gun))) return;
  if (!isOnLine(ship.body, lead, aimPoint.radius, SWIVEL)) return;
  convergeGuns(ship, lead);
  if (world.tick < gunnery.burstAt || endangersPlayer(world, ship)) return;
  fireFor(world, ship, skills.burst);
  gunnery.burstAt = world.tick + skills.burst + skills.pause;
}

/** Drops countermeasures while a missile homes on the ship. Returns whether one does. */
export function answerMissiles(world: World, ship: SpaceObject, skills: Skills, gunnery: Gunnery): boolean {
  const hunted = isNews(world, ship.defences.homedOnAt);
  if (!hunted) gunnery.countermeasureAt = world.tick + skills.countermeasureWait[0];
  else if (world.tick >= gunnery.countermeasureAt) {
    dropCountermeasure(world, ship);
    gunnery.countermeasureAt = world.tick + drawTicks(ship, skills.countermeasureWait);
  }
  return hunted;
}

/** A whole number of ticks in a range, by the ship's own chance. */
export function drawTicks(ship: SpaceObject, range: TickRange): number {
  return Math.ceil(randomOf(ship).between(range[0], range[1]));
}

/** A wingman goes for what a player has picked out. Anyone else keeps to one until a better kind shows. */
function componentFor(
  world: World,
  ship: SpaceObject,
  target: SpaceObject,
  held: number | null,
): number | null {
  const { position } = ship.body;
  const picked = ship.crew.wingman ? world.seats.find((seat) => seat.target === target.id)?.component : null;
  const open = (component: number | null): boolean =>
    component !== null &&
    canAimAtComponent(world, target, component) &&
    isInView(world, position, target, component);
  if (picked !== undefined && open(picked)) return picked;
  const best = chooseComponent(world, position, target);
  const components = componentsOf(world, target);
  return held !== null && best !== null && open(held) && components[held].kind === components[best].kind
    ? held
    : best;
}

function tryMissile(
  world: World,
  ship: SpaceObject,
  skills: Skills,
  gunnery: Gunnery,
  target: SpaceObject,
): void {
  const { seeker } = gunnery;
  const rack = ship.arms && rackFor(ship.arms.racks, isLarge(world, target));
  if (!rack) return;
  trackTarget(world, ship, seeker, target, rack.missileType, gunnery.component);
  const { seat } = target.crew;
  if (seat !== null && seeker.progress > 0) world.seats[seat].lockedOnAt = world.tick;
  if (!isLocked(seeker)) return;
  if (distance(ship.body.position, target.body.position) - target.body.radius < NEAREST_LAUNCH) return;
  if (randomOf(ship).below(100) < LAUNCH_PERCENT) launchMissile(world, ship, rack, target, gunnery.component);
  gunnery.missileAt = world.tick + drawTicks(ship, skills.missileWait);
  dropLock(seeker);
}

/** Jack Hammers are kept for large hulls, and go first against them. */
function rackFor(racks: readonly Rack[], largeTarget: boolean): Rack | null {
  let chosen: Rack | null = null;
  for (const rack of racks) {
    if (rack.count === 0) continue;
    if (baseType(rack.missileType) !== MissileType.jackHammer) chosen ??= rack;
    else if (largeTarget) return rack;
  }
  return chosen;
}

function endangersPlayer(world: World, { side, body }: SpaceObject): boolean {
  return world.seats.some((seat) => {
    const player = findObject(world, seat.ship);
    if (player?.side !== side || distance(player.body.position, body.position) > 2 * FIRING_RANGE)
      return false;
    return isOnLine(body, player.body.position, player.body.radius + SAFETY_MARGIN, SAFETY_SHARE);
  });
}

/** Whether a point is ahead, and within `width` of the line along the nose, which widens by `flare`. */
function isOnLine(body: Body, point: Vec3, width: number, flare: number): boolean {
  const along = dot(subtract(offset, point, body.position), noseOf(nose, body.orientation));
  const allowed = width + flare * along;
  return along > 0 && dot(offset, offset) - along * along <= allowed * allowed;
}

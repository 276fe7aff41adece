import { STEERING_LAG_MOVES } from '../ai/gunnery.ts';
import type { Lookout } from '../ai/lookout.ts';
import { leadPoint } from '../combat/aiming.ts';
import { chooseComponent } from '../combat/choose-component.ts';
import { fastestGun, gunRange } from '../combat/guns.ts';
import { isLocked } from '../combat/lock.ts';
import { armedRack, needsLock } from '../combat/seat-weapons.ts';
import { sweep } from '../combat/sweep.ts';
import { cruiseSpeedOf } from '../flight/flight-model.ts';
import { facing } from '../flight/steering.ts';
import type { RandomState } from '../math/random.ts';
import { Random, randomState } from '../math/random.ts';
import { clamp } from '../math/scalar.ts';
import type { Vec3 } from '../math/vector.ts';
import { add, addScaled, copy, distance, set, subtract, vec3 } from '../math/vector.ts';
import { speedOf, toWorld } from '../world/body.ts';
import type { AimPoint } from '../world/components.ts';
import { aimPointOf } from '../world/components.ts';
import type { ComponentChoice } from '../world/layout.ts';
import type { Seat } from '../world/seat.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { Difficulty } from '../world/types.ts';
import { isRival } from '../world/types.ts';
import type { World } from '../world/world.ts';
import { designOf, isLarge } from '../world/world.ts';
import type { Hands, Stopwatch } from './hands.ts';
import { AHEAD, createStopwatch, isUp, lap, steerToward } from './hands.ts';

/** Sorties are balanced by the autopilot, so it aims as a person might: this seldom, and this many radians off. */
const GLANCE_TICKS = 40;
const AIM_ERROR = 0.1;
/** In a deathmatch it is the player's opponent, so the difficulty sets its aim. */
const RIVAL_AIM_ERROR: Record<Difficulty, number> = { easy: 0.16, medium: 0.07, hard: 0.02 };
const BURN_BEYOND = 50_000;
const FIRE_WITHIN = 26_000;
/** The cosine off the nose within which it fires. */
const ON_TARGET = 0.995;
const TRAILING_GAP = 7000;
const SLOWEST_THROTTLE = 0.5;
/** It breaks off this far from its target's edge, toward a point in its own frame. */
const PAST_A_FIGHTER = { within: 3000, toward: vec3(0, -50_000, 50_000) };
const FROM_A_HULL = { within: 9000, toward: vec3(0, -50_000, -50_000) };
const BREAK_TICKS = 250;
/** A turning fight that lasts this long without the target coming ahead is broken off too. */
const CIRCLING_TICKS = 900;
const MISSILE_TICKS = 800;

/** What the autopilot keeps in mind as it fights one ship. */
export interface Attack {
  readonly random: RandomState;
  readonly glance: Stopwatch;
  readonly breaking: Stopwatch;
  readonly circling: Stopwatch;
  readonly reload: Stopwatch;
  readonly judgedVelocity: Vec3;
  readonly error: Vec3;
  escape: Vec3 | null;
  /** The component of a large quarry that it means to pick out. */
  component: number | null;
}

export function createAttack(seed: number): Attack {
  return {
    random: randomState(seed),
    glance: createStopwatch(GLANCE_TICKS),
    breaking: createStopwatch(BREAK_TICKS),
    circling: createStopwatch(CIRCLING_TICKS),
    reload: createStopwatch(MISSILE_TICKS),
    judgedVelocity: vec3(),
    error: vec3(),
    escape: null,
    component: null,
  };
}

export function attackHands(
  world: World,
  seat: Seat,
  ship: SpaceObject,
  { attack, lookout }: { attack: Attack; lookout: Lookout },
  quarry: SpaceObject,
  marked: ComponentChoice | undefined,
): Hands {
  const { tick } = world;
  const { body, helm } = ship;
  if (attack.escape && !isUp(attack.breaking, tick)) {
    return { ...steerToward(world, ship, lookout, attack.escape), throttle: 1 };
  }
  const design = designOf(world, ship);
  if (quarry.structure && isUp(attack.glance, tick)) {
    attack.component =
      chooseComponent(world, body.position, quarry, marked) ?? chooseComponent(world, body.position, quarry);
  }
  const aimPoint = aimPointOf(world, quarry, seat.target === quarry.id ? seat.component : null);
  const gap = distance(aimPoint.position, body.position) - aimPoint.radius;
  const lead = judgeLead(world, ship, attack, aimPoint, gap);
  const aim = facing(body, lead);
  const ahead = aim > AHEAD;
  if (ahead) attack.circling.startedAt = tick;
  const pass = isLarge(world, quarry) ? FROM_A_HULL : PAST_A_FIGHTER;
  if ((ahead && gap < pass.within) || lap(attack.circling, tick)) {
    attack.escape = toWorld(vec3(), body, pass.toward);
    attack.breaking.startedAt = tick;
  }
  const clear = aim > ON_TARGET && !isFriendInLine(world, ship, lead);
  const matching = speedOf(quarry.body) / cruiseSpeedOf(ship, design.stats);
  return {
    ...steerToward(world, ship, lookout, addScaled(lead, lead, attack.judgedVelocity, STEERING_LAG_MOVES)),
    throttle: ahead && gap < FIRE_WITHIN ? clamp(matching * (gap / TRAILING_GAP), SLOWEST_THROTTLE, 1) : 1,
    afterburner: ahead && gap > BURN_BEYOND && helm.fuel > helm.fullFuel / 2,
    fire: clear && gap < Math.min(FIRE_WITHIN, gunRange(ship, design)),
    'launch-missile': clear && hasMissileReady(seat, ship, gap) && lap(attack.reload, tick),
  };
}

function judgeLead(world: World, ship: SpaceObject, attack: Attack, quarry: AimPoint, gap: number): Vec3 {
  const { error, judgedVelocity } = attack;
  if (lap(attack.glance, world.tick)) {
    const random = new Random(attack.random);
    const radians = isRival(ship.side) ? RIVAL_AIM_ERROR[world.difficulty] : AIM_ERROR;
    const reach = radians * Math.min(gap, FIRE_WITHIN);
    set(error, random.spread(reach), random.spread(reach), random.spread(reach));
    copy(judgedVelocity, quarry.velocity);
  }
  const speed = fastestGun(ship, designOf(world, ship))?.speed ?? 0;
  const lead = leadPoint(vec3(), ship.body.position, speed, quarry.position, judgedVelocity);
  return add(lead, lead, error);
}

function isFriendInLine(world: World, { body, id, side }: SpaceObject, lead: Vec3): boolean {
  return sweep(world, body.position, subtract(vec3(), lead, body.position), id)?.side === side;
}

function hasMissileReady(seat: Seat, ship: SpaceObject, gap: number): boolean {
  const rack = armedRack(seat, ship);
  return needsLock(rack) ? isLocked(seat.seeker) : rack !== null && gap < FIRE_WITHIN / 2;
}

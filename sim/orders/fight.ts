import { findWayBack } from '../ai/action-sphere.ts';
import type { Gunnery } from '../ai/gunnery.ts';
import { aimAndFire, answerMissiles, createGunnery, drawTicks } from '../ai/gunnery.ts';
import type { Lookout } from '../ai/lookout.ts';
import { createLookout, dodge, steerSafely, wayClearOf } from '../ai/lookout.ts';
import { takeGrudge } from '../ai/retaliation.ts';
import { setCloak } from '../combat/cloak.ts';
import { facing, flyAtSpeed, swerveToward, turningRadius } from '../flight/steering.ts';
import { noseOf } from '../math/matrix.ts';
import { TICKS_PER_MOVE } from '../math/time.ts';
import type { Vec3 } from '../math/vector.ts';
import { addScaled, copy, distance, dot, scale, set, subtract, vec3 } from '../math/vector.ts';
import { speedOf } from '../world/body.ts';
import { canAimAt } from '../world/components.ts';
import { healthOf } from '../world/defences.ts';
import type { ObjectId } from '../world/ids.ts';
import type { Order } from '../world/order.ts';
import type { Skills, TickRange } from '../world/skills.ts';
import { skillsOf } from '../world/skills.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { randomOf } from '../world/space-object.ts';
import type { OrderKind, World } from '../world/world.ts';
import { designOf, findObject, isDue, isLarge, isNews } from '../world/world.ts';
import { enterStage, popOrder } from './stack.ts';

const STAGES = ['pursue', 'break-off', 'evade', 'return'] as const;
type Stage = (typeof STAGES)[number];

/** The gap that a pursuer tries to keep behind its target, and the speed it adds for each unit more. */
const TRAILING_GAP = 6000;
const CLOSING_PER_UNIT = 0.03;
const SLOWEST_THROTTLE = 0.5;
/** By skill: the range beyond which a pilot closes on the afterburner. */
const BURN_BEYOND = [Number.POSITIVE_INFINITY, 80_000, 40_000];
/** A pass ends this many turning radii from the target's edge, and farther for a head-on one. */
const FIGHTER_PASS = 0.4;
const LARGE_HULL_PASS = 1.5;
const MOVES_TO_VEER = 17;
/** The cosine within which the target counts as ahead. */
const AHEAD = 0.9;
/** A pilot who has circled this long without getting the target ahead gives up and makes room. */
const CIRCLING_TICKS = [300, 700] as const;
const BREAK_TICKS = [150, 300] as const;
const LARGE_HULL_BREAK_TICKS = [350, 500] as const;
const EVADE_TICKS = [120, 240] as const;
/** By skill: how long after one dodge a pilot flies steadily, which is the attacker's chance. */
const NERVE_TICKS = [700, 450, 250];
/** A pilot who can cloak does so to break off, once the armour is down to this share. */
const CLOAK_BELOW = 0.5;
/** A fight that has strayed from the action sphere is left for this long at a time. */
const RETURN_TICKS = [500, 500] as const;
const MOVES_BETWEEN_BEARINGS = 125;
const FAR_AWAY = 100_000;

export interface Fight extends Order<Stage> {
  target: ObjectId;
  readonly gunnery: Gunnery;
  readonly lookout: Lookout;
  /** Breaking off or returning, the way to go; evading, the stick to hold. */
  readonly course: Vec3;
  /** The ticks left of a break or a dodge, or of a pursuer's patience. */
  ticksLeft: number;
  evadeAt: number;
}

const point = vec3();
const offset = vec3();

/** Attacks one ship until it can be aimed at no more, or another hurts this one enough to be turned on. */
export const FIGHT: OrderKind<Fight> = {
  name: 'fight',
  stages: STAGES,
  pace: 'move',

  begin(world, ship, order): void {
    countAttacker(world, order, 1);
    order.ticksLeft = drawTicks(ship, CIRCLING_TICKS);
  },

  tick(world, ship, order): void {
    const attacker = takeGrudge(world, ship);
    if (attacker) turnOn(world, order, attacker);
    const target = findObject(world, order.target);
    if (!target || !canAimAt(world, target, orderedComponent(order))) {
      popOrder(world, ship);
      return;
    }
    const skills = skillsOf(world.data, ship.crew.pilot);
    const hunted = answerMissiles(world, ship, skills, order.gunnery);
    if (order.stage !== 'pursue') flyClear(world, ship, order, hunted && skills.skill > 0);
    else if (shouldEvade(world, ship, order, hunted)) startEvading(world, ship, order, skills);
    else if (isDue(world, ship, MOVES_BETWEEN_BEARINGS) && findWayBack(order.course, world, ship, target))
      switchTo(world, ship, order, 'return', RETURN_TICKS);
    else pursue(world, ship, order, skills, target);
  },

  end(world, ship, order): void {
    countAttacker(world, order, -1);
    setCloak(world, ship, false);
  },
};

export function fight(
  world: World,
  ship: SpaceObject,
  target: SpaceObject,
  component: number | null = null,
): Fight {
  // Written out, since a record made by spreading is slower to read, and this one is read most.
  return {
    name: FIGHT.name,
    stage: 'pursue',
    stageBeganAt: 0,
    target: target.id,
    gunnery: createGunnery(world, ship, component),
    lookout: createLookout(),
    course: vec3(),
    ticksLeft: 0,
    evadeAt: 0,
  };
}

export function orderedComponent({ gunnery }: Fight): number | null {
  return gunnery.componentOrdered ? gunnery.component : null;
}

function countAttacker(world: World, order: Fight, change: 1 | -1): void {
  const target = findObject(world, order.target);
  if (target) target.defences.attackers += change;
}

function turnOn(world: World, order: Fight, attacker: SpaceObject): void {
  countAttacker(world, order, -1);
  order.target = attacker.id;
  order.gunnery.componentOrdered = false;
  countAttacker(world, order, 1);
}

function pursue(world: World, ship: SpaceObject, order: Fight, skills: Skills, target: SpaceObject): void {
  const { body, helm } = ship;
  const { stats } = designOf(world, ship);
  aimAndFire(point, world, ship, skills, order.gunnery, target);
  steerSafely(world, ship, order.lookout, point, skills);

  const ahead = facing(body, target.body.position) > AHEAD;
  const gap = distance(body.position, target.body.position) - target.body.radius - body.radius;
  // Turning is slower at low throttle, so only a pilot who is lined up eases off.
  if (ahead) flyAtSpeed(ship, stats, speedOf(target.body) + CLOSING_PER_UNIT * (gap - TRAILING_GAP));
  helm.throttle = ahead ? Math.max(SLOWEST_THROTTLE, helm.throttle) : 1;
  helm.afterburner = ahead && gap > BURN_BEYOND[skills.skill];

  if (!ahead) order.ticksLeft -= TICKS_PER_MOVE;
  const closing = dot(subtract(offset, body.velocity, target.body.velocity), noseOf(point, body.orientation));
  const pass = isLarge(world, target) ? LARGE_HULL_PASS : FIGHTER_PASS;
  const tooClose = gap < turningRadius(stats) * pass + closing * MOVES_TO_VEER;
  if ((tooClose && ahead) || order.ticksLeft <= 0) breakOff(world, ship, order, target);
}

/** Veers past a fighter, or turns back from a large hull, to come round for another pass. */
function breakOff(world: World, ship: SpaceObject, order: Fight, target: SpaceObject): void {
  const large = isLarge(world, target);
  addScaled(
    order.course,
    wayClearOf(ship.body, target.body),
    noseOf(point, ship.body.orientation),
    large ? -0.2 : 1,
  );
  if (healthOf(ship.defences) < CLOAK_BELOW) setCloak(world, ship, true);
  switchTo(world, ship, order, 'break-off', large ? LARGE_HULL_BREAK_TICKS : BREAK_TICKS);
}

function shouldEvade(world: World, ship: SpaceObject, order: Fight, hunted: boolean): boolean {
  const threatened = hunted || isNews(world, ship.defences.lastHitAt);
  return threatened && world.tick >= order.evadeAt && !designOf(world, ship).data.turnsFlat;
}

/** A corkscrew: a steady pull and a roll, drawn by chance. */
function startEvading(world: World, ship: SpaceObject, order: Fight, { turnLimit, skill }: Skills): void {
  const random = randomOf(ship);
  scale(
    order.course,
    set(point, random.between(0.3, 0.8), random.spread(0.4), random.spread(0.7)),
    turnLimit,
  );
  switchTo(world, ship, order, 'evade', EVADE_TICKS);
  order.evadeAt = world.tick + order.ticksLeft + NERVE_TICKS[skill];
}

/** Holds a break or a dodge until its time is up. */
function flyClear(world: World, ship: SpaceObject, order: Fight, burning: boolean): void {
  const { body, helm } = ship;
  const evading = order.stage === 'evade';
  helm.throttle = 1;
  helm.afterburner = burning;
  addScaled(point, body.position, evading ? body.velocity : order.course, FAR_AWAY);
  if (!dodge(world, ship, order.lookout, point)) {
    if (evading) copy(helm.stick, order.course);
    else swerveToward(ship, designOf(world, ship), point);
  }
  order.ticksLeft -= TICKS_PER_MOVE;
  if (order.ticksLeft > 0) return;
  setCloak(world, ship, false);
  switchTo(world, ship, order, 'pursue', CIRCLING_TICKS);
}

function switchTo(world: World, ship: SpaceObject, order: Fight, stage: Stage, ticks: TickRange): void {
  order.ticksLeft = drawTicks(ship, ticks);
  enterStage(world, ship, order, stage);
}

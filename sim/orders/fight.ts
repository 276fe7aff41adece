import { Gunner } from '../ai/gunner.ts';
import { Lookout } from '../ai/lookout.ts';
import { takeGrudge } from '../ai/retaliation.ts';
import { setCloak } from '../combat/cloak.ts';
import { healthOf } from '../combat/damage.ts';
import { facing, flyAtSpeed, swerveToward, turningRadius } from '../flight/steering.ts';
import { noseOf } from '../math/matrix.ts';
import { addScaled, copy, distance, dot, set, subtract, vec3 } from '../math/vector.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { Order } from './order.ts';

type Stage = 'pursue' | 'break-off' | 'evade';

/** The gap that a pursuer tries to keep behind its target, and the speed it adds for each unit more. */
const TRAILING_GAP = 6000;
const CLOSING_PER_UNIT = 0.03;
const SLOWEST_THROTTLE = 0.5;
/** By skill: the range beyond which a pilot closes on the afterburner. */
const BURN_BEYOND = [Number.POSITIVE_INFINITY, 80_000, 40_000];
/** A pass ends this many turning radii from the target's edge, and farther for a head-on one. */
const FIGHTER_PASS = 0.4;
const LARGE_HULL_PASS = 1.5;
const MOVES_TO_VEER = 16;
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
const FAR_AWAY = 100_000;

const point = vec3();
const offset = vec3();

/** Attacks one ship until it can be aimed at no more, or another hurts this one enough to be turned on. */
export class Fight extends Order<Stage> {
  readonly name = 'fight';
  readonly stages = ['pursue', 'break-off', 'evade'] as const;
  override readonly pace = 'move';
  private readonly gunner = new Gunner(this.ship);
  private readonly lookout = new Lookout(this.ship);
  /** Breaking off, the way to go; evading, the stick to hold. */
  private readonly course = vec3();
  /** The ticks left of a break or a dodge, or of a pursuer's patience. */
  private ticksLeft = 0;
  private evadeAt = 0;

  constructor(
    ship: SpaceObject,
    public target: SpaceObject,
  ) {
    super(ship);
  }

  protected override begin(): void {
    this.target.attackers++;
    this.ticksLeft = this.draw(CIRCLING_TICKS);
  }

  override end(): void {
    this.target.attackers--;
    setCloak(this.ship, false);
  }

  tick(): void {
    const { ship } = this;
    this.turnOn(takeGrudge(ship));
    if (!this.target.canBeAimedAt) {
      this.finish();
      return;
    }
    const hunted = this.gunner.defend();
    if (this.stage === 'pursue') {
      if (this.shouldEvade(hunted)) this.startEvading();
      else this.pursue();
      return;
    }
    ship.throttle = 1;
    addScaled(point, ship.position, this.stage === 'evade' ? ship.velocity : this.course, FAR_AWAY);
    if (!this.lookout.dodge(point)) {
      if (this.stage === 'evade') copy(ship.stick, this.course);
      else swerveToward(ship, point);
    }
    ship.afterburner = hunted && ship.pilot.skill > 0;
    this.ticksLeft -= ship.strideTicks;
    if (this.ticksLeft > 0) return;
    setCloak(ship, false);
    this.switchTo('pursue', CIRCLING_TICKS);
  }

  private turnOn(attacker: SpaceObject | null): void {
    if (!attacker) return;
    this.target.attackers--;
    this.target = attacker;
    attacker.attackers++;
  }

  private pursue(): void {
    const { ship, target, gunner } = this;
    const range = distance(ship.position, target.position);
    gunner.aim(point, target);
    gunner.fire(target);
    this.lookout.steer(point, ship.pilot.turnLimit, ship.pilot.turnEase);

    const ahead = facing(ship, target.position) > AHEAD;
    const gap = range - target.radius - ship.radius;
    // Turning is slower at low throttle, so only a pilot who is lined up eases off.
    if (ahead) flyAtSpeed(ship, target.speed + CLOSING_PER_UNIT * (gap - TRAILING_GAP));
    ship.throttle = ahead ? Math.max(SLOWEST_THROTTLE, ship.throttle) : 1;
    ship.afterburner = ahead && gap > BURN_BEYOND[ship.pilot.skill];

    if (!ahead) this.ticksLeft -= ship.strideTicks;
    const closing = dot(subtract(offset, ship.velocity, target.velocity), noseOf(point, ship.orientation));
    const pass = target.large ? LARGE_HULL_PASS : FIGHTER_PASS;
    const tooClose = gap < turningRadius(ship) * pass + closing * (MOVES_TO_VEER + ship.stride);
    if ((tooClose && ahead) || this.ticksLeft <= 0) this.breakOff();
  }

  /** Veers past a fighter, or turns back from a large hull, to come round for another pass. */
  private breakOff(): void {
    const { ship, target, course } = this;
    addScaled(course, this.lookout.clearOf(target), noseOf(point, ship.orientation), target.large ? -0.2 : 1);
    if (healthOf(ship) < CLOAK_BELOW) setCloak(ship, true);
    this.switchTo('break-off', target.large ? LARGE_HULL_BREAK_TICKS : BREAK_TICKS);
  }

  private shouldEvade(hunted: boolean): boolean {
    const { ship, world } = this;
    return (hunted || ship.isNews(ship.lastHitAt)) && world.tick >= this.evadeAt && !ship.data.turnsFlat;
  }

  /** A corkscrew: a steady pull and a roll, drawn by chance. */
  private startEvading(): void {
    const { random, pilot } = this.ship;
    const limit = pilot.turnLimit;
    set(
      this.course,
      limit * random.between(0.3, 0.8),
      limit * random.spread(0.4),
      limit * random.spread(0.7),
    );
    this.switchTo('evade', EVADE_TICKS);
    this.evadeAt = this.world.tick + this.ticksLeft + NERVE_TICKS[pilot.skill];
  }

  private switchTo(stage: Stage, ticks: readonly [number, number]): void {
    this.ticksLeft = this.draw(ticks);
    this.enter(stage);
  }

  private draw(ticks: readonly [number, number]): number {
    return this.ship.random.between(ticks[0], ticks[1]);
  }
}

import type { Lookout } from '../../ai/lookout.ts';
import { leadPoint } from '../../combat/aiming.ts';
import { facing } from '../../flight/steering.ts';
import type { Random } from '../../math/random.ts';
import { clamp } from '../../math/scalar.ts';
import { add, addScaled, copy, distance, set, type Vec3, vec3 } from '../../math/vector.ts';
import type { SpaceObject } from '../../world/space-object.ts';
import { AHEAD, type Hands, steerToward, Timer } from './hands.ts';

/** Sorties are balanced by the autopilot, so it aims as a person might: this seldom, and this many radians off. */
const GLANCE_TICKS = 40;
const AIM_ERROR = 0.1;
const BURN_BEYOND = 50_000;
const FIRE_WITHIN = 26_000;
/** The cosine off the nose within which it fires. */
const ON_TARGET = 0.995;
/** Steering trails a moving point by about this many moves. */
const STEERING_LAG_MOVES = 7;
const TRAILING_GAP = 7000;
const SLOWEST_THROTTLE = 0.5;
/** It breaks off this far from its target's edge, toward a point in its own frame. */
const PAST_A_FIGHTER = { within: 3000, toward: vec3(0, -50_000, 50_000) };
const FROM_A_HULL = { within: 9000, toward: vec3(0, -50_000, -50_000) };
const BREAK_TICKS = 250;
/** A turning fight that lasts this long without the target coming ahead is broken off too. */
const CIRCLING_TICKS = 900;
const MISSILE_TICKS = 800;

/** How the autopilot fights one ship. */
export class Attack {
  private readonly glance: Timer;
  private readonly breaking: Timer;
  private readonly circling: Timer;
  private readonly reload: Timer;
  private readonly judgedVelocity = vec3();
  private readonly error = vec3();
  private escape: Vec3 | null = null;

  constructor(
    private readonly ship: SpaceObject,
    private readonly lookout: Lookout,
    private readonly random: Random,
  ) {
    this.glance = new Timer(ship.world, GLANCE_TICKS);
    this.breaking = new Timer(ship.world, BREAK_TICKS);
    this.circling = new Timer(ship.world, CIRCLING_TICKS);
    this.reload = new Timer(ship.world, MISSILE_TICKS);
  }

  hands(quarry: SpaceObject): Hands {
    const { ship, lookout } = this;
    if (this.escape && !this.breaking.isUp)
      return { ...steerToward(ship, lookout, this.escape), throttle: 1 };
    const gap = distance(quarry.position, ship.position) - quarry.radius;
    const lead = this.judgeLead(quarry, gap);
    const aim = facing(ship, lead);
    const ahead = aim > AHEAD;
    if (ahead) this.circling.restart();
    const pass = quarry.large ? FROM_A_HULL : PAST_A_FIGHTER;
    if ((ahead && gap < pass.within) || this.circling.lap()) {
      this.escape = ship.toWorld(vec3(), pass.toward);
      this.breaking.restart();
    }
    const trailing = clamp((quarry.speed / ship.cruiseSpeed) * (gap / TRAILING_GAP), SLOWEST_THROTTLE, 1);
    return {
      ...steerToward(ship, lookout, addScaled(lead, lead, this.judgedVelocity, STEERING_LAG_MOVES)),
      throttle: ahead && gap < FIRE_WITHIN ? trailing : 1,
      afterburner: ahead && gap > BURN_BEYOND && ship.fuel > ship.fullFuel / 2,
      fire: aim > ON_TARGET && gap < Math.min(FIRE_WITHIN, ship.guns.range),
      'launch-missile': aim > ON_TARGET && this.hasMissileReady(gap) && this.reload.lap(),
    };
  }

  private judgeLead(quarry: SpaceObject, gap: number): Vec3 {
    const { ship, random, error, judgedVelocity } = this;
    if (this.glance.lap()) {
      const reach = AIM_ERROR * Math.min(gap, FIRE_WITHIN);
      set(error, random.spread(reach), random.spread(reach), random.spread(reach));
      copy(judgedVelocity, quarry.velocity);
    }
    const lead = leadPoint(
      vec3(),
      ship.position,
      ship.guns.fastest?.speed ?? 0,
      quarry.position,
      judgedVelocity,
    );
    return add(lead, lead, error);
  }

  private hasMissileReady(gap: number): boolean {
    const { racks, world } = this.ship;
    const weapons = world.player.cockpit?.weapons;
    return weapons?.seeking
      ? weapons.lock.locked
      : gap < FIRE_WITHIN / 2 && racks.some(({ count }) => count > 0);
  }
}

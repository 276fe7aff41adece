import { type Action, type Input, quantizeAxis } from '../actions.ts';
import { Lookout } from '../ai/lookout.ts';
import { leadPoint } from '../combat/aiming.ts';
import { nearestEnemy } from '../combat/targeting.ts';
import { facing } from '../flight/steering.ts';
import { rotate } from '../math/matrix.ts';
import { clamp } from '../math/scalar.ts';
import { TICKS_PER_MOVE } from '../math/time.ts';
import { add, addScaled, copy, distance, fromTriple, type Vec3, vec3 } from '../math/vector.ts';
import { Fight } from '../orders/fight.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { Space } from './space.ts';

/** Where each control should stand. One that is left out is let go. */
type Hands = Partial<Record<Action, number | boolean>>;

/** How long it takes to notice that the ship is lost. */
const REACTION_TICKS = 150;
/** With nothing to fight, guard or fly to for this long, it ejects, so that every sortie ends. */
const PATIENCE_TICKS = 3000;
const RETHINK_TICKS = 300;
/** An enemy that is attacking a large friendly ship seems this much nearer than it is. */
const RAIDER_NEARNESS = 0.25;
/** A target farther than this is closed on with the afterburner. */
const BURN_BEYOND = 50_000;
const FIRE_WITHIN = 26_000;
/** Cosines of the angle off the nose. */
const ON_TARGET = 0.996;
const AHEAD = 0.9;
/** Steering trails a moving point by about this many moves. */
const STEERING_LAG_MOVES = 7;
const TRAILING_GAP = 7000;
const SLOWEST_THROTTLE = 0.5;
/** It breaks off this far from its target's edge, and flies on for `BREAK_TICKS`. */
const BREAK_WITHIN = { fighter: 3000, large: 9000 };
const BREAK_TICKS = 250;
/** A turning fight that lasts this long without a shot is broken off too. */
const CIRCLING_TICKS = 900;
const MISSILE_TICKS = 500;
const COUNTERMEASURE_TICKS = 120;
const GUARD_WITHIN = 25_000;

/** Flies the player's ship as a fair pilot would, through the player's controls alone. */
export class Autopilot {
  private readonly ship: SpaceObject;
  private readonly lookout: Lookout;
  private held: Hands = {};
  private quarry: SpaceObject | null = null;
  private escape: Vec3 | null = null;
  /** When each thing last happened. */
  private readonly last = {
    busy: 0,
    sound: 0,
    rethink: 0,
    broke: 0,
    onTarget: 0,
    missile: 0,
    countermeasure: 0,
  };

  constructor(private readonly space: Space) {
    this.ship = space.player;
    this.lookout = new Lookout(this.ship);
  }

  /** The changes to make to the controls on the next tick. It thinks once a move. */
  inputs(): Input[] {
    const { world, controls } = this.space;
    if (!world.moving) return [];
    const wanted = this.think();
    const actions = Object.keys({ ...this.held, ...wanted }) as Action[];
    this.held = wanted;
    return actions
      .map((action) => ({ action, value: quantizeAxis(Number(wanted[action] ?? 0)) }))
      .filter(({ action, value }) => value !== controls.value(action));
  }

  private think(): Hands {
    const { ship, space } = this;
    if (ship.pod || ship.exploding) return {};
    if (ship.doomed) return { eject: this.since('sound') >= REACTION_TICKS && !this.held.eject };
    this.note('sound');
    const { waypoint } = space.mission;
    const quarry = waypoint ? null : this.chooseQuarry();
    const ward = waypoint || quarry ? undefined : this.ward();
    if (waypoint || quarry || ward) this.note('busy');
    if (waypoint) return { ...this.flyTo(fromTriple(waypoint.position)), ...this.defend() };
    if (quarry) return { ...this.attack(quarry), ...this.choose(quarry), ...this.defend() };
    if (ward && distance(ward.position, ship.position) > GUARD_WITHIN) {
      return { ...this.steer(ward.position), throttle: 1 };
    }
    const ahead = ship.toWorld(vec3(), vec3(0, 0, GUARD_WITHIN));
    const eject = this.since('busy') >= PATIENCE_TICKS && !this.held.eject;
    return { ...this.steer(ahead), throttle: SLOWEST_THROTTLE, eject };
  }

  /** A large friendly ship that is under way. */
  private ward(): SpaceObject | undefined {
    const { ship } = this;
    return ship.world.objects().find((other) => other.large && other.side === ship.side && other.speed > 1);
  }

  private chooseQuarry(): SpaceObject | null {
    const { ship } = this;
    if (this.quarry?.canBeAimedAt && this.since('rethink') < RETHINK_TICKS) return this.quarry;
    this.note('rethink');
    const enemies = ship.world.objects().filter((other) => other.canBeAimedAt && other.isEnemyOf(ship));
    const cost = (enemy: SpaceObject): number => {
      const order = enemy.orders.current;
      const raiding = order instanceof Fight && order.target.large;
      const gap = distance(enemy.position, ship.position) - enemy.radius;
      return gap * (raiding ? RAIDER_NEARNESS : 1) * (enemy === this.quarry ? 0.5 : 1);
    };
    this.quarry = enemies.reduce<SpaceObject | null>((a, b) => (a && cost(a) <= cost(b) ? a : b), null);
    return this.quarry;
  }

  private choose(quarry: SpaceObject): Hands {
    if (this.ship.world.player.target === quarry) return {};
    const key = nearestEnemy(this.ship) === quarry ? 'nearest-enemy' : 'next-enemy';
    return { [key]: !this.held[key] };
  }

  private attack(quarry: SpaceObject): Hands {
    const { ship } = this;
    if (this.escape && this.since('broke') < BREAK_TICKS) return { ...this.steer(this.escape), throttle: 1 };
    const gap = distance(quarry.position, ship.position) - quarry.radius;
    const speed = ship.guns.fastest?.speed ?? 0;
    const lead = leadPoint(vec3(), ship.position, speed, quarry.position, quarry.velocity);
    const aim = facing(ship, lead);
    const ahead = aim > AHEAD;
    if (ahead) this.note('onTarget');
    const tooClose = ahead && gap < BREAK_WITHIN[quarry.large ? 'large' : 'fighter'];
    if (tooClose || Math.min(this.since('onTarget'), this.since('broke')) > CIRCLING_TICKS)
      this.breakOff(quarry);
    const trailing = clamp((quarry.speed / ship.cruiseSpeed) * (gap / TRAILING_GAP), SLOWEST_THROTTLE, 1);
    return {
      ...this.steer(addScaled(lead, lead, quarry.velocity, STEERING_LAG_MOVES)),
      throttle: ahead && gap < FIRE_WITHIN ? trailing : 1,
      afterburner: ahead && gap > BURN_BEYOND && ship.fuel > ship.fullFuel / 2,
      fire: aim > ON_TARGET && gap < Math.min(FIRE_WITHIN, ship.guns.range),
      'launch-missile': aim > ON_TARGET && this.launches(gap),
    };
  }

  /** Climbs past a fighter, or back and away from a large hull. */
  private breakOff(quarry: SpaceObject): void {
    const { ship } = this;
    const way = rotate(
      vec3(),
      ship.orientation,
      vec3(0, -BURN_BEYOND, quarry.large ? -BURN_BEYOND : BURN_BEYOND),
    );
    this.escape = add(way, way, ship.position);
    this.note('broke');
  }

  private launches(gap: number): boolean {
    const weapons = this.ship.world.player.cockpit?.weapons;
    const ready = weapons?.seeking ? weapons.lock.locked : gap < FIRE_WITHIN / 2;
    return ready && this.ship.racks.some(({ count }) => count > 0) && this.every('missile', MISSILE_TICKS);
  }

  private defend(): Hands {
    const { homedOnAt, world } = this.ship;
    const hunted = homedOnAt >= 0 && world.tick - homedOnAt <= TICKS_PER_MOVE;
    return { countermeasure: hunted && this.every('countermeasure', COUNTERMEASURE_TICKS) };
  }

  private flyTo(place: Vec3): Hands {
    const { ship } = this;
    return { ...this.steer(place), throttle: 1, afterburner: ship.fuel > 0 && facing(ship, place) > AHEAD };
  }

  /** Borrows the computer pilots' steering, which sets the ship's stick, and then puts the stick back. */
  private steer(point: Vec3): Hands {
    const { stick } = this.ship;
    const before = copy(vec3(), stick);
    this.lookout.steer(point);
    const hands = { pitch: stick.x, yaw: stick.y, roll: stick.z };
    copy(stick, before);
    return hands;
  }

  private note(what: keyof Autopilot['last']): void {
    this.last[what] = this.space.world.tick;
  }

  private since(what: keyof Autopilot['last']): number {
    return this.space.world.tick - this.last[what];
  }

  /** True at most once in `ticks`. */
  private every(what: keyof Autopilot['last'], ticks: number): boolean {
    const due = this.since(what) >= ticks;
    if (due) this.note(what);
    return due;
  }
}

import { leadPoint } from '../combat/aiming.ts';
import { Lock } from '../combat/lock.ts';
import type { Rack } from '../combat/racks.ts';
import { noseOf } from '../math/matrix.ts';
import { add, addScaled, copy, distance, dot, set, subtract, type Vec3, vec3 } from '../math/vector.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { MissileType } from '../world/types.ts';

/** Beyond this a fighter has too long to move for a shot to be worth its energy. */
const FIRING_RANGE = 24_000;
/** How far a pilot misjudges the target's place, in radians for each radius of `fireSpread`. */
const MISJUDGEMENT = 0.016;
/** Steering trails a moving point by about this many moves, so a pilot leads by as much again. */
const STEERING_LAG_MOVES = 7;
/** A departure: a pilot's guns swivel this far, in radians, as the player's do, or no turning ship would be hit. */
const SWIVEL = 0.07;
/** A friend holds fire while the player is this near the line of fire: a share of the range, and more. */
const SAFETY_SHARE = 0.1;
const SAFETY_MARGIN = 500;
/** A lock that has waited out its time ends in a launch this often, in percent. */
const LAUNCH_PERCENT = 60;
const NEAREST_LAUNCH = 6000;

const offset = vec3();
const nose = vec3();

/** The part of a computer pilot that aims, fires and answers missiles, by the pilot's table. */
export class Gunner {
  /** Where the shots should go. */
  private readonly lead = vec3();
  /** The target's velocity and the error in its place, as the pilot last judged them. */
  private readonly judgedVelocity = vec3();
  private readonly error = vec3();
  private readonly lock: Lock;
  /** To the target's edge. */
  private gap = 0;
  private judgeAt = 0;
  private burstAt = 0;
  private missileAt: number;
  private countermeasureAt = 0;

  constructor(private readonly ship: SpaceObject) {
    this.lock = new Lock(ship);
    this.missileAt = this.after(ship.pilot.missileWait);
  }

  /** Works out the lead, and writes into `out` the point to steer at for the nose to rest on it. */
  aim(out: Vec3, target: SpaceObject): void {
    const { ship, lead, error } = this;
    const { random, pilot, world } = ship;
    this.gap = distance(ship.position, target.position) - target.radius;
    if (world.tick >= this.judgeAt) {
      this.judgeAt = world.tick + pilot.aimInterval;
      copy(this.judgedVelocity, target.velocity);
      const reach = MISJUDGEMENT * pilot.fireSpread * Math.min(this.gap, FIRING_RANGE);
      set(error, random.spread(reach), random.spread(reach), random.spread(reach));
    }
    const gun = ship.guns.fastest;
    if (gun) leadPoint(lead, ship.position, gun.speed, target.position, this.judgedVelocity);
    else copy(lead, target.position);
    add(lead, lead, error);
    addScaled(
      out,
      lead,
      subtract(offset, this.judgedVelocity, ship.velocity),
      STEERING_LAG_MOVES + ship.stride - 1,
    );
  }

  /** After `aim`. Fires a burst if the nose is on the lead, and a missile if one has locked. */
  fire(target: SpaceObject): void {
    const { ship } = this;
    const { pilot, world, guns } = ship;
    if (ship.cloaked) return;
    this.launch(target);
    const inRange = this.gap <= Math.min(FIRING_RANGE, guns.range);
    // A pilot who acts only on every few moves steers that much more roughly, and is allowed for it.
    const linedUp = inRange && this.isOnLine(this.lead, target.radius, SWIVEL * ship.stride);
    if (!linedUp) return;
    guns.convergeOn = this.lead;
    if (world.tick < this.burstAt || this.endangersPlayer()) return;
    guns.fireFor(pilot.burst);
    this.burstAt = world.tick + pilot.burst + pilot.pause;
  }

  /** Drops countermeasures while a missile homes on the ship. Returns whether one does. */
  defend(): boolean {
    const { ship } = this;
    const { world, pilot } = ship;
    const hunted = ship.isNews(ship.homedOnAt);
    if (!hunted) this.countermeasureAt = world.tick + pilot.countermeasureWait[0];
    else if (world.tick >= this.countermeasureAt) {
      world.missiles.countermeasures.drop(ship);
      this.countermeasureAt = this.after(pilot.countermeasureWait);
    }
    return hunted;
  }

  private launch(target: SpaceObject): void {
    const { ship, lock } = this;
    const { world } = ship;
    const rack = world.tick < this.missileAt ? null : this.rackFor(target);
    if (!rack) return;
    lock.track(target, rack.missileType);
    if (target.isPlayer && lock.progress > 0) world.player.lockedOnAt = world.tick;
    if (!lock.locked || this.gap < NEAREST_LAUNCH) return;
    if (ship.random.below(100) < LAUNCH_PERCENT) world.missiles.launch(ship, rack, target);
    this.missileAt = this.after(ship.pilot.missileWait);
    lock.drop();
  }

  /** Jack Hammers are kept for large hulls, and go first against them. */
  private rackFor(target: SpaceObject): Rack | null {
    let chosen: Rack | null = null;
    for (const rack of this.ship.racks) {
      if (rack.count === 0) continue;
      if (rack.missileType !== MissileType.jackHammer) chosen ??= rack;
      else if (target.large) return rack;
    }
    return chosen;
  }

  private endangersPlayer(): boolean {
    const { ship } = this;
    const player = ship.world.player.ship;
    if (!player || player.side !== ship.side || distance(player.position, ship.position) > 2 * FIRING_RANGE)
      return false;
    return this.isOnLine(player.position, player.radius + SAFETY_MARGIN, SAFETY_SHARE);
  }

  /** Whether a point is ahead, and within `width` of the line along the nose, which widens by `flare`. */
  private isOnLine(point: Vec3, width: number, flare: number): boolean {
    const { ship } = this;
    const along = dot(subtract(offset, point, ship.position), noseOf(nose, ship.orientation));
    const allowed = width + flare * along;
    return along > 0 && dot(offset, offset) - along * along <= allowed * allowed;
  }

  private after(wait: readonly [number, number]): number {
    return this.ship.world.tick + this.ship.random.between(wait[0], wait[1]);
  }
}

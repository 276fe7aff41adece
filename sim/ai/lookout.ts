import { isSolid } from '../combat/sweep.ts';
import { nearestOnHull } from '../flight/hull-tests.ts';
import { steerAt, swerveToward } from '../flight/steering.ts';
import { rightOf } from '../math/matrix.ts';
import { clamp } from '../math/scalar.ts';
import { addScaled, distance, dot, length, normalize, subtract, type Vec3, vec3 } from '../math/vector.ts';
import type { SpaceObject } from '../world/space-object.ts';

/** Pilots look about in turn, so that a crowd's searches are spread over the moves. */
const MOVES_BETWEEN_LOOKS = 2;
/** A pilot looks as far ahead as it takes to turn through this many radians. */
const TURN_AHEAD = 2.5;
const LOOK_AHEAD_MOVES = [24, 160] as const;
/** The room to leave beyond both radii. */
const MARGIN = 1200;
/** How many times the needed berth a dodge aims for. */
const WIDE_BERTH = 2.5;

const offset = vec3();
const closing = vec3();
const miss = vec3();
const ahead = vec3();
const detour = vec3();

/** Watches what a ship is on course to hit, and steers round it. */
export class Lookout {
  private hazard: SpaceObject | null = null;

  constructor(private readonly ship: SpaceObject) {}

  /** As `steerAt`, unless something is in the way. Returns whether it is dodging. */
  steer(point: Vec3, limit = 1, ease = 0): boolean {
    const dodging = this.dodge(point);
    if (!dodging) steerAt(this.ship, point, limit, ease);
    return dodging;
  }

  /** Takes the stick if the ship, bound for `goal`, is about to hit something. */
  dodge(goal: Vec3): boolean {
    const { ship } = this;
    if (ship.isDue(MOVES_BETWEEN_LOOKS)) this.look(goal);
    const { hazard } = this;
    if (hazard === null || hazard.gone) return false;
    addScaled(detour, hazard.position, hazard.velocity, this.nearestApproach(hazard));
    addScaled(detour, detour, this.clearOf(hazard), WIDE_BERTH * this.berth(hazard));
    swerveToward(ship, detour);
    return true;
  }

  /** The direction that widens the miss with another object. Two pilots who both take it part. */
  clearOf(other: SpaceObject): Vec3 {
    this.nearestApproach(other);
    if (length(miss) < 1) rightOf(miss, this.ship.orientation);
    return normalize(miss, miss);
  }

  private look(goal: Vec3): void {
    const { ship } = this;
    const { grid, slots } = ship.world;
    const horizon = clamp(TURN_AHEAD / (ship.stats.pitchRate || 1), LOOK_AHEAD_MOVES[0], LOOK_AHEAD_MOVES[1]);
    const reach = (ship.speed * horizon) / 2 + ship.radius + MARGIN;
    const count = grid.search(addScaled(ahead, ship.position, ship.velocity, horizon / 2), reach);
    let soonest = horizon;
    this.hazard = null;
    for (let index = 0; index < count; index++) {
      const other = slots[grid.found[index]];
      if (other === null || other === ship || !this.mustAvoid(other)) continue;
      const moves = this.nearestApproach(other);
      const berth = this.berth(other);
      if (moves <= 0 || length(miss) >= berth) continue;
      const movesToContact = Math.max(0, moves - berth / length(closing));
      if (movesToContact >= soonest) continue;
      // A goal inside a large hull's sphere can be reached only by minding the faces themselves.
      const bound = other.large && distance(goal, other.position) < berth;
      if (bound && !nearestOnHull(detour, other, ahead, reach)) continue;
      soonest = movesToContact;
      this.hazard = other;
    }
  }

  /** A large ship holds its course for anything small. */
  private mustAvoid(other: SpaceObject): boolean {
    const { ship } = this;
    return isSolid(other) && (other.large || !ship.large) && other !== ship.passesThrough;
  }

  private berth(other: SpaceObject): number {
    return this.ship.radius + other.radius + MARGIN;
  }

  /** In how many moves the two are nearest. It leaves in `miss` the way from the other to the ship then. */
  private nearestApproach(other: SpaceObject): number {
    const { ship } = this;
    subtract(offset, ship.position, other.position);
    subtract(closing, ship.velocity, other.velocity);
    const square = dot(closing, closing);
    const moves = square > 0 ? Math.max(0, -dot(offset, closing) / square) : 0;
    addScaled(miss, offset, closing, moves);
    return moves;
  }
}

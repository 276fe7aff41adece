import { rotate } from '../math/matrix.ts';
import { add, addScaled, toTriple, type Vec3, vec3 } from '../math/vector.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { Missile } from './missile.ts';

const LIFE_TICKS = 1000;
const VELOCITY_SHARE = 0.25;
/** Down and back from the ship, per move. */
const TOSS = vec3(0, 20, -20);
/** Added to a missile's chance of being drawn away, in percent. */
const PLAYERS_BONUS = 30;
const ACES_BONUS = 50;
/** An ace is a pilot who waits no longer than this between countermeasures. */
const ACES_WAIT_TICKS = 50;

export interface Decoy {
  readonly id: number;
  readonly position: Vec3;
  readonly velocity: Vec3;
  readonly endsAt: number;
  spent: boolean;
}

export class Countermeasures {
  readonly drifting: Decoy[] = [];
  private dropped = 0;

  constructor(private readonly missiles: readonly Missile[]) {}

  /** Drops one, which draws away one homing missile at most. Returns false if the ship has none left. */
  drop(ship: SpaceObject): boolean {
    if (ship.countermeasures <= 0) return false;
    ship.countermeasures--;
    const { world } = ship;
    const position = ship.toWorld(vec3(), vec3(0, 0, -ship.radius));
    const velocity = rotate(vec3(), ship.orientation, TOSS);
    addScaled(velocity, velocity, ship.velocity, VELOCITY_SHARE);
    const decoy = { id: ++this.dropped, position, velocity, endsAt: world.tick + LIFE_TICKS, spent: false };
    this.drifting.push(decoy);

    const bonus = ship.isPlayer
      ? PLAYERS_BONUS
      : ship.pilot.countermeasureWait[0] <= ACES_WAIT_TICKS
        ? ACES_BONUS
        : 0;
    const lured = this.missiles.find(
      (missile) =>
        missile.target === ship &&
        !missile.decoy &&
        ship.random.below(100) < missile.stats.decoyPercent + bonus,
    );
    if (lured) lured.decoy = decoy;
    if (world.isWatched(position)) {
      world.emit({ event: 'countermeasure', object: ship.slot, position: toTriple(position) });
    }
    return true;
  }

  move(tick: number): void {
    let kept = 0;
    for (const decoy of this.drifting) {
      decoy.spent ||= tick >= decoy.endsAt;
      if (decoy.spent) continue;
      add(decoy.position, decoy.position, decoy.velocity);
      this.drifting[kept++] = decoy;
    }
    this.drifting.length = kept;
  }
}

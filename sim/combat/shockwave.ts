import { distance, toTriple } from '../math/vector.ts';
import { Disrupted } from '../orders/disrupted.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { MissileType } from '../world/types.ts';
import type { Missile } from './missile.ts';

const FULL_RADIUS = 25_000;
const SPREAD_TICKS = 500;

/** An Imp's wave empties the shields that it passes, and a Havoc's leaves ships tumbling. Both spare their own side. */
export class Shockwave {
  private readonly beganAt: number;
  private readonly passed = new Set<SpaceObject>();

  constructor(private readonly missile: Missile) {
    const { type, position, owner } = missile;
    this.beganAt = owner.world.tick;
    owner.world.emit({
      event: 'shockwave',
      type,
      position: toTriple(position),
      radius: FULL_RADIUS,
      ticks: SPREAD_TICKS,
    });
  }

  get spent(): boolean {
    return this.missile.owner.world.tick - this.beganAt >= SPREAD_TICKS;
  }

  spread(): void {
    const { type, position, owner } = this.missile;
    const { grid, slots, tick } = owner.world;
    const radius = (FULL_RADIUS * (tick - this.beganAt)) / SPREAD_TICKS;
    const count = grid.search(position, radius);
    for (let index = 0; index < count; index++) {
      const ship = slots[grid.found[index]];
      if (!ship?.active || ship.large || !ship.isEnemyOf(owner) || this.passed.has(ship)) continue;
      if (distance(ship.position, position) > radius) continue;
      this.passed.add(ship);
      if (type === MissileType.imp) ship.shields.fill(0);
      else if (!ship.unpowered) ship.orders.push(new Disrupted(ship));
    }
  }
}

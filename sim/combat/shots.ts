import { add, copy, scale, toTriple, type Vec3, vec3 } from '../math/vector.ts';
import type { Battery } from '../world/design.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { World } from '../world/world.ts';
import { strike } from './damage.ts';
import { struckAt, sweep } from './sweep.ts';

export interface Shot {
  readonly position: Vec3;
  /** Per move. */
  readonly velocity: Vec3;
  battery: Battery;
  owner: SpaceObject;
  endsAt: number;
}

/** The shots in flight. Spent records are used again, so firing allocates nothing once a fight is warm. */
export class Shots {
  /** The first `count` are in flight. */
  readonly pool: Shot[] = [];
  count = 0;
  /** By everyone, since the mission began. */
  fired = 0;

  constructor(private readonly world: World) {}

  fire(owner: SpaceObject, battery: Battery, from: Vec3, direction: Vec3): void {
    const { world, pool } = this;
    if (this.count === pool.length)
      pool.push({ position: vec3(), velocity: vec3(), battery, owner, endsAt: 0 });
    const shot = pool[this.count++];
    copy(shot.position, from);
    scale(shot.velocity, direction, battery.stats.speed);
    shot.battery = battery;
    shot.owner = owner;
    shot.endsAt = world.tick + battery.stats.lifeTicks;
    this.fired++;
    if (!world.isWatched(from)) return;
    world.emit({
      event: 'shot',
      object: owner.slot,
      gunType: battery.type,
      side: owner.side,
      position: toTriple(from),
      direction: toTriple(direction),
    });
  }

  move(): void {
    const { pool } = this;
    for (let index = 0; index < this.count; ) {
      const shot = pool[index];
      if (this.fly(shot)) index++;
      else {
        pool[index] = pool[--this.count];
        pool[this.count] = shot;
      }
    }
  }

  /** Returns whether the shot flies on. */
  private fly(shot: Shot): boolean {
    if (this.world.tick >= shot.endsAt) return false;
    const struck = sweep(this.world, shot.position, shot.velocity, shot.owner);
    if (struck) strike(struck, struckAt, shot.battery.stats, 'shot', shot.owner);
    else add(shot.position, shot.position, shot.velocity);
    return struck === null;
  }
}

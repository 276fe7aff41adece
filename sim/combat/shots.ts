import type { Hasher } from '../math/hash.ts';
import { add, copy, scale, set, toTriple, type Vec3, vec3 } from '../math/vector.ts';
import type { Battery } from '../world/design.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { Side } from '../world/types.ts';
import type { World } from '../world/world.ts';
import { strike } from './damage.ts';
import { struckAt, sweep } from './sweep.ts';

// A shot's row: its position, its velocity per move, and the tick on which it ends.
const POSITION = 0;
const VELOCITY = 3;
const ENDS_AT = 6;
const ROW = 7;

export interface ShotSighting {
  position: Vec3;
  velocity: Vec3;
  gunType: number;
  side: Side;
}

const position = vec3();
const velocity = vec3();

/** The shots in flight. There are thousands in a large fight, so they are rows of one table. */
export class Shots {
  /** By everyone, since the mission began. */
  fired = 0;
  private rows = new Float64Array(256 * ROW);
  private readonly owners: SpaceObject[] = [];
  private readonly batteries: Battery[] = [];

  constructor(private readonly world: World) {}

  get count(): number {
    return this.owners.length;
  }

  fire(owner: SpaceObject, battery: Battery, from: Vec3, direction: Vec3): void {
    const { world } = this;
    const row = this.count * ROW;
    if (row === this.rows.length) {
      const larger = new Float64Array(2 * row);
      larger.set(this.rows);
      this.rows = larger;
    }
    this.write(row + POSITION, from);
    this.write(row + VELOCITY, scale(velocity, direction, battery.stats.speed));
    this.rows[row + ENDS_AT] = world.tick + battery.stats.lifeTicks;
    this.owners.push(owner);
    this.batteries.push(battery);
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
    for (let index = 0; index < this.count; ) {
      if (this.fly(index)) index++;
      else this.remove(index);
    }
  }

  hashInto(hasher: Hasher): void {
    hasher.number(this.fired).numbers(this.rows.subarray(0, this.count * ROW));
  }

  /** Copies out the shots whose positions pass a test. */
  where(wanted: (position: Vec3) => boolean): ShotSighting[] {
    const sightings: ShotSighting[] = [];
    for (let index = 0; index < this.count; index++) {
      this.read(index);
      if (!wanted(position)) continue;
      sightings.push({
        position: copy(vec3(), position),
        velocity: copy(vec3(), velocity),
        gunType: this.batteries[index].type,
        side: this.owners[index].side,
      });
    }
    return sightings;
  }

  /** Returns whether the shot flies on. */
  private fly(index: number): boolean {
    if (this.world.tick >= this.rows[index * ROW + ENDS_AT]) return false;
    this.read(index);
    const owner = this.owners[index];
    const struck = sweep(this.world, position, velocity, owner);
    if (struck) strike(struck, struckAt, this.batteries[index].stats, 'shot', owner);
    else this.write(index * ROW + POSITION, add(position, position, velocity));
    return struck === null;
  }

  /** The last shot takes its place. */
  private remove(index: number): void {
    const { rows, owners, batteries } = this;
    const last = this.count - 1;
    rows.copyWithin(index * ROW, last * ROW, (last + 1) * ROW);
    owners[index] = owners[last];
    batteries[index] = batteries[last];
    owners.pop();
    batteries.pop();
  }

  private read(index: number): void {
    const { rows } = this;
    const row = index * ROW;
    set(position, rows[row + POSITION], rows[row + POSITION + 1], rows[row + POSITION + 2]);
    set(velocity, rows[row + VELOCITY], rows[row + VELOCITY + 1], rows[row + VELOCITY + 2]);
  }

  private write(at: number, { x, y, z }: Vec3): void {
    this.rows[at] = x;
    this.rows[at + 1] = y;
    this.rows[at + 2] = z;
  }
}

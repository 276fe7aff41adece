import type { Vec3 } from '../math/vector.ts';
import { speedOf } from './body.ts';
import type { SpaceObject } from './space-object.ts';
import { MAX_OBJECTS } from './types.ts';

const CELL_SIZE = 16384;
/** Anything that reaches farther would fill too many cells, so it is compared with everything instead. */
const GIANT_REACH = 2 * CELL_SIZE;
const BUCKETS_PER_OBJECT = 8;
const END = -1;
/** The reach of a slot that holds nothing. */
const EMPTY = -1;

/** By slot, the X, Y, Z and reach of the sphere round each object's last move. It fills `old` if that fits. */
export function measureSpheres(objects: readonly (SpaceObject | null)[], old: Float64Array): Float64Array {
  const spheres = old.length === 4 * objects.length ? old : new Float64Array(4 * objects.length);
  for (let slot = 0; slot < objects.length; slot++) {
    const object = objects[slot];
    if (!object?.body.radius || object.status.disabled) {
      spheres[4 * slot + 3] = EMPTY;
      continue;
    }
    const { body } = object;
    const { position, velocity } = body;
    spheres[4 * slot] = position.x - velocity.x / 2;
    spheres[4 * slot + 1] = position.y - velocity.y / 2;
    spheres[4 * slot + 2] = position.z - velocity.z / 2;
    spheres[4 * slot + 3] = body.radius + speedOf(body) / 2;
  }
  return spheres;
}

/**
 * The broad phase: a hashed grid of the spheres that hold each object's last move, built afresh after
 * every move. A search allocates nothing, and reads no object until its sphere is known to be near.
 */
export class Grid {
  /** The slots that the last search found. */
  readonly found = new Int32Array(MAX_OBJECTS);
  private spheres: Float64Array = new Float64Array(0);
  /** By slot: the last search that found it, since a sphere may lie in several cells. */
  private readonly seenBy = new Float64Array(MAX_OBJECTS);
  private readonly giants = new Int32Array(MAX_OBJECTS);
  private giantCount = 0;
  private buckets = new Int32Array(1).fill(END);
  /** Pairs of a slot and the next link in its bucket. */
  private links = new Int32Array(2048);
  private linksUsed = 0;
  /** X, Y, Z and reach of the search. V8 would box them on the heap if they were passed as arguments. */
  private readonly sought = new Float64Array(4);
  private searches = 0;
  private foundCount = 0;

  /** Fills the grid afresh from what `measureSpheres` gave. */
  build(spheres: Float64Array): void {
    const count = spheres.length / 4;
    let size = 1;
    while (size < count * BUCKETS_PER_OBJECT) size *= 2;
    if (size !== this.buckets.length) this.buckets = new Int32Array(size);
    this.buckets.fill(END);
    this.spheres = spheres;
    this.linksUsed = 0;
    this.giantCount = 0;
    for (let slot = 0; slot < count; slot++) if (spheres[4 * slot + 3] !== EMPTY) this.insert(slot);
  }

  private insert(slot: number): void {
    const { spheres } = this;
    const x = spheres[4 * slot];
    const y = spheres[4 * slot + 1];
    const z = spheres[4 * slot + 2];
    const reach = spheres[4 * slot + 3];
    if (reach > GIANT_REACH) {
      this.giants[this.giantCount++] = slot;
      return;
    }
    for (let i = cell(x - reach), lastI = cell(x + reach); i <= lastI; i++) {
      for (let j = cell(y - reach), lastJ = cell(y + reach); j <= lastJ; j++) {
        for (let k = cell(z - reach), lastK = cell(z + reach); k <= lastK; k++)
          this.link(this.bucket(i, j, k), slot);
      }
    }
  }

  /** Fills `found` with the objects that came within `reach` of `centre` in the last move, and counts them. */
  search(centre: Vec3, reach: number): number {
    const { sought } = this;
    sought[0] = centre.x;
    sought[1] = centre.y;
    sought[2] = centre.z;
    sought[3] = reach;
    return this.gather();
  }

  /** As `search`, round an object's own sphere. */
  searchAround(slot: number): number {
    for (let index = 0; index < 4; index++) this.sought[index] = this.spheres[4 * slot + index];
    return this.gather();
  }

  private gather(): number {
    const { buckets, links, sought } = this;
    const x = sought[0];
    const y = sought[1];
    const z = sought[2];
    const reach = sought[3];
    this.searches++;
    this.foundCount = 0;
    for (let index = 0; index < this.giantCount; index++) this.consider(this.giants[index]);
    if (reach > GIANT_REACH) {
      for (let at = 0; at < this.linksUsed; at += 2) this.consider(links[at]);
      return this.foundCount;
    }
    for (let i = cell(x - reach), lastI = cell(x + reach); i <= lastI; i++) {
      for (let j = cell(y - reach), lastJ = cell(y + reach); j <= lastJ; j++) {
        for (let k = cell(z - reach), lastK = cell(z + reach); k <= lastK; k++) {
          for (let at = buckets[this.bucket(i, j, k)]; at !== END; at = links[at + 1]) {
            this.consider(links[at]);
          }
        }
      }
    }
    return this.foundCount;
  }

  private consider(slot: number): void {
    const { spheres, sought } = this;
    const x = spheres[4 * slot] - sought[0];
    const y = spheres[4 * slot + 1] - sought[1];
    const z = spheres[4 * slot + 2] - sought[2];
    const both = spheres[4 * slot + 3] + sought[3];
    if (x * x + y * y + z * z > both * both || this.seenBy[slot] === this.searches) return;
    this.seenBy[slot] = this.searches;
    this.found[this.foundCount++] = slot;
  }

  private bucket(i: number, j: number, k: number): number {
    return (
      (Math.imul(i, 73856093) ^ Math.imul(j, 19349663) ^ Math.imul(k, 83492791)) & (this.buckets.length - 1)
    );
  }

  private link(bucket: number, slot: number): void {
    if (this.linksUsed === this.links.length) {
      const larger = new Int32Array(2 * this.links.length);
      larger.set(this.links);
      this.links = larger;
    }
    this.links[this.linksUsed] = slot;
    this.links[this.linksUsed + 1] = this.buckets[bucket];
    this.buckets[bucket] = this.linksUsed;
    this.linksUsed += 2;
  }
}

function cell(coordinate: number): number {
  return Math.floor(coordinate / CELL_SIZE) | 0;
}

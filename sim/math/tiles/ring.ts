import type { MapEnumerator, Tile } from './types.ts';

/**
 * The tiles of square rings, from the centre outward, in the original's order: the top and bottom
 * rows in pairs from the left, then the two sides in pairs from the top. Ring 0 is its own top and
 * bottom, so the centre comes twice.
 */
export class RingMapEnumerator implements MapEnumerator {
  x = 0;
  y = 0;
  ring = 0;
  private centre: Tile = [0, 0];
  private lastRing = -1;
  private index = 0;

  init(centre: Tile, lastRing: number): this {
    this.centre = centre;
    this.lastRing = lastRing;
    this.ring = 0;
    this.index = 0;
    return this;
  }

  next(): boolean {
    if (this.index >= Math.max(2, 8 * this.ring)) {
      this.ring++;
      this.index = 0;
    }
    const { ring, centre } = this;
    if (ring > this.lastRing) return false;
    const pair = this.index >> 1;
    const edge = this.index++ & 1 ? ring : -ring;
    const isRow = pair <= 2 * ring;
    this.x = centre[0] + (isRow ? pair - ring : edge);
    this.y = centre[1] + (isRow ? edge : pair - 3 * ring);
    return true;
  }
}

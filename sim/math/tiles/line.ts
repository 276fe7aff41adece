import type { MapEnumerator, Tile } from './types.ts';

/** The tiles of a straight line, with both its ends. */
export class LineMapEnumerator implements MapEnumerator {
  x = 0;
  y = 0;
  private from: Tile = [0, 0];
  private dx = 0;
  private dy = 0;
  private steps = -1;
  private step = 0;

  init(from: Tile, to: Tile): this {
    this.from = from;
    this.dx = to[0] - from[0];
    this.dy = to[1] - from[1];
    this.steps = Math.max(Math.abs(this.dx), Math.abs(this.dy));
    this.step = 0;
    return this;
  }

  next(): boolean {
    if (this.step > this.steps) return false;
    const share = this.step++ / Math.max(this.steps, 1);
    this.x = this.from[0] + Math.round(this.dx * share);
    this.y = this.from[1] + Math.round(this.dy * share);
    return true;
  }
}

import type { Area, MapEnumerator } from './types.ts';

/** The tiles of a rectangle, row by row. */
export class RectMapEnumerator implements MapEnumerator {
  x = 0;
  y = 0;
  private rect: Area = { x: 0, y: 0, width: 0, height: 0 };
  private index = 0;

  init(rect: Area): this {
    this.rect = rect;
    this.index = 0;
    return this;
  }

  next(): boolean {
    const { x, y, width, height } = this.rect;
    if (width <= 0 || this.index >= width * height) return false;
    this.x = x + (this.index % width);
    this.y = y + Math.floor(this.index / width);
    this.index++;
    return true;
  }
}

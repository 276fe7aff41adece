/** Keeps the names on a map apart, since teams that set out together stand together. */
export class NameStack {
  private readonly taken: { x: number; y: number; width: number }[] = [];

  constructor(private readonly lineHeight: number) {}

  /** The height for a name centred on `x`: `y`, or the first clear line below it. */
  place(x: number, y: number, width: number): number {
    const clash = this.taken.find(
      (other) => Math.abs(other.x - x) < (other.width + width) / 2 && Math.abs(other.y - y) < this.lineHeight,
    );
    // The extra unit keeps rounding from finding the same clash again.
    if (clash) return this.place(x, clash.y + this.lineHeight + 1, width);
    this.taken.push({ x, y, width });
    return y;
  }
}

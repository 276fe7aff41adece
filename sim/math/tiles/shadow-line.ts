/** The slopes of one octant that lie in shadow, as spans that never overlap. */
export class ShadowLine {
  private readonly starts: number[] = [];
  private readonly ends: number[] = [];
  private count = 0;

  clear(): void {
    this.count = 0;
  }

  /** A span is hidden only when a single shadow holds all of it. */
  hides(start: number, end: number): boolean {
    for (let i = 0; i < this.count; i++) {
      if (this.starts[i] <= start && this.ends[i] >= end) return true;
    }
    return false;
  }

  /** Shadows that overlap merge. Those that merely touch stay apart. */
  add(start: number, end: number): void {
    const { starts, ends } = this;
    let mergedStart = start;
    let mergedEnd = end;
    let kept = 0;
    for (let i = 0; i < this.count; i++) {
      if (starts[i] < end && ends[i] > start) {
        mergedStart = Math.min(mergedStart, starts[i]);
        mergedEnd = Math.max(mergedEnd, ends[i]);
      } else {
        starts[kept] = starts[i];
        ends[kept++] = ends[i];
      }
    }
    starts[kept] = mergedStart;
    ends[kept] = mergedEnd;
    this.count = kept + 1;
  }
}

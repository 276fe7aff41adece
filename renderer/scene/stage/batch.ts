import type { Mesh } from 'babylonjs';

const INSTANCE_LENGTH = 16;
const FIRST_CAPACITY = 16;

/**
 * Meshes that are drawn once for each instance added this frame, in one draw call each.
 * A batch that nothing was added to is not drawn, so nothing ever has to be hidden.
 */
export class Batch {
  /** Read it after `add`, which may replace it. */
  data = new Float32Array(FIRST_CAPACITY * INSTANCE_LENGTH);
  count = 0;
  private grown = true;

  constructor(readonly meshes: readonly Mesh[]) {
    this.flush();
  }

  /** Returns where in `data` the new instance's sixteen numbers go. They hold stale values. */
  add(): number {
    const at = this.count++ * INSTANCE_LENGTH;
    if (at === this.data.length) {
      const larger = new Float32Array(at * 2);
      larger.set(this.data);
      this.data = larger;
      this.grown = true;
    }
    return at;
  }

  /** Adds an instance from its leading numbers, for things too few to be worth writing in place. */
  push(...values: number[]): void {
    const at = this.add();
    this.data.fill(0, at, at + INSTANCE_LENGTH).set(values, at);
  }

  /** Hands this frame's instances to the graphics card, and starts the next frame's. */
  flush(): void {
    for (const mesh of this.meshes) {
      if (this.grown) mesh.thinInstanceSetBuffer('matrix', this.data, INSTANCE_LENGTH, false);
      mesh.isVisible = this.count > 0;
      if (this.count === 0) continue;
      mesh.thinInstanceCount = this.count;
      mesh.thinInstanceBufferUpdated('matrix');
    }
    this.grown = false;
    this.count = 0;
  }
}

/** A queue of whole numbers that gives back the one of lowest priority first. */
export class MinHeap {
  size = 0;
  private readonly items: number[] = [];
  private readonly priorities: number[] = [];

  push(item: number, priority: number): void {
    let at = this.size++;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      if (this.priorities[parent] <= priority) break;
      this.put(at, this.items[parent], this.priorities[parent]);
      at = parent;
    }
    this.put(at, item, priority);
  }

  pop(): number {
    const { items, priorities } = this;
    const lowest = items[0];
    const last = --this.size;
    let at = 0;
    for (let child = 1; child < last; child = 2 * at + 1) {
      if (child + 1 < last && priorities[child + 1] < priorities[child]) child++;
      if (priorities[child] >= priorities[last]) break;
      this.put(at, items[child], priorities[child]);
      at = child;
    }
    this.put(at, items[last], priorities[last]);
    return lowest;
  }

  private put(at: number, item: number, priority: number): void {
    this.items[at] = item;
    this.priorities[at] = priority;
  }
}

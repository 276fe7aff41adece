import { contains, tileIndex } from './geometry.ts';
import { MinHeap } from './min-heap.ts';
import { type Area, FACING_STEPS, type MapEnumerator, type Tile, type TileMap } from './types.ts';

const STRAIGHT_COST = 10;
const DIAGONAL_COST = 14;

function travelCost(dx: number, dy: number): number {
  const long = Math.max(Math.abs(dx), Math.abs(dy));
  const short = Math.min(Math.abs(dx), Math.abs(dy));
  return (long - short) * STRAIGHT_COST + short * DIAGONAL_COST;
}

/**
 * The tiles of a shortest path, without its start. It stays inside the area, cuts no corner, and may
 * step from one mouth of a tunnel to the other.
 * Where the goal cannot be reached, it leads to the nearest tile that can.
 */
export class AStarMapEnumerator implements MapEnumerator {
  x = 0;
  y = 0;
  private readonly tunnelExits = new Map<number, Tile>();
  private readonly costs: Int32Array;
  private readonly parents: Int32Array;
  /** Which search last opened or closed each tile, which saves clearing the arrays between searches. */
  private readonly openedIn: Uint32Array;
  private readonly closedIn: Uint32Array;
  private search = 0;
  private readonly open = new MinHeap();
  private readonly reversedPath: number[] = [];
  private goal: Tile = [0, 0];

  constructor(
    private readonly grid: Pick<TileMap, 'isWalkable' | 'tunnels'>,
    private readonly area: Area,
  ) {
    const size = area.width * area.height;
    this.costs = new Int32Array(size);
    this.parents = new Int32Array(size);
    this.openedIn = new Uint32Array(size);
    this.closedIn = new Uint32Array(size);
    for (const { from, to } of grid.tunnels) {
      if (![from, to].every((mouth) => contains(area, ...mouth) && grid.isWalkable(...mouth))) continue;
      this.tunnelExits.set(tileIndex(this.area, ...from), to).set(tileIndex(this.area, ...to), from);
    }
  }

  init(from: Tile, goal: Tile): this {
    this.goal = goal;
    this.reversedPath.length = 0;
    if (!contains(this.area, ...from)) return this;
    const start = tileIndex(this.area, ...from);
    for (let at = this.searchFrom(from); at !== start; at = this.parents[at]) this.reversedPath.push(at);
    return this;
  }

  next(): boolean {
    const index = this.reversedPath.pop();
    if (index === undefined) return false;
    this.x = this.xOf(index);
    this.y = this.yOf(index);
    return true;
  }

  /** The far mouth, if the tile is a tunnel's mouth. */
  tunnelExit(x: number, y: number): Tile | undefined {
    return this.tunnelExits.get(tileIndex(this.area, x, y));
  }

  /** Returns the goal, or the nearest tile to it that the search reached. */
  private searchFrom(from: Tile): number {
    let nearest = tileIndex(this.area, ...from);
    let nearestCost = Number.POSITIVE_INFINITY;
    this.search++;
    this.open.size = 0;
    this.offer(from[0], from[1], nearest, 0);
    while (this.open.size > 0 && nearestCost > 0) {
      const index = this.open.pop();
      if (this.closedIn[index] === this.search) continue;
      this.closedIn[index] = this.search;
      const remaining = travelCost(this.goal[0] - this.xOf(index), this.goal[1] - this.yOf(index));
      if (remaining < nearestCost) {
        nearest = index;
        nearestCost = remaining;
      }
      this.offerNeighbours(index);
    }
    return nearest;
  }

  private offerNeighbours(index: number): void {
    const x = this.xOf(index);
    const y = this.yOf(index);
    for (const step of FACING_STEPS) {
      const toX = x + step[0];
      const toY = y + step[1];
      if (!contains(this.area, toX, toY) || this.closedIn[tileIndex(this.area, toX, toY)] === this.search)
        continue;
      if (!this.grid.isWalkable(toX, toY)) continue;
      const isDiagonal = toX !== x && toY !== y;
      if (isDiagonal && !(this.grid.isWalkable(toX, y) && this.grid.isWalkable(x, toY))) continue;
      this.offer(toX, toY, index, this.costs[index] + (isDiagonal ? DIAGONAL_COST : STRAIGHT_COST));
    }
    const exit = this.tunnelExit(x, y);
    if (exit) this.offer(exit[0], exit[1], index, this.costs[index] + travelCost(exit[0] - x, exit[1] - y));
  }

  private offer(x: number, y: number, parent: number, cost: number): void {
    const index = tileIndex(this.area, x, y);
    if (this.openedIn[index] === this.search && this.costs[index] <= cost) return;
    this.openedIn[index] = this.search;
    this.costs[index] = cost;
    this.parents[index] = parent;
    const remaining = travelCost(this.goal[0] - x, this.goal[1] - y);
    // The fraction breaks ties toward the goal, or open ground would be searched in a wide band.
    this.open.push(index, cost + remaining + remaining / (remaining + 1));
  }

  private xOf(index: number): number {
    return this.area.x + (index % this.area.width);
  }

  private yOf(index: number): number {
    return this.area.y + Math.floor(index / this.area.width);
  }
}

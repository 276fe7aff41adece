import type { Hasher } from '../../math/hash.ts';
import { TICKS_PER_SECOND } from '../../math/time.ts';
import { atan2 } from '../../math/trig.ts';
import { distance, isSameTile } from '../enumerators/geometry.ts';
import type { Tile } from '../types.ts';
import type { Body, House } from './house.ts';
import type { Routes } from './routes.ts';
import type { MemberPlan } from './sortie.ts';
import type { UnitKind } from './types.ts';

/** Speed is in tiles a second, and sight in tiles. */
const KINDS: Readonly<Record<UnitKind, { speed: number; sight: number; health: number }>> = {
  trooper: { speed: 0.8, sight: 5, health: 20 },
  rover: { speed: 1.5, sight: 7, health: 60 },
  crawler: { speed: 1, sight: 8, health: 40 },
};

/** One member of a team. It goes where it is sent, and the armoury fires at its `target`. */
export class Unit implements Body {
  readonly kind: UnitKind;
  readonly sight: number;
  readonly fullHealth: number;
  readonly region: number;
  health: number;
  x: number;
  y: number;
  heading = 0;
  target: Body | null = null;
  /** Only those in formation count toward their team's centre. */
  inFormation = false;
  /** Whether the player's side has seen it. */
  seen: boolean;
  /** The mouth that it is making for, while it is in a tunnel. */
  tunnelExit: Tile | null = null;
  private readonly tilesPerTick: number;
  /** The tile whose middle it stands on or is stepping to. The path goes on from there. */
  private step: Tile;
  private reversedPath: Tile[] = [];
  private goal: Tile;

  constructor(
    readonly id: number,
    readonly plan: MemberPlan,
    readonly house: House,
    public tile: Tile,
    private readonly routes: Routes,
  ) {
    const usual = KINDS[plan.kind];
    this.kind = plan.kind;
    this.sight = plan.sight ?? usual.sight;
    this.tilesPerTick = (plan.speed ?? usual.speed) / TICKS_PER_SECOND;
    this.health = this.fullHealth = plan.health ?? usual.health;
    this.seen = house.side === 'friend';
    this.region = routes.regionOf(...tile);
    this.step = this.goal = tile;
    this.x = tile[0] + 0.5;
    this.y = tile[1] + 0.5;
  }

  get isExposed(): boolean {
    return this.health > 0 && this.tunnelExit === null;
  }

  get isMoving(): boolean {
    return this.reversedPath.length > 0 || this.x !== this.step[0] + 0.5 || this.y !== this.step[1] + 0.5;
  }

  /** Sets off for the goal, or as near to it as it can get. Sending it there again costs nothing. */
  goTo(goal: Tile): void {
    if (isSameTile(goal, this.goal)) return;
    this.goal = goal;
    this.reversedPath = this.routes.path(this.step, goal, this.region).reverse();
  }

  /** It still finishes the step that it has begun. */
  halt(): void {
    this.goal = this.step;
    this.reversedPath.length = 0;
  }

  travel(ticks: number): void {
    for (let reach = this.tilesPerTick * ticks; reach > 0; ) {
      const dx = this.step[0] + 0.5 - this.x;
      const dy = this.step[1] + 0.5 - this.y;
      const left = distance(dx, dy);
      if (left > reach) {
        this.x += (dx * reach) / left;
        this.y += (dy * reach) / left;
        break;
      }
      reach -= left;
      if (!this.takeNextStep()) break;
    }
    const x = Math.floor(this.x);
    const y = Math.floor(this.y);
    if (x !== this.tile[0] || y !== this.tile[1]) this.tile = [x, y];
  }

  face([x, y]: Tile): void {
    if (x !== this.tile[0] || y !== this.tile[1]) this.heading = atan2(x - this.tile[0], y - this.tile[1]);
  }

  private takeNextStep(): boolean {
    const [x, y] = this.step;
    this.x = x + 0.5;
    this.y = y + 0.5;
    this.tunnelExit = null;
    const next = this.reversedPath.pop();
    if (!next) return false;
    // Only a tunnel joins tiles that are not neighbours.
    if (Math.abs(next[0] - x) > 1 || Math.abs(next[1] - y) > 1) this.tunnelExit = next;
    this.heading = atan2(next[0] - x, next[1] - y);
    this.step = next;
    return true;
  }

  hashInto(hasher: Hasher): void {
    hasher.numbers([
      this.x,
      this.y,
      this.heading,
      this.health,
      this.target?.id ?? -1,
      ...this.step,
      ...this.goal,
    ]);
    hasher.flag(this.inFormation).flag(this.seen).flag(this.isExposed).numbers(this.reversedPath.flat());
  }
}

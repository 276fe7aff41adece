import type { Controls } from '../../controls.ts';
import { controlValue, wasMoved, wasPressed } from '../../controls.ts';
import type { Hasher } from '../../math/hash.ts';
import { cos, sin } from '../../math/trig.ts';
import { facingOf, isSameTile, tileDistance } from '../enumerators/geometry.ts';
import { FACING_STEPS } from '../enumerators/types.ts';
import { type Tile, wrappedDelta } from '../types.ts';
import type { Stance } from './kit.ts';
import type { AimSnapshot } from './snapshot.ts';

const STICK_THRESHOLD = 0.3;
const FIRST_REPEAT_TICKS = 25;
const REPEAT_TICKS = 8;
const OPENING_REACH_TILES = 3;

/** The cursor that the player moves over the tiles that a script has offered, while time waits. */
export class Picker {
  cursor: Tile;
  readonly hostiles: Tile[];
  private readonly origin: Tile;
  private readonly heading: number;
  private readonly reach: number;
  /** How long the stick has been pushed, or null until it has first been centred: it was flying the pod. */
  private pushedTicks: number | null = null;

  constructor(
    { tile, heading }: Stance,
    private readonly tiles: readonly Tile[],
    isHostile: (tile: Tile) => boolean,
  ) {
    this.origin = tile;
    this.heading = heading;
    this.reach = Math.max(...tiles.map((each) => tileDistance(tile, each)));
    this.hostiles = tiles.filter(isHostile).sort((a, b) => tileDistance(tile, a) - tileDistance(tile, b));
    const ahead: Tile = [
      tile[0] + sin(heading) * OPENING_REACH_TILES,
      tile[1] + cos(heading) * OPENING_REACH_TILES,
    ];
    this.cursor =
      this.hostiles[0] ??
      tiles.reduce((best, each) => (tileDistance(each, ahead) < tileDistance(best, ahead) ? each : best));
  }

  steer(controls: Controls): void {
    if (wasMoved(controls, 'aim-x') || wasMoved(controls, 'aim-y')) {
      const [x, y] = this.origin;
      this.moveTo(
        Math.round(wrappedDelta(x, controlValue(controls, 'aim-x'))),
        Math.round(wrappedDelta(y, controlValue(controls, 'aim-y'))),
      );
    }
    if (wasPressed(controls, 'next-weapon') && this.hostiles.length > 0) {
      const at = this.hostiles.findIndex((tile) => isSameTile(tile, this.cursor));
      this.cursor = this.hostiles[(at + 1) % this.hostiles.length];
    }
    // The stick that would move the pod forward or to its right moves the cursor the same way.
    this.push(
      -controlValue(controls, 'pitch'),
      controlValue(controls, 'yaw') + controlValue(controls, 'roll'),
    );
  }

  private push(ahead: number, right: number): void {
    if (Math.max(Math.abs(ahead), Math.abs(right)) < STICK_THRESHOLD) {
      this.pushedTicks = 0;
      return;
    }
    if (this.pushedTicks === null) return;
    const ticks = this.pushedTicks++;
    if (ticks > 0 && (ticks < FIRST_REPEAT_TICKS || ticks % REPEAT_TICKS !== 0)) return;
    // The heading is rounded to an axis, or on a diagonal the keys could reach only every other tile.
    const [east, south] = [sin(this.heading), cos(this.heading)];
    const [forwardX, forwardY] =
      Math.abs(east) > Math.abs(south) ? [Math.sign(east), 0] : [0, Math.sign(south)];
    const [dx, dy] =
      FACING_STEPS[facingOf(ahead * forwardX + right * forwardY, ahead * forwardY - right * forwardX)];
    this.moveTo(this.cursor[0] + dx - this.origin[0], this.cursor[1] + dy - this.origin[1]);
  }

  /** The cursor may cross hidden tiles, though not choose one, so that nothing visible is cut off. */
  private moveTo(dx: number, dy: number): void {
    const tile: Tile = [this.origin[0] + dx, this.origin[1] + dy];
    if (tileDistance(tile, this.origin) <= this.reach) this.cursor = tile;
  }

  snapshot(): AimSnapshot {
    const copy = ([x, y]: Tile): Tile => [x, y];
    return {
      origin: copy(this.origin),
      tiles: this.tiles.map(copy),
      hostiles: this.hostiles.map(copy),
      cursor: copy(this.cursor),
    };
  }

  hashInto(hasher: Hasher): void {
    hasher.numbers(this.cursor).number(this.pushedTicks ?? -1);
  }
}

import type { Controls } from '../../controls.ts';
import { controlValue, wasMoved, wasPressed } from '../../controls.ts';
import { copyTile, facingOf, isSameTile, tileDistance } from '../../math/tiles/geometry.ts';
import { FACING_STEPS } from '../../math/tiles/types.ts';
import { cos, sin } from '../../math/trig.ts';
import { type Tile, wrappedDelta } from '../types.ts';
import type { Picker } from './state.ts';

const STICK_THRESHOLD = 0.3;
const FIRST_REPEAT_TICKS = 25;
const REPEAT_TICKS = 8;
const OPENING_REACH_TILES = 3;

export function createPicker(
  origin: Tile,
  heading: number,
  tiles: Tile[],
  isHostile: (tile: Tile) => boolean,
): Picker {
  const hostiles = tiles.filter(isHostile).sort((a, b) => tileDistance(origin, a) - tileDistance(origin, b));
  const ahead: Tile = [
    origin[0] + sin(heading) * OPENING_REACH_TILES,
    origin[1] + cos(heading) * OPENING_REACH_TILES,
  ];
  const cursor =
    hostiles[0] ??
    tiles.reduce((best, each) => (tileDistance(each, ahead) < tileDistance(best, ahead) ? each : best));
  return {
    origin,
    heading,
    tiles,
    hostiles: hostiles.map(copyTile),
    reach: Math.max(...tiles.map((each) => tileDistance(origin, each))),
    cursor: copyTile(cursor),
    pushedTicks: null,
  };
}

export function steerPicker(picker: Picker, controls: Controls): void {
  const { origin, hostiles } = picker;
  if (wasMoved(controls, 'aim-x') || wasMoved(controls, 'aim-y')) {
    moveCursor(picker, [
      origin[0] + Math.round(wrappedDelta(origin[0], controlValue(controls, 'aim-x'))),
      origin[1] + Math.round(wrappedDelta(origin[1], controlValue(controls, 'aim-y'))),
    ]);
  }
  if (wasPressed(controls, 'next-weapon') && hostiles.length > 0) {
    const at = hostiles.findIndex((tile) => isSameTile(tile, picker.cursor));
    picker.cursor = copyTile(hostiles[(at + 1) % hostiles.length]);
  }
  // The stick that would move the pod forward or to its right moves the cursor the same way.
  pushCursor(
    picker,
    -controlValue(controls, 'pitch'),
    controlValue(controls, 'yaw') + controlValue(controls, 'roll'),
  );
}

function pushCursor(picker: Picker, ahead: number, right: number): void {
  if (Math.max(Math.abs(ahead), Math.abs(right)) < STICK_THRESHOLD) {
    picker.pushedTicks = 0;
    return;
  }
  if (picker.pushedTicks === null) return;
  const ticks = picker.pushedTicks++;
  if (ticks > 0 && (ticks < FIRST_REPEAT_TICKS || ticks % REPEAT_TICKS !== 0)) return;
  // The heading is rounded to an axis, or on a diagonal the keys could reach only every other tile.
  const [east, south] = [sin(picker.heading), cos(picker.heading)];
  const [forwardX, forwardY] =
    Math.abs(east) > Math.abs(south) ? [Math.sign(east), 0] : [0, Math.sign(south)];
  const [dx, dy] =
    FACING_STEPS[facingOf(ahead * forwardX + right * forwardY, ahead * forwardY - right * forwardX)];
  moveCursor(picker, [picker.cursor[0] + dx, picker.cursor[1] + dy]);
}

/** The cursor may cross hidden tiles, though not choose one, so that nothing visible is cut off. */
function moveCursor(picker: Picker, tile: Tile): void {
  if (tileDistance(tile, picker.origin) <= picker.reach) picker.cursor = tile;
}

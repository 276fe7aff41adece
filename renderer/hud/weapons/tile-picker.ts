import type { AimSnapshot } from '../../../sim/surface/armoury/snapshot.ts';
import type { Tile } from '../../../sim/surface/types.ts';
import type { Frame, LoadedFlight } from '../../presenter.ts';
import type { Instrument } from '../instrument.ts';
import type { Layout } from '../layout.ts';
import { type Pen, TextSize } from '../pen.ts';
import { projectGround, tileOutline } from './ground.ts';

const TILE_INSET = 0.05;
/** The pointer takes the tile whose middle is nearest, if that is within this many tiles of it. */
const POINTER_REACH_TILES = 0.8;
const BANNER_WIDTH = 470;
const BANNER_HEIGHT = 46;
const BANNER_TOP = 50;

const has = (tiles: readonly Tile[], [x, y]: Tile): boolean =>
  tiles.some((tile) => tile[0] === x && tile[1] === y);

function tileUnder(
  point: { x: number; y: number },
  { tiles }: AimSnapshot,
  layout: Layout,
  { viewpoint }: Frame,
): Tile | undefined {
  let nearest: Tile | undefined;
  let least = POINTER_REACH_TILES;
  for (const tile of tiles) {
    const { x, y, scale, onScreen } = projectGround(layout, viewpoint, tile[0] + 0.5, tile[1] + 0.5);
    const away = Math.hypot(x - point.x * layout.width, y - point.y * layout.height) / scale;
    if (!onScreen || away >= least) continue;
    nearest = tile;
    least = away;
  }
  return nearest;
}

function drawTiles(pen: Pen, { viewpoint }: Frame, { tiles, hostiles, cursor }: AimSnapshot): void {
  const { palette, layout } = pen;
  const outline = (tile: Tile): number[] => tileOutline(layout, viewpoint, tile, TILE_INSET);
  for (const tile of tiles) {
    const corners = outline(tile);
    pen.shape(corners, palette.faint);
    pen.faded(0.7, () => pen.outline(corners, palette.ink, 1));
  }
  for (const tile of hostiles) pen.outline(outline(tile), palette.hostile, 2.5);
  const colour = has(tiles, cursor) ? palette.goal : palette.neutral;
  const { x, y, scale } = projectGround(layout, viewpoint, cursor[0] + 0.5, cursor[1] + 0.5);
  if (has(tiles, cursor)) pen.faded(0.35, () => pen.shape(outline(cursor), colour));
  pen.brackets(x, y, scale * 0.75, palette.shadow, 4.5);
  pen.brackets(x, y, scale * 0.75, colour, 2.5);
}

function drawBanner(
  pen: Pen,
  flight: LoadedFlight,
  name: string,
  { tiles, hostiles, cursor }: AimSnapshot,
): void {
  const { centreX, top } = pen.layout;
  const y = top + BANNER_TOP;
  const onVisibleTile = has(hostiles, cursor)
    ? 'on target'
    : hostiles.length > 0
      ? 'pick a tile'
      : 'no enemy in sight and in range';
  const title = `${name}: ${has(tiles, cursor) ? onVisibleTile : 'you cannot see that tile'}`;
  const keys = [
    'Steer or point to aim',
    `${flight.keyLabel('use-weapon')} or click fires`,
    `${flight.keyLabel('next-weapon')} next enemy`,
    `${flight.keyLabel('cancel-aim')} cancels`,
  ];
  const centred = { align: 'center', maxWidth: BANNER_WIDTH - 20 } as const;
  pen.panel(centreX - BANNER_WIDTH / 2, y, BANNER_WIDTH, BANNER_HEIGHT, pen.palette.goal);
  pen.text(title, centreX, y + 15, {
    ...centred,
    size: TextSize.figure,
    bold: true,
    colour: pen.palette.bright,
  });
  pen.label(keys.join('  ·  '), centreX, y + 34, centred);
}

/** Shows the tiles that a script offers while time waits, and lets the pointer choose among them. */
export function createTilePicker(flight: LoadedFlight): Instrument {
  let lastPointer: Frame['pointer'] = null;

  const pointAt = ([x, y]: Tile): void => {
    flight.send({ action: 'aim-x', value: x });
    flight.send({ action: 'aim-y', value: y });
  };
  const tap = (action: 'use-weapon' | 'cancel-aim'): void => {
    for (const value of [1, 0]) flight.send({ action, value });
  };

  return {
    draw(pen, frame) {
      const armoury = frame.current.surface?.armoury;
      const { pointer, click } = frame;
      const hasMoved = pointer && lastPointer && (pointer.x !== lastPointer.x || pointer.y !== lastPointer.y);
      const hasClicked = click !== null;
      lastPointer = pointer;
      if (!armoury?.aim) return;
      const { aim, items, selected } = armoury;
      const tile =
        pointer && (hasMoved || hasClicked) ? tileUnder(pointer, aim, pen.layout, frame) : undefined;
      if (tile && (hasClicked || !has([aim.cursor], tile))) pointAt(tile);
      if (hasClicked && click !== 0) tap('cancel-aim');
      else if (hasClicked && tile) tap('use-weapon');
      drawTiles(pen, frame, aim);
      drawBanner(pen, flight, items[selected].name, aim);
    },
  };
}

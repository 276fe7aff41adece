import { clamp, lerp } from '../../../sim/math/scalar.ts';
import { rawAltitude } from '../../../sim/surface/landscape.ts';
import {
  type Area,
  PAD_CENTRE,
  PAD_TILES,
  SEA_LEVEL,
  type Tile,
  type Tunnel,
  WORLD_TILES,
} from '../../../sim/surface/types.ts';

const PIXELS_PER_TILE = 2;
const SIDE = WORLD_TILES * PIXELS_PER_TILE;
const MOON_COLOURS = { shallow: [28, 50, 84], deep: [18, 32, 60], low: [92, 90, 92], high: [170, 162, 150] };
const CLASSIC_COLOURS = {
  shallow: [30, 74, 104],
  deep: [14, 32, 60],
  low: [62, 104, 88],
  high: [196, 186, 170],
};
/** In tiles from the sea's level, where the colours reach `deep` and `high`. */
const SEA_DEPTH = 2;
const LAND_HEIGHT = 5;
/** Red, green, blue and alpha of what covers the land that nobody has seen. */
export const SHROUD = [2, 5, 12, 130];
/** How much a slope of one in one lightens or darkens the land. */
const RELIEF = 1.1;

const reliefByLook = new Map<boolean, OffscreenCanvas>();
const coloursOf = (original: boolean): typeof MOON_COLOURS => (original ? CLASSIC_COLOURS : MOON_COLOURS);

/** The map's colours, for its legend. */
export function terrainSwatches(original: boolean): Record<'land' | 'sea' | 'unseen', string> {
  const { low, shallow } = coloursOf(original);
  const unseen = low.map((value, channel) => lerp(value, SHROUD[channel], SHROUD[3] / 0xff));
  return { land: `rgb(${low})`, sea: `rgb(${shallow})`, unseen: `rgb(${unseen})` };
}

/** The whole moon as a shaded map. It is drawn once. */
function reliefPicture(original: boolean): OffscreenCanvas {
  const drawn = reliefByLook.get(original);
  if (drawn) return drawn;
  const { shallow, deep, low, high } = coloursOf(original);
  const picture = new ImageData(SIDE, SIDE);
  for (let row = 0; row < SIDE; row++) {
    const altitudeAt = (column: number): number =>
      rawAltitude((column + 0.5) / PIXELS_PER_TILE, (row + 0.5) / PIXELS_PER_TILE);
    let before = altitudeAt(-1);
    for (let column = 0; column < SIDE; column++) {
      const altitude = altitudeAt(column);
      const height = SEA_LEVEL - altitude;
      const light = 1 + (before - altitude) * PIXELS_PER_TILE * RELIEF;
      const at = (row * SIDE + column) * 4;
      for (let channel = 0; channel < 3; channel++) {
        picture.data[at + channel] =
          height > 0
            ? lerp(low[channel], high[channel], height / LAND_HEIGHT) * light
            : lerp(shallow[channel], deep[channel], clamp(-height / SEA_DEPTH, 0, 1));
      }
      picture.data[at + 3] = 0xff;
      before = altitude;
    }
  }
  const relief = new OffscreenCanvas(SIDE, SIDE);
  reliefByLook.set(original, relief);
  relief.getContext('2d')?.putImageData(picture, 0, 0);
  return relief;
}

/** A map on a canvas. Its marks are placed by tile, and sized in the canvas's own units. */
export class SearchChart {
  /** `middle`, in tiles, lies at `x`, `y`, and the bearing `up` points up the screen. */
  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly x: number,
    private readonly y: number,
    private readonly middle: Tile,
    private readonly unitsPerTile: number,
    private readonly up = 0,
  ) {}

  /** Shows all of an area within a box, with +Z up. */
  static fitting(context: CanvasRenderingContext2D, area: Area, box: Area): SearchChart {
    const middle: Tile = [area.x + area.width / 2, area.y + area.height / 2];
    const scale = Math.min(box.width / area.width, box.height / area.height);
    return new SearchChart(context, box.x + box.width / 2, box.y + box.height / 2, middle, scale);
  }

  /** Where a place is drawn. */
  place(x: number, z: number): [number, number] {
    const east = (x - this.middle[0]) * this.unitsPerTile;
    const north = (z - this.middle[1]) * this.unitsPerTile;
    const [sin, cos] = [Math.sin(this.up), Math.cos(this.up)];
    return [this.x + east * cos - north * sin, this.y - north * cos - east * sin];
  }

  tile([x, y]: Tile): [number, number] {
    return this.place(x + 0.5, y + 0.5);
  }

  /** Draws in tiles. */
  inTiles(draw: (context: CanvasRenderingContext2D) => void): void {
    const { context } = this;
    context.save();
    context.translate(this.x, this.y);
    context.rotate(-this.up);
    context.scale(this.unitsPerTile, -this.unitsPerTile);
    context.translate(-this.middle[0], -this.middle[1]);
    draw(context);
    context.restore();
  }

  drawTerrain({ x, y, width, height }: Area, original: boolean): void {
    this.inTiles((context) => {
      const pattern = context.createPattern(reliefPicture(original), 'repeat');
      pattern?.setTransform(new DOMMatrix().scale(1 / PIXELS_PER_TILE));
      context.fillStyle = pattern ?? 'black';
      context.fillRect(x, y, width, height);
    });
  }

  /** Of the copy of the pad that is nearest to the chart's middle. */
  padCentre(): Tile {
    const [x, y] = this.middle.map((tiles) => Math.round(tiles / WORLD_TILES) * WORLD_TILES + PAD_CENTRE);
    return [x, y];
  }

  drawPad(colour: string): void {
    const [x, y] = this.padCentre().map((tiles) => tiles - PAD_CENTRE);
    this.inTiles((context) => {
      context.strokeStyle = context.fillStyle = colour;
      context.lineWidth = 1.5 / this.unitsPerTile;
      context.strokeRect(x, y, PAD_TILES, PAD_TILES);
      context.globalAlpha *= 0.45;
      context.fillRect(x, y, PAD_TILES, PAD_TILES);
    });
  }

  drawPath(tiles: readonly Tile[], colour: string, width: number, dashes: number[] = []): void {
    const { context } = this;
    context.beginPath();
    for (const tile of tiles) context.lineTo(...this.tile(tile));
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.setLineDash(dashes);
    context.stroke();
    context.setLineDash([]);
  }

  drawDot(tile: Tile, radius: number, colour: string): void {
    const { context } = this;
    context.beginPath();
    context.arc(...this.tile(tile), radius, 0, 2 * Math.PI);
    context.fillStyle = colour;
    context.fill();
  }

  drawTunnels(tunnels: readonly Tunnel[], colour: string): void {
    for (const { from, to } of tunnels) {
      this.drawPath([from, to], colour, 1, [2, 3]);
      for (const mouth of [from, to]) this.drawDot(mouth, 2, colour);
    }
  }
}

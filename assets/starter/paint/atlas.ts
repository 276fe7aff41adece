import type { Patch, Shape } from '../kit/shape.ts';
import { Chart } from './chart.ts';

export type AtlasSize = readonly [width: number, height: number];

/** A chart's place in the atlas, in texels, its gutter included. */
export interface Slot {
  chart: Chart;
  left: number;
  top: number;
  /** Its size before any turn. */
  columns: number;
  rows: number;
  /** Laid on its side, so that every slot is wider than it is tall and the shelves fill. */
  isTurned: boolean;
  unitsPerTexel: number;
}

/** Texels of repeated edge round each chart, so that filtering never reads a neighbour. */
export const GUTTER_TEXELS = 2;
const FITTING_ROUNDS = 12;

function slotFor(chart: Chart, scale: number): Slot {
  const unitsPerTexel = scale / (chart.patch.finish.sharpness ?? 1);
  const columns = Math.ceil(chart.width / unitsPerTexel) + 2 * GUTTER_TEXELS;
  const rows = Math.ceil(chart.height / unitsPerTexel) + 2 * GUTTER_TEXELS;
  return { chart, left: 0, top: 0, columns, rows, isTurned: rows > columns, unitsPerTexel };
}

/** Puts the slots on shelves, tallest first. Returns whether they all fit. */
function shelve(slots: Slot[], [width, height]: AtlasSize): boolean {
  const shortSide = (slot: Slot): number => Math.min(slot.columns, slot.rows);
  const shelves: { top: number; used: number }[] = [];
  let bottom = 0;
  for (const slot of slots.toSorted((a, b) => shortSide(b) - shortSide(a))) {
    const longSide = Math.max(slot.columns, slot.rows);
    let shelf = shelves.find(({ used }) => used + longSide <= width);
    if (!shelf) {
      shelf = { top: bottom, used: 0 };
      shelves.push(shelf);
      bottom += shortSide(slot);
    }
    if (longSide > width || bottom > height) return false;
    slot.left = shelf.used;
    slot.top = shelf.top;
    shelf.used += longSide;
  }
  return true;
}

/** Gives each patch of a model a place in one texture, at the finest scale at which all fit. */
export class Atlas {
  readonly slots = new Map<Patch, Slot>();

  constructor(
    shape: Shape,
    readonly size: AtlasSize,
  ) {
    const charts = shape.filter((patch) => !patch.twin).map((patch) => new Chart(patch));
    const area = charts.reduce((sum, chart) => sum + chart.width * chart.height, 0);
    let tooFine = Math.sqrt(area / (size[0] * size[1])) / 4;
    let coarse = tooFine * 16;
    for (let round = 0; round < FITTING_ROUNDS; round++) {
      const scale = Math.sqrt(tooFine * coarse);
      const slots = charts.map((chart) => slotFor(chart, scale));
      if (shelve(slots, size)) {
        coarse = scale;
        for (const slot of slots) this.slots.set(slot.chart.patch, slot);
      } else {
        tooFine = scale;
      }
    }
    if (this.slots.size === 0)
      throw new Error(`${charts.length} patches do not fit in ${size.join(' by ')} texels`);
  }

  /** The texture coordinates of one point of a patch's grid. */
  coordinates(patch: Patch, row: number, column: number): [u: number, v: number] {
    const slot = this.slots.get(patch.twin ?? patch);
    if (!slot) throw new Error('A patch wears the paint of one that is not in its model');
    const across = slot.chart.across[row][column] / slot.unitsPerTexel + GUTTER_TEXELS;
    const along = slot.chart.along[row] / slot.unitsPerTexel + GUTTER_TEXELS;
    const [x, y] = slot.isTurned ? [along, across] : [across, along];
    return [(slot.left + x) / this.size[0], (slot.top + y) / this.size[1]];
  }
}

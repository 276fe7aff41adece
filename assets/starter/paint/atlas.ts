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
  /** Laid on its side, so that every slot is wider than it is tall and packs tightly. */
  isTurned: boolean;
  unitsPerTexel: number;
}

/** Texels of repeated edge round each chart, so that filtering never reads a neighbour. */
export const GUTTER_TEXELS = 2;
const FITTING_ROUNDS = 8;

function slotFor(chart: Chart, scale: number): Slot {
  const unitsPerTexel = scale / (chart.patch.finish.sharpness ?? 1);
  const columns = Math.ceil(chart.width / unitsPerTexel) + 2 * GUTTER_TEXELS;
  const rows = Math.ceil(chart.height / unitsPerTexel) + 2 * GUTTER_TEXELS;
  return { chart, left: 0, top: 0, columns, rows, isTurned: rows > columns, unitsPerTexel };
}

/** Packs the slots, tallest first, each into the shallowest gap that takes it. Returns whether they all fit. */
function pack(slots: Slot[], [width, height]: AtlasSize): boolean {
  const shortSide = (slot: Slot): number => Math.min(slot.columns, slot.rows);
  const gaps = [{ left: 0, top: 0, width, height }];
  for (const slot of slots.toSorted((a, b) => shortSide(b) - shortSide(a))) {
    const [wide, tall] = [Math.max(slot.columns, slot.rows), shortSide(slot)];
    let best: (typeof gaps)[number] | undefined;
    for (const gap of gaps) {
      if (gap.width >= wide && gap.height >= tall && (!best || gap.height < best.height)) best = gap;
    }
    if (!best) return false;
    slot.left = best.left;
    slot.top = best.top;
    gaps.push({ left: best.left + wide, top: best.top, width: best.width - wide, height: tall });
    best.top += tall;
    best.height -= tall;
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
      if (pack(slots, size)) {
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

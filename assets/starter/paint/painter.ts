import type { Picture } from '../../media/types.ts';
import type { Patch, Shape } from '../kit/shape.ts';
import { type Atlas, GUTTER_TEXELS, type Slot } from './atlas.ts';
import { Texel } from './finish.ts';
import { scramble } from './noise.ts';
import { Occlusion } from './occlusion.ts';

export interface Paintwork {
  colour: Picture;
  /** The light map, where anything glows. */
  glow?: Picture;
}

interface Canvas {
  width: number;
  colour: Uint8ClampedArray;
  /** The light map has one texel for this many each way, and holds their mean. */
  glowStep: number;
  glow: Uint8ClampedArray;
  glows: boolean;
}

/** Shadow changes slowly, so it is measured this many texels apart and blended between. */
const SHADOW_STEP_TEXELS = 6;
/** How bright the deepest corner is. */
const DEEPEST_SHADOW = 0.28;
/** What shows between the charts, where the smallest mipmaps blend it in. */
const BACKING_GREY = 70;

function placeOf(slot: Slot, texels: number): number {
  return (texels + 0.5 - GUTTER_TEXELS) * slot.unitsPerTexel;
}

/** The light on a slot, measured on a coarse grid. Returns what gives it along one row of texels. */
function shadowOn(slot: Slot, occlusion: Occlusion | undefined): (row: number) => Float32Array {
  const line = new Float32Array(slot.columns).fill(1);
  if (!occlusion) return () => line;
  const columns = Math.floor(slot.columns / SHADOW_STEP_TEXELS) + 2;
  const rows = Math.floor(slot.rows / SHADOW_STEP_TEXELS) + 2;
  const light = new Float32Array(columns * rows);
  const texel = new Texel();
  for (let row = 0; row < rows; row++) {
    slot.chart.seekLine(placeOf(slot, row * SHADOW_STEP_TEXELS));
    for (let column = 0; column < columns; column++) {
      slot.chart.locate(placeOf(slot, column * SHADOW_STEP_TEXELS), texel);
      light[row * columns + column] = DEEPEST_SHADOW + (1 - DEEPEST_SHADOW) * occlusion.openness(texel);
    }
  }
  return (row) => {
    const upper = Math.floor(row / SHADOW_STEP_TEXELS) * columns;
    const down = (row % SHADOW_STEP_TEXELS) / SHADOW_STEP_TEXELS;
    for (let at = upper, column = 0; column < line.length; at++) {
      const left = light[at] + (light[at + columns] - light[at]) * down;
      const right = light[at + 1] + (light[at + columns + 1] - light[at + 1]) * down;
      for (let step = 0; step < SHADOW_STEP_TEXELS && column < line.length; step++)
        line[column++] = left + ((right - left) * step) / SHADOW_STEP_TEXELS;
    }
    return line;
  };
}

function paintSlot(slot: Slot, seed: number, occlusion: Occlusion | undefined, canvas: Canvas): void {
  const { chart } = slot;
  const { ground, layers } = chart.patch.finish;
  const { width, colour, glow, glowStep } = canvas;
  const lightAlong = shadowOn(slot, occlusion);
  const texel = new Texel();
  texel.size = slot.unitsPerTexel;
  texel.seed = seed;
  for (let row = 0; row < slot.rows; row++) {
    chart.seekLine(placeOf(slot, row));
    const light = lightAlong(row);
    let painted = Number.NaN;
    for (let column = 0; column < slot.columns; column++) {
      // Beyond the chart's edge the place stands still, and the last texel serves again.
      const place = chart.clamp(placeOf(slot, column));
      if (place !== painted) {
        painted = place;
        chart.locate(place, texel);
        texel.blend(ground, 1);
        texel.isStencilled = false;
        texel.glowRed = texel.glowGreen = texel.glowBlue = 0;
        for (let layer = 0; layer < layers.length; layer++) layers[layer](texel);
        texel.shade(light[column]);
      }
      const x = slot.left + (slot.isTurned ? row : column);
      const y = slot.top + (slot.isTurned ? column : row);
      const at = 4 * (y * width + x);
      colour[at] = texel.red * 255;
      colour[at + 1] = texel.green * 255;
      colour[at + 2] = texel.blue * 255;
      if (texel.glowRed + texel.glowGreen + texel.glowBlue === 0) continue;
      canvas.glows = true;
      const glowAt = 4 * ((Math.floor(y / glowStep) * width) / glowStep + Math.floor(x / glowStep));
      const scale = 255 / (glowStep * glowStep);
      glow[glowAt] += texel.glowRed * scale;
      glow[glowAt + 1] += texel.glowGreen * scale;
      glow[glowAt + 2] += texel.glowBlue * scale;
    }
  }
}

export function opaque(width: number, height: number, pixels: Uint8ClampedArray): Picture {
  for (let alpha = 3; alpha < pixels.length; alpha += 4) pixels[alpha] = 255;
  return { width, height, rgba: new Uint8Array(pixels.buffer) };
}

/**
 * Paints each patch of the atlas with its finish. One that belongs to any of the `models` is darkened
 * where the rest of that model shades it. The light map is `glowStep` times smaller each way.
 */
export function paint(models: Shape[], atlas: Atlas, glowStep: number): Paintwork {
  const [width, height] = atlas.size;
  const colour = new Uint8ClampedArray(4 * width * height).fill(BACKING_GREY);
  const glow = new Uint8ClampedArray(colour.length / (glowStep * glowStep));
  const canvas = { width, colour, glow, glowStep, glows: false };
  const occlusions = new Map<Patch, Occlusion>();
  for (const shape of models) {
    const own = shape.filter((patch) => atlas.slots.has(patch) && !occlusions.has(patch));
    if (own.length === 0) continue;
    const occlusion = new Occlusion(shape);
    for (const patch of own) occlusions.set(patch, occlusion);
  }
  [...atlas.slots.values()].forEach((slot, index) => {
    paintSlot(slot, scramble(index, width), occlusions.get(slot.chart.patch), canvas);
  });
  return {
    colour: opaque(width, height, colour),
    glow: canvas.glows ? opaque(width / glowStep, height / glowStep, glow) : undefined,
  };
}

/** Red, green and blue from 0 to 1, as the screen shows them. */
export type Colour = readonly [red: number, green: number, blue: number];

export function rgb(hex: number): Colour {
  return [(hex >> 16) / 255, ((hex >> 8) & 0xff) / 255, (hex & 0xff) / 255];
}

/** One texel of a model's atlas: where it lies, and the colours that the layers have given it so far. */
export class Texel {
  /** Its place and its normal on the model. */
  x = 0.5;
  y = 0.5;
  z = 0.5;
  normalX = 0.5;
  normalY = 0.5;
  normalZ = 0.5;
  /** Its place on its patch laid flat, and that patch's size, in model units. */
  across = 0.5;
  along = 0.5;
  width = 0.5;
  height = 0.5;
  /** The patch's width here over its greatest: lines drawn along a tapering patch converge. */
  taper = 0.5;
  /** Units to the patch's nearest edge. */
  edge = 0.5;
  /** Units from one texel to the next. */
  size = 0.5;
  /** A number that differs from patch to patch. */
  seed = 0;
  /** It lies in or beside a badge or lettering, which hatches and vents keep clear of. */
  isStencilled = false;

  red = 0.5;
  green = 0.5;
  blue = 0.5;
  /** The light that it gives off, which goes into the light map. */
  glowRed = 0.5;
  glowGreen = 0.5;
  glowBlue = 0.5;

  /** How much of the texel lies inside a region that is `distance` units away. */
  cover(distance: number): number {
    return Math.min(1, Math.max(0, 0.5 - distance / this.size));
  }

  blend(colour: Colour, share: number): void {
    this.red += (colour[0] - this.red) * share;
    this.green += (colour[1] - this.green) * share;
    this.blue += (colour[2] - this.blue) * share;
  }

  shade(factor: number): void {
    this.red *= factor;
    this.green *= factor;
    this.blue *= factor;
  }

  /** Glows as its own paint would under a lamp. */
  bathe(lamp: Colour, strength: number): void {
    this.glowRed += this.red * lamp[0] * strength;
    this.glowGreen += this.green * lamp[1] * strength;
    this.glowBlue += this.blue * lamp[2] * strength;
  }

  shine(colour: Colour, strength: number): void {
    this.glowRed += colour[0] * strength;
    this.glowGreen += colour[1] * strength;
    this.glowBlue += colour[2] * strength;
  }
}

export type Coat = (texel: Texel) => void;

/** How a surface is painted: a ground colour, then each layer in turn. */
export interface Paintwork {
  ground: Colour;
  layers: Coat[];
  /** Drawn with a highlight, as glass is. */
  isGlossy?: boolean;
  /** Its share of the atlas's texels for each unit, where it needs more or fewer than the rest. */
  sharpness?: number;
}

export function finish(ground: Colour, ...layers: Coat[]): Paintwork {
  return { ground, layers };
}

// A panel is drawn lying flat, its top toward +Z, and its figures are placed from its middle.

import type { Triple } from '../../../sim/math/vector.ts';
import { placed, type Shape } from '../kit/shape.ts';
import { block } from '../kit/solids.ts';
import { disc, type Figure, lettering, outline, rectangle } from '../paint/figures.ts';
import { type Coat, type Colour, finish, type Paintwork, rgb } from '../paint/finish.ts';
import { everywhere, lit, painted, type Region } from '../paint/markings.ts';
import { fromRepeat } from '../paint/surfaces.ts';

const DARK_GLASS = rgb(0x070b10);
const BEZEL = rgb(0x22262c);
const FACE_SHARPNESS = 2.4;

export function dimmed([red, green, blue]: Colour, share: number): Colour {
  return [red * share, green * share, blue * share];
}

export function onFace(figure: Figure, x = 0, y = 0, size = 1): Region {
  return (texel) =>
    figure((texel.width / 2 - texel.across - x) / size, (texel.along - texel.height / 2 - y) / size) * size;
}

function instrument(at: Triple, width: number, height: number, face: Paintwork): Shape {
  const frame = finish(BEZEL, (texel) => texel.shade(1 + 0.9 * texel.cover(texel.edge - 1)));
  return block(at, [width + 12, 12, height + 12], frame, 6, { ...face, sharpness: FACE_SHARPNESS });
}

/** A backlit screen in its bezel. */
export function screen(
  at: Triple,
  width: number,
  height: number,
  phosphor: Colour,
  ...picture: Coat[]
): Shape {
  const backlight: Coat = (texel) => {
    texel.shine(phosphor, 0.05 + 0.07 * Math.min(1, texel.edge / 30));
    texel.shine(
      phosphor,
      0.07 * texel.cover(Math.min(fromRepeat(texel.across, 20), fromRepeat(texel.along, 20)) - 0.4),
    );
  };
  const border = lit(dimmed(phosphor, 0.55), (texel) => Math.abs(texel.edge - 5) - 0.7);
  return instrument(at, width, height, finish(DARK_GLASS, backlight, border, ...picture));
}

export function caption(colour: Colour, text: string, x: number, y: number, size: number): Coat {
  return lit(colour, onFace(lettering(text), x, y, size));
}

/** Columns of segments, each lit to its share of `height`. */
export function bars(colour: Colour, x: number, y: number, height: number, shares: number[]): Coat[] {
  return shares.map((share, index) => {
    const half = (height * share) / 2;
    const column: Figure = (across, up) =>
      Math.max(rectangle(7, half)(across, up - half), 1 - fromRepeat(up, 8));
    return lit(colour, onFace(column, x + index * 21, y));
  });
}

export function trace(colour: Colour, x: number, y: number, halfWidth: number, swing: number): Coat {
  const wave: Figure = (across, up) =>
    Math.max(
      Math.abs(across) - halfWidth,
      Math.abs(up - Math.sin(across / 7) * Math.sin(across / 31) * swing) * 0.6 - 0.7,
    );
  return lit(colour, onFace(wave, x, y), 5);
}

export function dial(colour: Colour, x: number, y: number, radius: number, share: number): Coat[] {
  const arc: Figure = (across, up) => {
    const turn = Math.atan2(across, up) / (2 * Math.PI) + 0.5;
    const gaps = (0.008 - fromRepeat(turn, 0.04)) * radius * 6;
    return Math.max(
      outline(disc(radius * 0.8), radius * 0.22)(across, up),
      turn > 0.12 && turn < share ? gaps : Infinity,
    );
  };
  return [lit(dimmed(colour, 0.5), onFace(outline(disc(radius), 1.2), x, y)), lit(colour, onFace(arc, x, y))];
}

/** A square button with a legend, glowing from behind. */
export function key(at: Triple, legend: string, colour: Colour): Shape {
  const face = finish(DARK_GLASS, lit(dimmed(colour, 0.2), everywhere), caption(colour, legend, 0, 0, 5.2));
  return instrument(at, 52, 22, face);
}

/** A row of toggle switches, each under its lamp. */
export function switches(at: Triple, lamps: Colour[], metal: Paintwork): Shape {
  const pitch = 30;
  const places = lamps.map((_, index) => (index - (lamps.length - 1) / 2) * pitch);
  const plate = finish(
    BEZEL,
    ...places.map((x) => painted(DARK_GLASS, onFace(disc(8), x, -10))),
    ...lamps.map((colour, index) => lit(colour, onFace(rectangle(7, 3), places[index], 14), 7)),
  );
  const levers = places.flatMap((x, index) =>
    placed(block([0, 0, 0], [7, 24, 7], metal, 1), [x, 10, -10], { pitch: index % 3 === 0 ? 25 : -25 }),
  );
  return placed([...instrument([0, 0, 0], lamps.length * pitch, 50, plate), ...levers], at);
}

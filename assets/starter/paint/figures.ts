/** A flat figure about one unit in radius, as the distance to its outline: negative inside. Y is up. */
export type Figure = (x: number, y: number) => number;

type Point = readonly [x: number, y: number];

export function disc(radius: number): Figure {
  return (x, y) => Math.sqrt(x * x + y * y) - radius;
}

export function rectangle(halfWidth: number, halfHeight: number): Figure {
  return (x, y) => Math.max(Math.abs(x) - halfWidth, Math.abs(y) - halfHeight);
}

export function outline(figure: Figure, thickness: number): Figure {
  return (x, y) => Math.abs(figure(x, y)) - thickness / 2;
}

function joined(first: Figure, second: Figure): Figure {
  return (x, y) => Math.min(first(x, y), second(x, y));
}

function stroke(path: readonly Point[], thickness: number): Figure {
  return (x, y) => {
    let nearest = Infinity;
    for (let index = 1; index < path.length; index++) {
      const offX = x - path[index - 1][0];
      const offY = y - path[index - 1][1];
      const runX = path[index][0] - path[index - 1][0];
      const runY = path[index][1] - path[index - 1][1];
      const share = Math.min(1, Math.max(0, (offX * runX + offY * runY) / (runX * runX + runY * runY)));
      nearest = Math.min(nearest, (offX - runX * share) ** 2 + (offY - runY * share) ** 2);
    }
    return Math.sqrt(nearest) - thickness / 2;
  };
}

/** Each letter's strokes, as pairs of digits: x from 0 to 4, then y from 0 to 6. */
// biome-ignore format: a table
const LETTERS: Record<string, string> = {
  A: '000516364540 0343', B: '00063645443342413000 0333', C: '4616050110 1040', D: '00063645413000',
  E: '46060040 0333', F: '460600 0333', G: '461605011040 404323', H: '0006 4046 0343',
  I: '1030 2026 1636', J: '4641301001', K: '0006 461340 0313', L: '060040', M: '0006234640',
  N: '00064046', O: '100105163645413010', P: '00063645443303', R: '00063645443303 2340',
  S: '46160504133342413000', T: '0646 2620', U: '060110304146', V: '062046', W: '0600234046',
  X: '0046 0640', Y: '062346 2320', '-': '1333',
  0: '100105163645413010', 1: '152620 1030', 2: '063645443313020040', 3: '063645443342413000 1333',
  4: '060242 3530', 5: '460603334241 413000', 6: '3616050110304142 423303', 7: '064610',
  8: '13040516364544334241301001021333', 9: '1030414536160504 041343',
};
const LETTER_PITCH = 6;
const GRID_PER_UNIT = 3;

function glyph(strokes: string, thickness: number): Figure {
  return strokes
    .split(' ')
    .map((digits) => (digits.match(/../g) ?? []).map(([x, y]): Point => [Number(x), Number(y)]))
    .map((path) => stroke(path, thickness))
    .reduce(joined);
}

/** A line of stencilled capitals, two units high and centred on the origin. */
export function lettering(text: string, thickness = 1.05): Figure {
  const glyphs = [...text].map((letter) => (letter === ' ' ? undefined : glyph(LETTERS[letter], thickness)));
  const halfLength = (text.length * LETTER_PITCH) / 2;
  return (x, y) => {
    if (Math.abs(y) > 1.5) return Infinity;
    const along = x * GRID_PER_UNIT + halfLength;
    const index = Math.floor(along / LETTER_PITCH);
    const shape = index >= 0 ? glyphs[index] : undefined;
    return shape
      ? shape(along - index * LETTER_PITCH - 1, (y + 1) * GRID_PER_UNIT) / GRID_PER_UNIT
      : Infinity;
  };
}

function chevron(tip: number, halfSpan: number): Figure {
  return (x, y) => Math.max(Math.abs((y - tip + Math.abs(x)) * Math.SQRT1_2) - 0.1, Math.abs(x) - halfSpan);
}

/** Two chevrons climbing in a ring. */
export const ALLIANCE_BADGE = [outline(disc(0.93), 0.14), chevron(0.48, 0.56), chevron(0.02, 0.44)].reduce(
  joined,
);

const diamond: Figure = (x, y) => (Math.abs(x) + Math.abs(y) - 0.9) * Math.SQRT1_2;

/** A blade through a diamond. */
export const COALITION_BADGE = joined(
  outline(diamond, 0.15),
  (x, y) => Math.abs(x) - 0.2 + Math.abs(y) * 0.17,
);

/** A lifebuoy: a ring in four parts. */
export const RESCUE_BADGE: Figure = (x, y) =>
  Math.max(outline(disc(0.74), 0.5)(x, y), 0.1 - Math.abs(Math.abs(x) - Math.abs(y)) * Math.SQRT1_2);

import type { Coat, Texel } from './finish.ts';
import { chance, scramble } from './noise.ts';
import { fromRepeat } from './surfaces.ts';

const SEAM_DARKNESS = 0.55;
/** The shares of plates that hold a hatch, hold a vent, or have been replaced with a darker one. */
const HATCH_SHARE = 0.16;
const VENT_SHARE = 0.06;
const REPLACED_SHARE = 0.06;

/** A rectangle of a patch laid flat. */
interface Plate {
  patchSeed: number;
  left: number;
  top: number;
  width: number;
  height: number;
  /** Two numbers from 0 to 1, which settle what it holds and how light it is. */
  kind: number;
  tone: number;
}

/** Splits the texel's patch again and again, until the piece that holds it is about `size` long. */
function plateAt(texel: Texel, size: number): Plate {
  let { width, height, seed } = texel;
  let [left, top] = [0, 0];
  while (Math.max(width, height) > size * (0.7 + 0.9 * chance(seed, 0))) {
    const share = 0.34 + 0.32 * chance(seed, 1);
    const isBeyond =
      width > height ? texel.across >= left + width * share : texel.along >= top + height * share;
    if (width > height) {
      left += isBeyond ? width * share : 0;
      width *= isBeyond ? 1 - share : share;
    } else {
      top += isBeyond ? height * share : 0;
      height *= isBeyond ? 1 - share : share;
    }
    seed = scramble(seed, isBeyond ? 2 : 3);
  }
  return { patchSeed: texel.seed, left, top, width, height, kind: chance(seed, 4), tone: chance(seed, 5) };
}

function holds(plate: Plate, { seed, across, along }: Texel): boolean {
  const { left, top } = plate;
  return (
    seed === plate.patchSeed &&
    across >= left &&
    across <= left + plate.width &&
    along >= top &&
    along <= top + plate.height
  );
}

function engrave(texel: Texel, distance: number, depth: number): void {
  const texels = Math.abs(distance) / texel.size;
  // The groove, then a bright lip beside it.
  if (texels < 1.1) texel.shade(1 - depth * (1 - texels / 1.1));
  else if (texels < 2.6) texel.shade(1 + depth * 0.12);
}

/** Cuts each patch into plates about `size` units long, each with its seam, its tone and perhaps a hatch. */
export function plating(size: number, contrast = 0.12): Coat {
  // Neighbouring texels mostly lie on one plate, so the last is kept.
  let plate: Plate | undefined;
  return (texel) => {
    if (!plate || !holds(plate, texel)) plate = plateAt(texel, size);
    const { width, height, kind, tone } = plate;
    const across = texel.across - plate.left;
    const along = texel.along - plate.top;
    const fromSide = Math.min(across, width - across) * texel.taper;
    const fromEnd = Math.min(along, height - along);
    const fromSeam = Math.min(fromSide, fromEnd);
    const dirt = Math.max(0, 1 - fromSeam / (size * 0.14)) * 0.7;
    texel.shade(1 + contrast * (tone - 0.6 - dirt - (kind > 1 - REPLACED_SHARE ? 1.6 : 0)));

    const shortSide = Math.min(width * texel.taper, height);
    if (shortSide < texel.size * 4) return;
    engrave(texel, fromSeam, SEAM_DARKNESS);
    if (shortSide < texel.size * 12 || texel.isStencilled) return;
    const margin = shortSide * 0.28;
    if (kind < HATCH_SHARE) {
      const fromCutCorner = (fromSide + fromEnd) * 0.7 - margin * 0.65;
      engrave(texel, Math.min(fromSeam, fromCutCorner) - margin, SEAM_DARKNESS * 0.7);
    } else if (kind < HATCH_SHARE + VENT_SHARE) {
      const slat = fromRepeat(along, texel.size * 4.5) - texel.size * 1.2;
      texel.shade(1 - 0.62 * texel.cover(Math.max(margin - fromSeam, slat)));
    } else if (Math.abs(fromEnd - texel.size * 3.5) < texel.size) {
      const rivet = Math.max(fromRepeat(across, texel.size * 6), Math.abs(fromEnd - texel.size * 3.5));
      texel.shade(1 - 0.25 * texel.cover(rivet - texel.size * 0.5));
    }
  };
}

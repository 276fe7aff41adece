import type { Picture } from '../media/types.ts';

const SIDE = 64;

/** `laser2`, the tractor beams' texture: a white core in a soft sheath, the same all along V. */
export function beamTexture(): Picture {
  const rgba = new Uint8Array(4 * SIDE * SIDE);
  for (let pixel = 0; pixel < SIDE * SIDE; pixel++) {
    const out = Math.abs(((pixel % SIDE) + 0.5) / SIDE - 0.5) * 2;
    const light = 0.55 * (1 - out * out) ** 2 + 0.45 * Math.max(0, 1 - out * 3);
    rgba.fill(Math.round(255 * light), 4 * pixel, 4 * pixel + 3);
    rgba[4 * pixel + 3] = 255;
  }
  return { width: SIDE, height: SIDE, rgba };
}

import type { Picture } from '../media/types.ts';

const SIDE = 64;

function grey(lightAt: (u: number, v: number) => number): Picture {
  const rgba = new Uint8Array(4 * SIDE * SIDE).fill(255);
  for (let pixel = 0; pixel < SIDE * SIDE; pixel++) {
    const light = lightAt(((pixel % SIDE) + 0.5) / SIDE, (Math.floor(pixel / SIDE) + 0.5) / SIDE);
    rgba.fill(Math.round(255 * light), 4 * pixel, 4 * pixel + 3);
  }
  return { width: SIDE, height: SIDE, rgba };
}

/** `laser2`, the tractor beams' texture: a white core in a soft sheath, the same all along V. */
export function beamTexture(): Picture {
  return grey((u) => {
    const out = Math.abs(u - 0.5) * 2;
    return 0.55 * (1 - out * out) ** 2 + 0.45 * Math.max(0, 1 - out * 3);
  });
}

const CELLS = 4;

/** `shield128`, which the tractor's bubble wears: a bright net of cells that tiles each way. */
export function bubbleTexture(): Picture {
  return grey((u, v) => {
    const waves = [u, u + v, v].map((along) => Math.cos(2 * Math.PI * CELLS * along));
    return 1 - 0.1 * (waves[0] + waves[1] + waves[2] + 1.5);
  });
}

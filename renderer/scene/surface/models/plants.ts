// Lander's shrubs, trees and firs. On our moon the first two are worn stone, and the last is ice.
import { ASH, EMBER, LIVERY, SOOT } from './paints.ts';
import type { Paint, Sculpt, ShapePlacing } from './sculpt.ts';

const BARK: Paint = { colour: 0x6e6660, classic: 0x6b4a3c };
/** Stone needs a stouter trunk than wood. */
const STONE_GIRTH = 3;
const ICE: Paint = { colour: 0xe6e6e6, tinted: true, glow: 0.12 };
const SHADED_LEAVES: Paint = { colour: 0xbdb4b8, tinted: true };

function trunk(model: Sculpt, paint: Paint, girth: number, height: number): Sculpt {
  const radius = model.isClassic ? girth : girth * STONE_GIRTH;
  return model.lathe(
    paint,
    5,
    [
      [radius * 1.8, -0.2],
      [radius, 0.14],
      [radius * 0.6, height],
      [0, height + 0.1],
    ],
    {},
    0.15,
  );
}

export function shrub(model: Sculpt): void {
  trunk(model, BARK, 0.06, 0.6)
    .lump(LIVERY, 0.38, [0, 0.84, 0], 0.85)
    .lump(SHADED_LEAVES, 0.25, [0.26, 0.58, 0.1])
    .lump(SHADED_LEAVES, 0.22, [-0.22, 0.6, -0.16]);
}

export function tree(model: Sculpt): void {
  trunk(model, BARK, 0.07, 1.2)
    .strut(BARK, 0.035, [0, 0.55, 0], [0.3, 0.95, 0.08])
    .strut(BARK, 0.035, [0, 0.7, 0], [-0.26, 1.1, -0.14])
    .lump(LIVERY, 0.42, [0, 1.42, 0], 0.6)
    .lump(SHADED_LEAVES, 0.28, [0.32, 1.02, 0.08], 0.6)
    .lump(LIVERY, 0.27, [-0.3, 1.15, -0.16], 0.6);
}

/** A cluster of crystals, with a fir's outline. */
function iceSpire(model: Sculpt): void {
  const crystal = (radius: number, height: number, placing: ShapePlacing): Sculpt =>
    model.lathe(
      ICE,
      5,
      [
        [radius, -0.2],
        [radius * 0.75, height * 0.7],
        [0, height],
      ],
      placing,
      0.12,
    );
  crystal(0.15, 1.7, {}).around(6, (east, north, bearing) =>
    crystal(0.09, 0.75 + 0.3 * Math.sin(bearing * 2.6), {
      at: [east * 0.17, 0, north * 0.17],
      turn: [-0.28, bearing, 0],
    }),
  );
}

export function fir(model: Sculpt): void {
  if (!model.isClassic) {
    iceSpire(model);
    return;
  }
  trunk(model, BARK, 0.06, 0.5);
  for (let tier = 0; tier < 4; tier++) {
    const foot = 0.3 + tier * 0.3;
    model.lathe(
      SHADED_LEAVES,
      7,
      [
        [0, foot + 0.08],
        [0.46 - tier * 0.09, foot, LIVERY],
        [0, foot + 0.55],
      ],
      { turn: [0, tier, 0] },
      0.1,
    );
  }
}

function embers(model: Sculpt): Sculpt {
  return model.around(3, (east, north) => {
    model.lump(ASH, 0.1, [east * 0.24, 0.02, north * 0.24], 0.6);
    model.lump(EMBER, 0.035, [north * 0.15, 0.04, -east * 0.15]);
  });
}

export function shrubWreck(model: Sculpt): void {
  trunk(embers(model), SOOT, 0.07, 0.22).strut(SOOT, 0.025, [0, 0.12, 0], [0.16, 0.36, 0.05]);
}

export function treeWreck(model: Sculpt): void {
  trunk(embers(model), SOOT, 0.08, 0.45)
    .strut(SOOT, 0.06, [0.04, 0.3, 0], [0.62, 0.02, 0.3])
    .strut(SOOT, 0.025, [0.35, 0.15, 0.16], [0.42, 0.36, 0.02]);
}

export function firWreck(model: Sculpt): void {
  trunk(embers(model), SOOT, 0.055, 0.62).around(5, (east, north, bearing) => {
    const height = 0.2 + bearing * 0.06;
    model.strut(SOOT, 0.018, [0, height, 0], [east * 0.2, height - 0.08, north * 0.2]);
  });
}

/** Tufts and stones are too low to hit. They give the eye something to judge speed and height by. */
export function tuft(model: Sculpt): void {
  model.around(5, (east, north, bearing) => {
    const tip = 0.14 + 0.05 * Math.sin(bearing * 3);
    model.face(LIVERY, [
      [north * 0.025, -0.02, -east * 0.025],
      [-north * 0.025, -0.02, east * 0.025],
      [east * 0.1, tip, north * 0.1],
    ]);
  });
}

export function stone(model: Sculpt): void {
  model.lathe(
    LIVERY,
    5,
    [
      [0, -0.4],
      [0.5, -0.1],
      [0.38, 0.26],
      [0, 0.4],
    ],
    {},
    0.25,
  );
}

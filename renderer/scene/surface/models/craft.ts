import type { Triple } from '../../../../sim/math/vector.ts';
import { UNDERCARRIAGE_Y } from '../../../../sim/surface/types.ts';
import { GLASS, GUNMETAL, LAMP, LIVERY, ORANGE, SIGNAL, SOOT, STEEL, WHITE } from './paints.ts';
import type { Paint, Sculpt } from './sculpt.ts';

const SIDES = [-1, 1];

/** The pod's outline from above, nose first, drawn in to `share` of its size. */
function outline(height: number, share: number, back = 0): Triple[] {
  const starboard = [
    [0.1, 0.62],
    [0.3, 0.38],
    [0.42, 0.08],
    [0.34, -0.44],
  ];
  const port = starboard.map(([x, z]) => [-x, z]).reverse();
  return [...starboard, ...port].map(([x, z]) => [x * share, height, z * share - back]);
}

/** Its middle is at the origin, and its feet at the undercarriage's depth. */
export function pod(model: Sculpt): void {
  model
    .loft(
      [GUNMETAL, GUNMETAL, ORANGE, WHITE, WHITE],
      [
        outline(-0.16, 0),
        outline(-0.16, 0.62),
        outline(-0.06, 1),
        outline(0.01, 1),
        outline(0.14, 0.74, 0.04),
        outline(0.16, 0),
      ],
    )
    .loft([GLASS, GLASS], [outline(0.13, 0.56, -0.1), outline(0.28, 0.32, -0.03), outline(0.3, 0)])
    .box(WHITE, [0.34, 0.19, 0.3], [0, 0.1, -0.22], undefined, 0.66)
    .box(ORANGE, [0.08, 0.02, 0.22], [0, 0.285, -0.22])
    .box(GUNMETAL, [0.36, 0.1, 0.05], [0, -0.03, -0.44])
    .box({ colour: 0x7fd8ff, glow: 1 }, [0.24, 0.025, 0.06], [0, 0.01, -0.445])
    .lathe(STEEL, 8, [
      [0.07, -0.14],
      [0.13, -0.27, SOOT],
      [0, -0.18],
    ])
    .strut(GUNMETAL, 0.03, [0, -0.04, 0.5], [0, -0.04, 0.78])
    .strut(STEEL, 0.01, [0.1, 0.25, -0.3], [0.12, 0.5, -0.36])
    .lump(SIGNAL, 0.028, [0.12, 0.51, -0.36]);
  for (const side of SIDES) {
    const tank = { at: [side * 0.34, 0.08, -0.02] as Triple, turn: [Math.PI / 2, 0, 0] as Triple };
    model.lathe(
      STEEL,
      6,
      [
        [0, -0.06],
        [0.08, 0, ORANGE],
        [0.08, 0.08, STEEL],
        [0.08, 0.4, GUNMETAL],
        [0.04, 0.48],
        [0, 0.46],
      ],
      tank,
    );
    model.lump({ colour: side < 0 ? 0xff3b30 : 0x3dff7a, glow: 1 }, 0.025, [side * 0.43, -0.02, 0.08]);
    for (const along of [0.32, -0.36]) {
      const knee: Triple = [side * 0.42, -0.17, along * 1.1];
      const foot: Triple = [side * 0.46, -UNDERCARRIAGE_Y, along * 1.2];
      model.strut(STEEL, 0.03, [side * 0.22, -0.1, along * 0.8], knee).strut(GUNMETAL, 0.022, knee, foot);
      model.lathe(
        ORANGE,
        6,
        [
          [0.075, 0],
          [0.05, 0.035],
          [0, 0.04],
        ],
        { at: foot },
      );
    }
  }
}

/** It hangs the pod from its lines at the origin. */
export function chute(model: Sculpt): void {
  model
    .lathe(ORANGE, 10, [
      [0.95, 1.5],
      [0.86, 1.8, WHITE],
      [0.6, 2.04, ORANGE],
      [0.14, 2.16],
    ])
    .around(10, (east, north) =>
      model.strut(WHITE, 0.006, [0, 0.28, -0.2], [east * 0.95, 1.5, north * 0.95]),
    );
}

export function trooper(model: Sculpt): void {
  model
    .box(LIVERY, [0.17, 0.22, 0.12], [0, 0.25, 0], undefined, 1.25)
    .box(STEEL, [0.16, 0.22, 0.09], [0, 0.28, -0.1])
    .lump(WHITE, 0.08, [0, 0.55, 0])
    .box(SIGNAL, [0.1, 0.04, 0.05], [0, 0.53, 0.055])
    .strut(SOOT, 0.02, [0.08, 0.34, 0], [0.04, 0.37, 0.28]);
  for (const side of SIDES) {
    model.strut(GUNMETAL, 0.042, [side * 0.045, 0.27, 0], [side * 0.06, -0.03, side * 0.06]);
    model.strut(LIVERY, 0.034, [side * 0.125, 0.45, 0], [side * 0.08, 0.33, 0.12]);
  }
}

export function rover(model: Sculpt): void {
  model
    .box(GUNMETAL, [0.42, 0.1, 0.82], [0, 0.1, 0])
    .box(LIVERY, [0.5, 0.14, 0.86], [0, 0.2, 0], undefined, 0.88)
    .box(GLASS, [0.4, 0.13, 0.36], [0, 0.34, 0.14], undefined, 0.75)
    .box(WHITE, [0.32, 0.03, 0.29], [0, 0.47, 0.14])
    .box(STEEL, [0.34, 0.1, 0.26], [0, 0.34, -0.22])
    .box(SIGNAL, [0.2, 0.04, 0.06], [0, 0.5, 0.12])
    .strut(STEEL, 0.01, [-0.14, 0.4, -0.3], [-0.15, 0.85, -0.36]);
  for (const side of SIDES) {
    model.box(LAMP, [0.09, 0.05, 0.04], [side * 0.15, 0.23, 0.42]);
    for (const along of [-0.3, 0, 0.3]) {
      const wheel = {
        at: [side * 0.21, 0.12, along] as Triple,
        turn: [0, 0, (side * Math.PI) / 2] as Triple,
      };
      model.lathe(
        SOOT,
        8,
        [
          [0.13, 0],
          [0.13, 0.11],
          [0.07, 0.115, STEEL],
          [0, 0.125],
        ],
        wheel,
      );
    }
  }
}

export function crawler(model: Sculpt): void {
  const shell: Paint = { colour: 0x8c8c96, tinted: true };
  model
    .lathe(
      GUNMETAL,
      6,
      [
        [0, 0.16],
        [0.26, 0.26, shell],
        [0.22, 0.38],
        [0, 0.46],
      ],
      { stretch: [1, 1, 1.25] },
    )
    .lump(SIGNAL, 0.06, [0, 0.31, 0.28])
    .strut(SOOT, 0.035, [0, 0.46, -0.1], [0, 0.5, 0.36])
    .around(6, (east, north) => {
      const knee: Triple = [east * 0.42, 0.44, north * 0.44];
      model.strut(GUNMETAL, 0.035, [east * 0.18, 0.26, north * 0.2], knee);
      model.strut(shell, 0.03, knee, [east * 0.56, -0.06, north * 0.58]);
    });
}

/** A diamond, a tile across, still hot from its fall. */
export function rock(model: Sculpt): void {
  model
    .lathe(
      { colour: 0x5c4f52 },
      5,
      [
        [0, -0.55],
        [0.5, -0.04],
        [0.42, 0.14],
        [0, 0.55],
      ],
      {},
      0.18,
    )
    .lathe(
      { colour: 0xff7a2e, glow: 0.9 },
      4,
      [
        [0, -0.42],
        [0.43, 0],
        [0, 0.42],
      ],
      { turn: [0.3, 0.5, 0] },
    );
}

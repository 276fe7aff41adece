import { PAD_ALTITUDE, PAD_TILES, SEA_LEVEL } from '../../../../sim/surface/types.ts';
import { ASH, EMBER, GLASS, GUNMETAL, LAMP, LIVERY, SIGNAL, SOOT, STEEL, WHITE } from './paints.ts';
import type { Paint, Sculpt } from './sculpt.ts';

const CONCRETE: Paint = { colour: 0x77757a, classic: 0x9a9aa4 };
const DECK: Paint = { colour: 0x5c5f66, classic: 0x5d6474 };
const DARK_DECK: Paint = { colour: 0x54575e, classic: 0x535968 };
const YELLOW: Paint = { colour: 0xb8902c, classic: 0xf2c23c, glow: 0.1 };
const COPPER: Paint = { colour: 0x39485e, classic: 0x3fa596 };
const RED: Paint = { colour: 0x7c3226, classic: 0xd63a32 };
const ROOF: Paint = { colour: 0x565b64, classic: 0xf07a26 };
const WARNING_LAMP: Paint = { colour: 0xd63a32, glow: 1 };
const WALL: Paint = { colour: 0x8e9094, classic: 0xe4e6ea };
const VOID: Paint = { colour: 0x05060a, glow: 1 };

function plinth(model: Sculpt, paint: Paint): Sculpt {
  return model.lathe(paint, 6, [
    [0.56, -0.3],
    [0.52, 0.12],
    [0, 0.12],
  ]);
}

export function gazebo(model: Sculpt): void {
  plinth(model, CONCRETE)
    .around(6, (east, north) =>
      model.strut(WHITE, 0.032, [east * 0.42, 0.1, north * 0.42], [east * 0.42, 0.78, north * 0.42]),
    )
    .lathe(WHITE, 6, [
      [0, 0.8],
      [0.6, 0.75, COPPER],
      [0.24, 1],
      [0.06, 1.24, YELLOW],
      [0, 1.42],
    ])
    .lump(LAMP, 0.07, [0, 0.62, 0]);
}

export function gazeboWreck(model: Sculpt): void {
  plinth(model, ASH)
    .around(6, (east, north, bearing) => {
      const height = 0.3 + 0.14 * Math.sin(bearing * 2.3);
      model.strut(SOOT, 0.032, [east * 0.42, 0.1, north * 0.42], [east * 0.45, height, north * 0.4]);
    })
    .lathe(
      SOOT,
      6,
      [
        [0.46, 0],
        [0.18, 0.18],
        [0, 0.3],
      ],
      { at: [0.14, 0.22, 0], turn: [0.1, 0, 0.4] },
      0.15,
    )
    .lump(EMBER, 0.06, [-0.2, 0.15, 0.1]);
}

export function building(model: Sculpt): void {
  model
    .box(GUNMETAL, [1, 0.42, 0.9], [0, -0.3, 0])
    .box(WALL, [0.92, 0.62, 0.82], [0, 0.12, 0])
    .box(LAMP, [0.935, 0.13, 0.56], [0, 0.44, 0])
    .box(LAMP, [0.66, 0.13, 0.835], [0, 0.44, 0])
    .box(STEEL, [0.95, 0.5, 0.05], [0, 0.12, 0])
    .box(GUNMETAL, [0.2, 0.5, 0.85], [0, 0.12, 0])
    .box(ROOF, [1, 0.14, 0.9], [0, 0.74, 0], undefined, 0.8)
    .lathe(
      STEEL,
      8,
      [
        [0.22, 0],
        [0.22, 0.1, GLASS],
        [0.15, 0.22],
        [0, 0.28],
      ],
      { at: [-0.14, 0.88, 0] },
    )
    .strut(STEEL, 0.016, [0.28, 0.85, 0.2], [0.28, 1.45, 0.2])
    .lump(WARNING_LAMP, 0.035, [0.28, 1.46, 0.2]);
}

export function buildingWreck(model: Sculpt): void {
  model
    .box(SOOT, [1, 0.42, 0.9], [0, -0.3, 0])
    .box(ASH, [0.07, 0.44, 0.8], [-0.42, 0.1, 0], [0, 0, -0.08], 0.6)
    .box(ASH, [0.85, 0.28, 0.07], [0, 0.1, 0.38], [0.1, 0, 0], 0.7)
    .box({ colour: 0x74401f }, [0.6, 0.05, 0.5], [0.1, 0.22, -0.1], [0.2, 0.5, 0.3])
    .lump(ASH, 0.14, [0.3, 0.16, 0.2])
    .lump(EMBER, 0.07, [-0.22, 0.15, 0.14]);
}

function fins(model: Sculpt, paint: Paint): Sculpt {
  return model.around(4, (_east, _north, bearing) =>
    model.face(
      paint,
      [
        [0, 0.62, 0.14],
        [0, 0.26, 0.36],
        [0, 0, 0.38],
        [0, 0.2, 0.14],
      ],
      { turn: [0, bearing, 0] },
    ),
  );
}

export function rocket(model: Sculpt): void {
  fins(model, RED).lathe(GUNMETAL, 8, [
    [0.13, 0.04],
    [0.08, 0.18, WHITE],
    [0.16, 0.2],
    [0.19, 0.8, RED],
    [0.19, 0.92, WHITE],
    [0.16, 1.3, RED],
    [0.09, 1.56],
    [0, 1.74],
  ]);
}

export function rocketWreck(model: Sculpt): void {
  fins(model, SOOT)
    .lathe(
      ASH,
      8,
      [
        [0.15, 0.18],
        [0.2, 0.48, EMBER],
        [0, 0.3],
      ],
      {},
      0.3,
    )
    .lathe(
      SOOT,
      8,
      [
        [0.16, 0],
        [0.09, 0.3],
        [0, 0.46],
      ],
      { at: [0.1, 0.12, 0.36], turn: [0, 0.5, 1.7] },
      0.1,
    );
}

/** Its deck is at height 0, and its middle at the origin. */
export function pad(model: Sculpt): void {
  const half = PAD_TILES / 2;
  const depth = SEA_LEVEL - PAD_ALTITUDE + 0.3;
  model.box(CONCRETE, [PAD_TILES + 0.06, depth - 0.03, PAD_TILES + 0.06], [0, -depth, 0]);
  for (let tile = 0; tile < PAD_TILES * PAD_TILES; tile++) {
    const [x, z] = [tile % PAD_TILES, Math.floor(tile / PAD_TILES)];
    model.box((x + z) % 2 ? DECK : DARK_DECK, [0.98, 0.02, 0.98], [x - half + 0.5, -0.03, z - half + 0.5]);
  }
  model
    .lathe(YELLOW, 32, [
      [2.3, 0.005],
      [2.1, 0.005],
    ])
    .lathe(WHITE, 24, [
      [1, 0.005],
      [0.93, 0.005],
    ]);
  model.around(4, (_east, _north, bearing) => {
    const turn: [number, number, number] = [0, bearing + Math.PI / 4, 0];
    model.face(
      WHITE,
      [
        [0, 0.005, 1.25],
        [0.24, 0.005, 1.85],
        [-0.24, 0.005, 1.85],
      ],
      { turn },
    );
    for (let along = -half; along < half; along += 0.5) {
      const [near, far] = [half - 0.32, half - 0.08];
      model.face(
        YELLOW,
        [
          [along, 0.005, near],
          [along + 0.25, 0.005, near],
          [along + 0.45, 0.005, far],
          [along + 0.2, 0.005, far],
        ],
        { turn },
      );
    }
  });
}

/** Its arch opens toward +Z. */
export function tunnel(model: Sculpt): void {
  const lying = {
    at: [0, 0, 0.35] as [number, number, number],
    turn: [Math.PI / 2, 0, 0] as [number, number, number],
  };
  model
    .lathe(
      VOID,
      10,
      [
        [0, 0.06],
        [0.46, 0.06, LAMP],
        [0.48, 0, CONCRETE],
        [0.64, 0],
        [0.64, 0.2, ASH],
        [0.56, 0.8],
        [0, 1.3],
      ],
      lying,
    )
    .lump(ASH, 0.3, [0.55, 0.05, -0.15])
    .lump(ASH, 0.26, [-0.55, 0.05, -0.2]);
}

export function crate(model: Sculpt): void {
  model
    .box(LIVERY, [0.42, 0.4, 0.42], [0, -0.08, 0])
    .box(SIGNAL, [0.435, 0.05, 0.435], [0, 0.15, 0])
    .box(GUNMETAL, [0.46, 0.06, 0.46], [0, 0.32, 0], undefined, 0.85)
    .around(4, (east, north) => model.box(GUNMETAL, [0.07, 0.42, 0.07], [east * 0.28, -0.08, north * 0.28]));
}

import type { Triple } from '../../../sim/math/vector.ts';
import { pair, placed, type Shape } from '../kit/shape.ts';
import { block, strut } from '../kit/solids.ts';
import { type Coat, finish, rgb } from '../paint/finish.ts';
import { deck, everywhere, hazard, lit, painted } from '../paint/markings.ts';
import { fromRepeat } from '../paint/surfaces.ts';
import { type Cabin, COAMING, trimMetal } from './cabins.ts';
import { dimmed } from './instruments.ts';

const FRAME = rgb(0x69737f);
const FACING_PILOT: Triple = [0, 0, 1];
/** The right half of the windscreen's bow, from the dashboard to the crown. */
// biome-ignore format: one path
const BOW: Triple[] = [[700, -460, 960], [775, -130, 930], [745, 200, 890], [570, 450, 850], [300, 535, 830], [0, 545, 825]];

/** A row of bolts down the middle of a bar. */
const bolts: Coat = (texel) => {
  const out = Math.hypot(texel.across - texel.width / 2, fromRepeat(texel.along, 64));
  texel.shade(1 - 0.6 * texel.cover(Math.abs(out - 4.4) - 1) + 0.35 * texel.cover(out - 3.4));
};

function bow(share: number, nearer = 0): Triple[] {
  return BOW.map(([x, y, z]) => [x * share, y * share, z - nearer]);
}

/** The windscreen's bow, and the rails and sills that run back from it past the pilot's shoulders. */
export function canopy({ livery, phosphor }: Cabin): Shape {
  const frame = trimMetal(FRAME, 300);
  frame.layers.unshift(
    hazard(deck(-290, -215), 46),
    painted(livery.trim, deck(215, 300)),
    painted(livery.accent, deck(310, 324)),
  );
  frame.layers.push(bolts);
  const seal = { ...trimMetal(COAMING, 400), sharpness: 0.6 };
  const lamp = finish(COAMING, lit(dimmed(phosphor, 0.55), everywhere));
  const gasket = (share: number): Shape => strut(bow(share, -14), 15, seal, 4, FACING_PILOT);
  const handle: Triple[] = [
    [772, -70, 910],
    [762, -48, 858],
    [748, 108, 840],
    [752, 130, 885],
  ];
  return pair(
    strut(BOW, 27, frame, 4, FACING_PILOT),
    gasket(0.972),
    gasket(1.03),
    strut(bow(0.966, 2).slice(1, 4), 3, lamp, 4, FACING_PILOT),
    strut(handle, 9, seal, 8, [1, 0, 0]),
    strut(
      [
        [660, 340, 880],
        [800, 470, 420],
        [780, 520, -500],
      ],
      24,
      { ...frame, sharpness: 1.2 },
      4,
    ),
    strut(
      [
        [1290, -300, 720],
        [1330, -300, 300],
        [1300, -310, -500],
      ],
      70,
      { ...trimMetal(COAMING, 400), sharpness: 0.5 },
      4,
    ),
    placed(
      block([0, 0, 0], [60, 700, 1300], { ...trimMetal(FRAME, 400), sharpness: 0.2 }),
      [1300, -1020, 120],
    ),
  );
}

import type { Triple } from '../../../sim/math/vector.ts';
import type { Assembly } from '../kit/blueprint.ts';
import { upright } from '../kit/fittings.ts';
import { hull, SECTIONS } from '../kit/hull.ts';
import { placed, type Shape } from '../kit/shape.ts';
import { block, lathe, strut } from '../kit/solids.ts';
import { finish, rgb } from '../paint/finish.ts';
import type { Stock } from '../paint/liveries.ts';
import { grooves, wear } from '../paint/surfaces.ts';

const RUBBER = rgb(0x33363d);
const GLOVE = rgb(0x8b8f96);
const FIRE_BUTTON = rgb(0xff3524);

/** A gloved right hand closed round a grip that stands at the origin. */
function hand(): Shape {
  const leather = finish(GLOVE, wear(30, 0.7, GLOVE), grooves('along', 46));
  const digit = (path: Triple[], radius: number): Shape => strut(path, radius, leather, 8, [0.3, 1, 0.2]);
  const fingers = [-8, -34, -60, -86].flatMap((y) =>
    digit(
      [
        [44, y, -14],
        [42, y, 24],
        [12, y, 44],
        [-24, y, 36],
        [-38, y, 8],
        [-36, y, -2],
      ],
      13,
    ),
  );
  const thumb = digit(
    [
      [24, -44, -52],
      [-10, -22, -48],
      [-28, 6, -36],
      [-22, 28, -28],
      [-18, 33, -26],
    ],
    15,
  );
  const back = hull({
    section: SECTIONS.round,
    stations: [
      [-330, 56, -70, -190],
      [-130, 36, -22, -106],
      [-50, 36, 2, -104],
      [6, 18, 4, -100],
      [22, 4, -14, -84],
    ],
    fair: 2,
    finish: finish(GLOVE, wear(30, 0.7, GLOVE), grooves('across', 52)),
  });
  return [...fingers, ...thumb, ...placed(back, [42, 0, 0], { yaw: -14 })];
}

/** The side stick and the pilot's hand, which the game tilts about the stick's foot. */
export function stick(stock: Stock, grip: Triple): Assembly {
  const rubber = {
    ...finish(RUBBER, wear(26, 0.4, RUBBER), (texel) => texel.shade(1 + Math.max(0, 1 - texel.edge / 2))),
    sharpness: 1.6,
  };
  const shaft = upright(
    lathe(
      [
        [-330, 20],
        [-130, 20],
        [-120, 46],
        [-108, 27],
        [10, 29],
      ],
      rubber,
    ),
  );
  const head = hull({
    section: SECTIONS.octagon,
    stations: [
      [-10, 26, 24, -26],
      [26, 40, 34, -34],
      [66, 38, 12, -40],
      [76, 28, -2, -34],
    ],
    finish: rubber,
  });
  const button = (x: number, y: number, shape: Shape): Shape =>
    placed(shape, [x, y, -30 + (y - 26) * 0.55], { pitch: 60 });
  const buttons = [
    ...button(-15, 50, block([0, 0, 0], [18, 9, 18], stock.lamp(FIRE_BUTTON), 3)),
    ...button(
      14,
      48,
      upright(
        lathe(
          [
            [0, 7],
            [8, 7],
            [10, 13],
            [15, 9],
          ],
          stock.steel,
          8,
        ),
      ),
    ),
  ];
  const [x, y, z] = grip;
  return {
    name: 'Hands',
    shape: placed([...shaft, ...upright(head), ...buttons, ...hand()], grip, { pitch: -8, roll: -6 }),
    hinge: [x, y - 300, z],
  };
}

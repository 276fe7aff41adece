import type { Triple } from '../../../sim/math/vector.ts';
import type { Assembly } from '../kit/blueprint.ts';
import { upright } from '../kit/fittings.ts';
import { hull, SECTIONS } from '../kit/hull.ts';
import { placed, type Shape, spaced } from '../kit/shape.ts';
import { block, type Cut, lathe, strut } from '../kit/solids.ts';
import { finish, type Paintwork, rgb } from '../paint/finish.ts';
import type { Stock } from '../paint/liveries.ts';
import { painted, type Region } from '../paint/markings.ts';
import { noise } from '../paint/noise.ts';
import { wear } from '../paint/surfaces.ts';

const RUBBER = rgb(0x33363d);
const GLOVE = rgb(0x9a8468);
const FIRE_BUTTON = rgb(0xff3524);

/** A finger or thumb: a rounded joint at each point of `path`, and a bone between each two. */
function digit(path: Triple[], radius: number, leather: Paintwork): Shape {
  const ball = spaced(0, Math.PI, 7).map(
    (angle): Cut => [radius * Math.cos(angle), radius * Math.sin(angle)],
  );
  const bones = path.slice(1).flatMap((end, index) => strut([path[index], end], radius * 0.96, leather, 10));
  return [...bones, ...path.flatMap((joint) => placed(lathe(ball, leather, 10), joint))];
}

/** A gloved right hand closed round a grip that stands at the origin. */
function hand({ livery }: Stock): Shape {
  const leather = finish(GLOVE, (texel) =>
    texel.shade(0.85 + 0.3 * noise(texel.x / 9, texel.y / 9, texel.z / 9)),
  );
  // biome-ignore format: one path
  const finger = (y: number): Triple[] => [[46, y, 0], [20, y, 38], [-26, y, 30], [-37, y, -2]];
  // biome-ignore format: one path
  const thumb: Triple[] = [[30, -56, -52], [-2, -26, -48], [-22, 0, -40], [-22, 24, -32]];
  // The sleeve begins this far short of the patch's end, which is at the knuckles.
  const cuff =
    (distance: number): Region =>
    ({ along, height }) =>
      distance + 22 - (height - along);
  const back = hull({
    section: SECTIONS.round,
    stations: [
      [-330, 56, -70, -190],
      [-130, 36, -26, -106],
      [-50, 36, -4, -104],
      [6, 18, 4, -100],
      [22, 4, -14, -84],
    ],
    fair: 2,
    crease: 80,
    finish: finish(GLOVE, painted(RUBBER, cuff(96)), painted(livery.accent, cuff(112)), ...leather.layers),
  });
  return [
    ...[-10, -35, -60, -85].flatMap((y) => digit(finger(y), 13, leather)),
    ...digit(thumb, 15, leather),
    ...placed(back, [42, 0, 0], { yaw: -14 }),
  ];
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
    shape: placed([...shaft, ...upright(head), ...buttons, ...hand(stock)], grip, { pitch: -8, roll: -6 }),
    hinge: [x, y - 300, z],
  };
}

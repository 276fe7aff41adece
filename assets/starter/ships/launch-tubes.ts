// A carrier's launch tubes: upright shafts that ships drop out of and land in, with a door at each end.

import { type Triple, vec3 } from '../../../sim/math/vector.ts';
import type { Assembly } from '../kit/blueprint.ts';
import { paintedAs, placed, type Shape } from '../kit/shape.ts';
import { skin } from '../kit/skin.ts';
import { block } from '../kit/solids.ts';
import { eased, opening } from '../kit/tracks.ts';
import { lettering } from '../paint/figures.ts';
import type { Colour } from '../paint/finish.ts';
import { type Stock, WHITE } from '../paint/liveries.ts';
import { deck, everywhere, fromAbove, hazard, lit, painted } from '../paint/markings.ts';
import { floodlight, fromRepeat, windows } from '../paint/surfaces.ts';

export const TUBE_HALF_LENGTH = 1800;
/** A ship stands 400 to one side of the middle, and must clear the wall. */
const SHAFT = { halfWidth: 1200, halfLength: 1400, halfHeight: 1300 };
const DOOR_THICKNESS = 90;
/** The lower door plays at 2 a move and has 150 ticks to open. The upper plays at 1.23 while a ship flies in. */
const LOWER_DOOR_LENGTH = 64;
const UPPER_DOOR_LENGTH = 100;

/** The frame round one shaft, about the origin. */
export function launchTube(stock: Stock, light: Colour): Shape {
  const { halfWidth, halfLength, halfHeight } = SHAFT;
  const { skin: ground, armour, trim, windows: lamps } = stock.livery;
  const outside = stock.coat(
    ground,
    [painted(armour, deck(-halfHeight, -560)), painted(trim, deck(640, 860))],
    [windows(lamps, 190, deck(-500, 500), 0.8)],
  );
  const rim = stock.armour(hazard(everywhere, 420));
  const shaft = stock.coat(
    armour,
    [],
    [floodlight(light, 900), lit(light, ({ y }) => fromRepeat(y + 300, 600) - 25, 140)],
  );
  // biome-ignore format: one profile
  const rings = [
    [halfWidth, halfLength, -halfHeight], [halfWidth + 220, TUBE_HALF_LENGTH - 150, -halfHeight], [1850, TUBE_HALF_LENGTH, -560],
    [1850, TUBE_HALF_LENGTH, 560], [halfWidth + 220, TUBE_HALF_LENGTH - 150, halfHeight], [halfWidth, halfLength, halfHeight],
    [halfWidth, halfLength, -halfHeight],
  ].map(([x, z, y]) => [vec3(x, y, -z), vec3(x, y, z), vec3(-x, y, z), vec3(-x, y, -z)]);
  return skin(rings, { finish: [rim, outside, outside, outside, rim, shaft], isHollow: true, crease: 10 });
}

/** The lower door of each tube, then the upper door of each. They swing outboard. */
export function tubeDoors(stock: Stock, tubes: Triple[]): Assembly[] {
  const { halfWidth, halfLength, halfHeight } = SHAFT;
  const uppers = tubes.map(([x, y, z], gate): Assembly => {
    const face = stock.armour(painted(WHITE, fromAbove(lettering(`${gate + 1}`), x, z, 620)));
    const turn = { roll: Math.sign(x) * 110 };
    return {
      name: `Tube ${gate + 1} Upper Door`,
      shape: block(
        [x, y + halfHeight, z],
        [2 * halfWidth + 80, DOOR_THICKNESS, 2 * halfLength + 80],
        { ...stock.machinery, sharpness: 0.5 },
        40,
        face,
      ),
      hinge: [x + Math.sign(x) * halfWidth, y + halfHeight, z],
      tracks: [eased('opendoor2', UPPER_DOOR_LENGTH, turn)],
    };
  });
  const lowers = tubes.map(([x, y, z], gate): Assembly => {
    const { shape } = uppers[gate];
    return {
      name: `Tube ${gate + 1} Lower Door`,
      shape: paintedAs(shape, placed(shape, [2 * x, 2 * y, 0], { roll: 180 })),
      hinge: [x + Math.sign(x) * halfWidth, y - halfHeight, z],
      tracks: [opening({ roll: Math.sign(x) * -100 }, LOWER_DOOR_LENGTH)],
    };
  });
  return [...lowers, ...uppers];
}

import type { Triple } from '../../../sim/math/vector.ts';
import type { HullOptions } from '../kit/hull.ts';
import { carrying, placed, type Shape } from '../kit/shape.ts';
import { lathe } from '../kit/solids.ts';
import { type Colour, finish, rgb } from '../paint/finish.ts';
import type { Stock } from '../paint/liveries.ts';
import { hazard, lit, overlap, type Region, stripe } from '../paint/markings.ts';
import { plating } from '../paint/plating.ts';
import { floodlight, fromRepeat, windows } from '../paint/surfaces.ts';

const BULKHEAD = rgb(0x8f959c);
const TRACTOR_GREEN = rgb(0x52ff8a);

/** A floodlit bay for the mouth of a hull that ends at `lip`, with lamps across its roof and a lit runway. */
export function litBay(
  stock: Stock,
  lip: number,
  wall: number,
  depth: number,
  light: Colour,
): HullOptions['mouth'] {
  const pitch = depth / 5;
  const hoops: Region = ({ z, normalY }) => (normalY < -0.3 ? fromRepeat(z, pitch) - pitch * 0.05 : Infinity);
  const dashes: Region = ({ z, normalY }) =>
    normalY > 0.5 ? fromRepeat(z, pitch / 2) - pitch * 0.14 : Infinity;
  const plates = plating(stock.plate * 0.6, 0.3);
  return {
    wall,
    depth,
    finish: finish(
      BULKHEAD,
      plates,
      hazard(({ z }) => lip - pitch * 0.4 - z, pitch * 0.5),
      floodlight(light, pitch),
      lit(light, hoops, pitch * 0.3),
      lit(TRACTOR_GREEN, overlap(stripe(pitch * 0.5, pitch * 0.58), dashes)),
    ),
    backWall: finish(
      BULKHEAD,
      plates,
      floodlight(light, pitch),
      windows(stock.livery.windows, pitch * 0.22, ({ y }) => -y, 1),
    ),
  };
}

/** A tractor's coils and lens, its beam starting at `at`. */
export function emitter(stock: Stock, at: Triple, radius: number): Shape {
  const lens = stock.lamp(TRACTOR_GREEN);
  const coil = lathe(
    [
      [-radius * 4, radius * 0.8],
      [-radius * 2.4, radius * 0.8, lens],
      [-radius * 2.2, radius * 0.8, stock.ribbed],
      [-radius * 1.2, radius * 0.8, stock.steel],
      [-radius * 0.8, radius * 1.2],
      [0, radius * 1.1, stock.machinery],
      [-radius * 0.2, radius * 0.7, lens],
      [radius * 0.15, 0],
    ],
    stock.ribbed,
  );
  return placed(carrying(coil, { role: 'tractor' }, [0, 0, 0]), at);
}

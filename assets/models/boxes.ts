import type { Triple } from '../../sim/math/vector.ts';

/** A box along the axes. */
export interface Box {
  least: Triple;
  middle: Triple;
  size: Triple;
}

export const byAxis = (of: (axis: number) => number): Triple => [of(0), of(1), of(2)];

/** Round lists of points, three numbers each. Of no points, it is a point at the origin. */
export function boxOf(lists: readonly ArrayLike<number>[]): Box {
  const [least, most] = [byAxis(() => Infinity), byAxis(() => -Infinity)];
  for (const points of lists) {
    for (let axis = 0; axis < 3; axis++) {
      let [low, high] = [least[axis], most[axis]];
      for (let at = axis; at < points.length; at += 3) {
        if (points[at] < low) low = points[at];
        if (points[at] > high) high = points[at];
      }
      [least[axis], most[axis]] = [low, high];
    }
  }
  if (least[0] > most[0]) return boxOf([[0, 0, 0]]);
  return {
    least,
    middle: byAxis((axis) => (least[axis] + most[axis]) / 2),
    size: byAxis((axis) => most[axis] - least[axis]),
  };
}

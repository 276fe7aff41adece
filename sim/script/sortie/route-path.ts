import type { Vec3 } from '../../math/vector.ts';
import { copy, scale, subtract, vec3 } from '../../math/vector.ts';
import { shipsOf } from '../../world/flights.ts';
import type { Path } from '../../world/path.ts';
import { layPath } from '../../world/path.ts';
import type { World } from '../../world/world.ts';

/** A smooth curve through a route's points. At each, it runs as the line between that point's neighbours does. */
export function pathAlong(world: World, route: string): Path | null {
  const markers = shipsOf(world, route);
  if (markers.length < 2) return null;
  const at = (place: number): Vec3 => markers[Math.max(0, Math.min(markers.length - 1, place))].body.position;
  const halfway = (from: number, to: number): Vec3 => scale(vec3(), subtract(vec3(), at(to), at(from)), 0.5);
  return layPath(
    markers.slice(1).map((end, place) => ({
      start: copy(vec3(), at(place)),
      end: copy(vec3(), at(place + 1)),
      leaving: halfway(place - 1, place + 1),
      arriving: halfway(place + 2, place),
      from: markers[place].id,
      to: end.id,
      marks: [],
    })),
  );
}

import { modelData } from '../../../assets/media/mounting.ts';
import { advanceParts, createParts, playTrack } from '../../../sim/world/parts.ts';

const minus = (a, b) => a.map((value, axis) => value - b[axis]);
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

/** Every face of a whole model in its own frame, with its parts as `parts` poses them. */
export function facesOf(model, parts = createParts(modelData(model))) {
  return model.parts.flatMap(({ levels: [{ faces, positions }] }, index) => {
    const { position, turn, present } = parts[index];
    if (!present) return [];
    const placed = (at) => {
      const local = positions.subarray(3 * at, 3 * at + 3);
      return [position.x, position.y, position.z].map(
        (origin, row) => origin + dot(turn.subarray(3 * row), local),
      );
    };
    return faces.map((face) => ({ face, part: index, corners: face.vertices.map(placed) }));
  });
}

/** The nearest face whose front a ray meets. */
export function firstHit(faces, from, way) {
  const hits = faces.flatMap((each) => {
    const [a, b, c] = each.corners.map((corner) => minus(corner, from));
    const isInside = [cross(a, b), cross(b, c), cross(c, a)].every((edge) => dot(edge, way) <= 0);
    const normal = cross(minus(b, a), minus(c, a));
    const reach = dot(normal, a) / dot(normal, way);
    return isInside && reach > 0 ? [{ ...each, reach }] : [];
  });
  return hits.sort((a, b) => a.reach - b.reach)[0];
}

/** The faces once every part that has the track has played it to its end. */
export function facesAfter(model, track) {
  const parts = createParts(modelData(model));
  for (const index of parts.keys()) playTrack(model, parts, index, track, { speed: 400 });
  advanceParts(model, parts);
  return facesOf(model, parts);
}

import {
  add,
  addScaled,
  cross,
  dot,
  fromTriple,
  subtract,
  toTriple,
  type Vec3,
  vec3,
} from '../../../sim/math/vector.ts';
import type { ReadonlyTriple } from '../../../sim/world/model-types.ts';
import {
  PLAIN_PART,
  Shading,
  type ShpFace,
  type ShpLevel,
  type ShpModel,
  type ShpPart,
} from '../../formats/shp-types.ts';
import type { Atlas } from '../paint/atlas.ts';
import { attachmentsOf, inGameFrame, pointListsOf } from './attachments.ts';
import { type Blueprint, type ListedPart, listParts } from './blueprint.ts';
import { collisionTree, UNTURNED } from './collision-tree.ts';
import { type Corner, triangulate } from './detail.ts';
import { firingArcsOf } from './firing-arcs.ts';
import { boundsOf, longestSide, middleOf, type Patch, pointsOf, type Shape } from './shape.ts';

/** Where each level of detail begins, in lengths of the model. */
const LEVEL_LENGTHS = [0, 4, 13];
/** Where the last level ends: the model is under a pixel by then. */
const LAST_LEVEL_LENGTHS = 2000;
/** A level may stray from the true shape by this share of its distance: about a pixel. */
const STRAY_PER_DISTANCE = 1 / 650;
/** A model's parts fill about this much of their bounding boxes. */
const SOLID_SHARE = 0.3;
/** The tightest of the original's highlights. */
const GLASS_HIGHLIGHT = 3;

export interface Coating {
  texture: string;
  /** What a wreck wears. */
  burntTexture: string;
  atlas: Atlas;
  isLightMapped: boolean;
}

function levelOf(
  shape: Shape,
  origin: Vec3,
  tolerance: number,
  { texture, burntTexture, atlas }: Coating,
): Omit<ShpLevel, 'distance'> {
  const positions: Vec3[] = [];
  const normals: Vec3[] = [];
  const faces: ShpFace[] = [];
  // The original allows twenty runs of one shading in a level, so like goes with like.
  const runOf = ({ isBurnt, finish }: Patch): number => (isBurnt ? 2 : 0) + (finish.isGlossy ? 1 : 0);
  for (const patch of shape.toSorted((a, b) => runOf(a) - runOf(b))) {
    const vertices = patch.points.map((): number[] => []);
    const vertexAt = ([row, column]: Corner): number => {
      if (vertices[row][column] === undefined) {
        vertices[row][column] = positions.push(inGameFrame(patch.points[row][column], origin)) - 1;
        normals.push(inGameFrame(patch.normals[row][column]));
      }
      return vertices[row][column];
    };
    for (const triangle of triangulate(patch, tolerance)) {
      const [a, b, c] = triangle.map(vertexAt);
      const front = cross(
        vec3(),
        subtract(vec3(), positions[b], positions[a]),
        subtract(vec3(), positions[c], positions[a]),
      );
      const outward = add(vec3(), add(vec3(), normals[a], normals[b]), normals[c]);
      const corners = dot(front, outward) < 0 ? triangle.toReversed() : triangle;
      const each = (ofCorner: (corner: Corner) => number): ReadonlyTriple => [
        ofCorner(corners[0]),
        ofCorner(corners[1]),
        ofCorner(corners[2]),
      ];
      faces.push({
        vertices: each(vertexAt),
        u: each((corner) => atlas.coordinates(patch, ...corner)[0]),
        v: each((corner) => atlas.coordinates(patch, ...corner)[1]),
        material: patch.isBurnt ? 1 : 0,
        shading: patch.finish.isGlossy ? Shading.litHighlight : Shading.lit,
        highlight: patch.finish.isGlossy ? GLASS_HIGHLIGHT : 0,
        cap: patch.isCap ?? false,
        twoSided: patch.isBurnt ?? false,
        hiddenEdges: 0,
      });
    }
  }
  return {
    positions: Float32Array.from(positions.flatMap(toTriple)),
    normals: Float32Array.from(normals.flatMap(toTriple)),
    faces,
    materials: shape.some((patch) => patch.isBurnt) ? [texture, burntTexture] : [texture],
  };
}

/** The centre of mass, which the file measures the eye from. Each part's own is at its origin. */
function centreOf(parts: readonly ShpPart[]): Vec3 {
  const volume = parts.reduce((sum, part) => sum + part.volume, 0);
  return parts.reduce(
    (sum, part) => addScaled(sum, sum, fromTriple(part.origin), part.volume / volume),
    vec3(),
  );
}

/** Turns a blueprint into the record of a `.shp` file. */
export function modelOf(blueprint: Blueprint, coating: Coating): ShpModel {
  const {
    parts,
    eye = [0, 0, 0],
    isLargeHull = false,
    canCloak = false,
    roughness = 1,
    isInterior,
  } = blueprint;
  const size = longestSide(boundsOf(parts.flatMap(({ shape }) => pointsOf(shape))));
  const distances = isInterior ? [0] : LEVEL_LENGTHS.map((lengths) => Math.round(lengths * size));

  function partOf(part: ListedPart): ShpPart {
    const { name, shape, subsystem, parent, link, isDamaged, hinge, armour = 0, tracks = [], swivel } = part;
    const { min, max } = boundsOf(pointsOf(shape));
    const origin = middleOf({ min, max });
    const mounts = shape.flatMap((patch) => patch.mounts ?? []);
    // The file gives the distance at which each level ends.
    const levels = distances.map((from, level) => ({
      distance: isInterior ? 0 : (distances[level + 1] ?? LAST_LEVEL_LENGTHS * Math.round(size)),
      ...levelOf(shape, origin, from * STRAY_PER_DISTANCE * roughness, coating),
    }));
    return {
      ...PLAIN_PART,
      name,
      subsystem,
      parent,
      origin: toTriple(inGameFrame(origin)),
      mount: hinge ? toTriple(inGameFrame(fromTriple(hinge), origin)) : [0, 0, 0],
      axes: UNTURNED,
      lockedAxes: [false, false, false],
      ...swivel,
      damagedModel: isDamaged,
      component: armour > 0,
      targetable: armour > 0,
      armour,
      assembly: link,
      volume: (max.x - min.x) * (max.y - min.y) * (max.z - min.z) * SOLID_SHARE,
      density: 1,
      firstMoment: [0, 0, 0],
      lightMapped: coating.isLightMapped,
      levels,
      collisionTree: isLargeHull ? collisionTree(levels[0]) : [],
      attachments: attachmentsOf(mounts, origin),
      tracks,
      pointLists: pointListsOf(mounts, origin),
    };
  }

  const records = listParts(blueprint).map(partOf);
  return {
    eye: toTriple(
      subtract(vec3(), inGameFrame(fromTriple(eye)), centreOf(records.filter((part) => !part.damagedModel))),
    ),
    hasComponents: isLargeHull,
    canCloak,
    parts: records,
    firingArcs: firingArcsOf(records),
  };
}

import { unrotate } from '../math/matrix.ts';
import { clamp } from '../math/scalar.ts';
import {
  add,
  addScaled,
  copy,
  cross,
  distanceSquared,
  dot,
  set,
  subtract,
  type Vec3,
  vec3,
} from '../math/vector.ts';
import type { Body } from '../world/body.ts';
import { partPoint, toBody } from '../world/body.ts';
import { NO_PART } from '../world/layout.ts';
import type { CollisionNode, ModelData, PartData } from '../world/model-types.ts';
import type { Part } from '../world/parts.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { World } from '../world/world.ts';
import { designOf, partsOf } from '../world/world.ts';

/** A share of a segment that lies past its end. */
export const MISS = 2;

/** The part on which the last test of a hull found its answer. */
export const hullHit = { part: NO_PART };

const partRadii = new WeakMap<ModelData, Float64Array>();

// The question being asked of a hull, in its model's frame.
const modelOrigin = vec3();
const modelPath = vec3();

// The question being asked of a part, in that part's frame, and the best answer so far.
const origin = vec3();
const path = vec3();
const nearest = vec3();
const best = { share: MISS, distanceSquared: 0 };

const a = vec3();
const b = vec3();
const c = vec3();
const first = vec3();
const second = vec3();
const normal = vec3();
const offset = vec3();
const candidate = vec3();

/** How far along a segment it first crosses a face of the hull, from 0 to 1, or `MISS`. */
export function segmentMeetsHull(world: World, hull: SpaceObject, start: Vec3, along: Vec3): number {
  best.share = MISS;
  const { model } = designOf(world, hull);
  const parts = partsOf(world, hull);
  const radii = partRadiiOf(model);
  segmentToModel(hull.body, start, along);
  for (let index = 0; index < parts.length; index++) {
    const part = parts[index];
    if (!part.present || !segmentPassesWithin(radii[index], part.position)) continue;
    segmentToPart(part);
    const before = best.share;
    walk(model.parts[index], segmentMeetsBox, crossFace);
    if (best.share < before) hullHit.part = index;
  }
  return best.share;
}

/** Which way a segment goes through one of the hull's trigger polygons, if it does. */
export function segmentMeetsTrigger(
  world: World,
  hull: SpaceObject,
  start: Vec3,
  along: Vec3,
): 'in' | 'out' | null {
  const { model } = designOf(world, hull);
  const parts = partsOf(world, hull);
  segmentToModel(hull.body, start, along);
  for (let index = 0; index < parts.length; index++) {
    const { triggerPolygons, vertices } = model.parts[index];
    if (!triggerPolygons || !parts[index].present) continue;
    segmentToPart(parts[index]);
    for (const corners of triggerPolygons) {
      best.share = MISS;
      for (let last = 2; last < corners.length && best.share === MISS; last++) {
        takeFace(vertices, corners[0], corners[last - 1], corners[last]);
        crossFace();
      }
      // A segment that starts on the polygon follows one that ended on it.
      if (best.share > 0 && best.share !== MISS) return dot(path, normal) < 0 ? 'in' : 'out';
    }
  }
  return null;
}

/** Finds the point of the hull that is nearest to `centre`, if any lies within `reach`. */
export function nearestOnHull(
  out: Vec3,
  world: World,
  hull: SpaceObject,
  centre: Vec3,
  reach: number,
): boolean {
  let found = false;
  best.distanceSquared = reach * reach;
  const { model } = designOf(world, hull);
  const parts = partsOf(world, hull);
  const radii = partRadiiOf(model);
  fromWorld(modelOrigin, hull.body, centre);
  for (let index = 0; index < parts.length; index++) {
    const part = parts[index];
    const within = radii[index] + reach;
    if (!part.present || distanceSquared(modelOrigin, part.position) > within * within) continue;
    const before = best.distanceSquared;
    toPart(part);
    walk(model.parts[index], sphereMeetsBox, approachFace);
    if (best.distanceSquared === before) continue;
    partPoint(out, hull.body, part, nearest);
    hullHit.part = index;
    found = true;
  }
  return found;
}

/** How far each part's faces reach from its own origin. Most of a warship's parts are ruled out by that alone. */
function partRadiiOf(model: ModelData): Float64Array {
  const known = partRadii.get(model);
  if (known) return known;
  const radii = Float64Array.from(model.parts, ({ vertices }) => {
    let most = 0;
    for (let at = 0; at < vertices.length; at += 3) {
      corner(a, vertices, at);
      most = Math.max(most, dot(a, a));
    }
    return Math.sqrt(most) + 1;
  });
  partRadii.set(model, radii);
  return radii;
}

function fromWorld(out: Vec3, body: Body, point: Vec3): void {
  add(out, toBody(out, body, point), body.centre);
}

function toPart({ turn, position }: Part): void {
  unrotate(origin, turn, subtract(origin, modelOrigin, position));
}

function segmentPassesWithin(radius: number, point: Vec3): boolean {
  const x = point.x - modelOrigin.x;
  const y = point.y - modelOrigin.y;
  const z = point.z - modelOrigin.z;
  const ahead = x * modelPath.x + y * modelPath.y + z * modelPath.z;
  const square = dot(modelPath, modelPath);
  const share = ahead > 0 ? Math.min(1, ahead / square) : 0;
  return x * x + y * y + z * z - share * (2 * ahead - share * square) <= radius * radius;
}

function segmentToModel(body: Body, start: Vec3, along: Vec3): void {
  fromWorld(modelOrigin, body, start);
  unrotate(modelPath, body.orientation, along);
}

function segmentToPart(part: Part): void {
  toPart(part);
  unrotate(path, part.turn, modelPath);
}

/** Visits the faces in every box that `meets`, or all the faces of a part that has no tree. */
function walk(part: PartData, meets: (box: CollisionNode) => boolean, visit: () => void, at = 0): void {
  const { collisionTree, triangles } = part;
  if (collisionTree.length === 0) {
    for (let face = 0; 3 * face < triangles.length; face++) visitFace(part, face, visit);
    return;
  }
  const node = collisionTree[at];
  if (!meets(node)) return;
  for (const face of node.faces) visitFace(part, face, visit);
  if (node.faces.length > 0) return;
  for (const child of node.children) if (child >= 0) walk(part, meets, visit, child);
}

function visitFace({ vertices, triangles }: PartData, face: number, visit: () => void): void {
  if (3 * face >= triangles.length) return;
  takeFace(vertices, triangles[3 * face], triangles[3 * face + 1], triangles[3 * face + 2]);
  visit();
}

function takeFace(vertices: Float32Array, one: number, two: number, three: number): void {
  corner(a, vertices, 3 * one);
  corner(b, vertices, 3 * two);
  corner(c, vertices, 3 * three);
  cross(normal, subtract(first, b, a), subtract(second, c, a));
}

function corner(out: Vec3, vertices: Float32Array, at: number): void {
  set(out, vertices[at], vertices[at + 1], vertices[at + 2]);
}

function alongAxis({ axes }: CollisionNode, axis: number, v: Vec3): number {
  return axes[axis] * v.x + axes[3 + axis] * v.y + axes[6 + axis] * v.z;
}

function fromCentre({ centre }: CollisionNode): Vec3 {
  return set(offset, origin.x - centre[0], origin.y - centre[1], origin.z - centre[2]);
}

function segmentMeetsBox(box: CollisionNode): boolean {
  fromCentre(box);
  let enters = 0;
  let leaves = Math.min(1, best.share);
  for (let axis = 0; axis < 3 && enters <= leaves; axis++) {
    const from = alongAxis(box, axis, offset);
    const step = alongAxis(box, axis, path);
    const half = box.halfSize[axis] + 1;
    if (step === 0 && Math.abs(from) > half) return false;
    if (step === 0) continue;
    const reach = half / Math.abs(step);
    enters = Math.max(enters, -from / step - reach);
    leaves = Math.min(leaves, -from / step + reach);
  }
  return enters <= leaves;
}

function sphereMeetsBox(box: CollisionNode): boolean {
  fromCentre(box);
  let square = 0;
  for (let axis = 0; axis < 3; axis++) {
    const outside = Math.max(0, Math.abs(alongAxis(box, axis, offset)) - box.halfSize[axis]);
    square += outside * outside;
  }
  return square <= best.distanceSquared;
}

function crossFace(): void {
  const share = dot(subtract(offset, a, origin), normal) / dot(path, normal);
  if (
    share >= 0 &&
    share <= 1 &&
    share < best.share &&
    isOverFace(addScaled(candidate, origin, path, share))
  ) {
    best.share = share;
  }
}

function approachFace(): void {
  const area = dot(normal, normal);
  if (area === 0) return;
  addScaled(candidate, origin, normal, dot(subtract(offset, a, origin), normal) / area);
  if (distanceSquared(candidate, origin) >= best.distanceSquared) return;
  if (isOverFace(candidate)) keepIfNearest();
  else {
    approachEdge(a, b);
    approachEdge(b, c);
    approachEdge(c, a);
  }
}

function approachEdge(from: Vec3, to: Vec3): void {
  subtract(first, to, from);
  addScaled(
    candidate,
    from,
    first,
    clamp(dot(subtract(offset, origin, from), first) / dot(first, first), 0, 1),
  );
  keepIfNearest();
}

function keepIfNearest(): void {
  const square = distanceSquared(candidate, origin);
  if (square >= best.distanceSquared) return;
  best.distanceSquared = square;
  copy(nearest, candidate);
}

function isOverFace(point: Vec3): boolean {
  return isInsideEdge(a, b, point) && isInsideEdge(b, c, point) && isInsideEdge(c, a, point);
}

function isInsideEdge(from: Vec3, to: Vec3, point: Vec3): boolean {
  return dot(cross(first, subtract(first, to, from), subtract(second, point, from)), normal) >= 0;
}

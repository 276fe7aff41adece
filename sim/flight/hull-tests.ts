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
import type { Part } from '../world/parts.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { CollisionNode, PartData } from '../world/types.ts';
import type { World } from '../world/world.ts';
import { designOf, partsOf } from '../world/world.ts';

/** A share of a segment that lies past its end. */
export const MISS = 2;

/** The part on which the last test of a hull found its answer. */
export const hullHit = { part: NO_PART };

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
  for (let index = 0; index < parts.length; index++) {
    const part = parts[index];
    if (!part.present) continue;
    segmentToPart(hull.body, part, start, along);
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
  for (let index = 0; index < parts.length; index++) {
    const { triggerPolygons, vertices } = model.parts[index];
    if (!triggerPolygons || !parts[index].present) continue;
    segmentToPart(hull.body, parts[index], start, along);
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
  for (let index = 0; index < parts.length; index++) {
    const part = parts[index];
    if (!part.present) continue;
    const before = best.distanceSquared;
    toPart(origin, hull.body, part, centre);
    walk(model.parts[index], sphereMeetsBox, approachFace);
    if (best.distanceSquared === before) continue;
    partPoint(out, hull.body, part, nearest);
    hullHit.part = index;
    found = true;
  }
  return found;
}

function toPart(out: Vec3, body: Body, part: Part, point: Vec3): void {
  unrotate(out, part.turn, subtract(out, add(out, toBody(out, body, point), body.centre), part.position));
}

function segmentToPart(body: Body, part: Part, start: Vec3, along: Vec3): void {
  toPart(origin, body, part, start);
  unrotate(path, part.turn, unrotate(path, body.orientation, along));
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
  let leaves = 1;
  for (let axis = 0; axis < 3; axis++) {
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

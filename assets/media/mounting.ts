/** Makes one model of a hull and the guns, turrets and pods that its attachments name. */
import { mat3, multiply, rotate, transpose } from '../../sim/math/matrix.ts';
import { add, fromTriple, toTriple, vec3 } from '../../sim/math/vector.ts';
import type { Axes, ModelData, PartData, Pose, ReadonlyTriple } from '../../sim/world/model-types.ts';
import { requireWithin } from '../formats/limits.ts';
import {
  type ShpAttachment,
  ShpAttachmentKind,
  type ShpFace,
  type ShpModel,
  type ShpPart,
} from '../formats/shp-types.ts';

/** The model that an attachment of this kind and id carries, if any. */
export type FindMounted = (kind: number, id: number) => ShpModel | undefined;

export type MountedPart = ShpPart & Pick<PartData, 'mounting' | 'mountingAxes'>;

export interface MountedModel extends ShpModel {
  parts: MountedPart[];
}

export const UNTURNED: Axes = [1, 0, 0, 0, 1, 0, 0, 0, 1];
const NO_POSE: Pose = { angles: [0, 0, 0], offset: [0, 0, 0] };
/** Missiles come and go, so they are not made parts. */
export const MOUNTING_KINDS: readonly number[] = [ShpAttachmentKind.gun, ShpAttachmentKind.pod];

/** A point of a frame that stands at `origin`, turned by `axes`, as the outer frame has it. */
export function carried(origin: ReadonlyTriple, axes: Axes, point: ReadonlyTriple): ReadonlyTriple {
  const turned = rotate(vec3(), Float64Array.from(axes), fromTriple(point));
  return toTriple(add(turned, turned, fromTriple(origin)));
}

export function product(outer: Axes, inner: Axes): Axes {
  return [...multiply(mat3(), Float64Array.from(outer), Float64Array.from(inner))];
}

/** The same part with everything in its own frame turned, so that it needs no frame of its own. */
function turnedPart(part: ShpPart, axes: Axes): ShpPart {
  const turn = (vector: ReadonlyTriple): ReadonlyTriple => carried([0, 0, 0], axes, vector);
  const turnAll = (vectors: Float32Array): Float32Array =>
    vectors.map((_, index) => {
      const [start, row] = [index - (index % 3), 3 * (index % 3)];
      return (
        axes[row] * vectors[start] + axes[row + 1] * vectors[start + 1] + axes[row + 2] * vectors[start + 2]
      );
    });
  return {
    ...part,
    mount: turn(part.mount),
    // A part's `axes` lead from its model's frame into its own, the other way round from an attachment's.
    axes: product(part.axes, [...transpose(mat3(), Float64Array.from(axes))]),
    firstMoment: turn(part.firstMoment),
    levels: part.levels.map((level) => ({
      ...level,
      positions: turnAll(level.positions),
      normals: turnAll(level.normals),
    })),
    collisionTree: part.collisionTree.map((box) => ({
      ...box,
      axes: product(axes, box.axes),
      centre: turn(box.centre),
    })),
    attachments: part.attachments.map((attachment) => ({
      ...attachment,
      position: turn(attachment.position),
      axes: product(axes, attachment.axes),
    })),
    tracks: part.tracks.map((track) => ({
      ...track,
      keyframes: track.keyframes.map((keyframe) => ({ ...keyframe, offset: turn(keyframe.offset) })),
    })),
    pointLists: part.pointLists.map(({ kind, points, normals }) => ({
      kind,
      points: points.map(turn),
      normals: normals.map(turn),
    })),
  };
}

/** Numbers from 1, in the order first asked for. Each model's own numbers mean nothing outside it. */
function renumbering(): (mounting: number, number: number) => number {
  const numbers = new Map<string, number>();
  return (mounting, number) => {
    const key = `${mounting} ${number}`;
    if (number !== 0 && !numbers.has(key)) numbers.set(key, numbers.size + 1);
    return numbers.get(key) ?? 0;
  };
}

/**
 * The hull's parts keep their numbers. After them come those of each mounted model, and of what it
 * mounts in turn, which is also the order in which missions number the components.
 * An attachment whose model has been mounted is taken off its part.
 */
export function mountModels(hull: ShpModel, findMounted: FindMounted, place: string): MountedModel {
  const parts: MountedPart[] = [];
  const [assemblyOf, hitGroupOf] = [renumbering(), renumbering()];
  let [mountings, faces] = [0, 0];

  /** `outer` holds the models that carry this one, since a model must not mount itself. */
  function append(
    model: ShpModel,
    carrier: number,
    origin: ReadonlyTriple,
    axes: Axes,
    outer: ShpModel[],
  ): void {
    const mountedAt = ({ kind, id }: ShpAttachment): ShpModel | undefined => {
      const found = MOUNTING_KINDS.includes(kind) ? findMounted(kind, id) : undefined;
      return found && found !== model && !outer.includes(found) ? found : undefined;
    };
    const [first, mounting] = [parts.length, mountings++];
    faces += model.parts.flatMap(({ levels }) => levels).reduce((sum, level) => sum + level.faces.length, 0);
    requireWithin(`${place} with what it mounts`, 'parts in a model', first + model.parts.length);
    requireWithin(`${place} with what it mounts`, 'records in a model', faces);

    const turned = model.parts.map((part) => (mounting === 0 ? part : turnedPart(part, axes)));
    for (const part of turned) {
      parts.push({
        ...part,
        parent: part.parent < 0 ? carrier : first + part.parent,
        origin: carried(origin, axes, part.origin),
        damagedModel: part.damagedModel || (parts[carrier]?.damagedModel ?? false),
        assembly: assemblyOf(mounting, part.assembly),
        hitGroup: hitGroupOf(mounting, part.hitGroup),
        attachments: part.attachments.filter((attachment) => !mountedAt(attachment)),
        mounting,
        mountingAxes: axes,
      });
    }
    turned.forEach(({ attachments }, index) => {
      for (const attachment of attachments) {
        const inner = mountedAt(attachment);
        const at = carried(parts[first + index].origin, UNTURNED, attachment.position);
        if (inner) append(inner, first + index, at, attachment.axes, [...outer, model]);
      }
    });
  }

  // Some of the original's wrecks are damaged parts alone, and would show nothing.
  const isWreck = hull.parts.every(({ damagedModel }) => damagedModel);
  const shown = isWreck
    ? { ...hull, parts: hull.parts.with(0, { ...hull.parts[0], damagedModel: false }) }
    : hull;
  append(shown, -1, [0, 0, 0], UNTURNED, [hull]);
  return { ...hull, parts };
}

function restPoseOf({ tracks }: ShpPart): Pose {
  const { angles, offset } = tracks.at(0)?.keyframes.findLast(({ time }) => time <= 0) ?? NO_POSE;
  return { angles, offset };
}

/** What the simulation needs of a model: no textures, and only the finest level. */
export function modelData({ hasComponents, canCloak, firingArcs, parts }: MountedModel): ModelData {
  return {
    hasComponents,
    canCloak,
    firingArcs,
    parts: parts.map((whole) => {
      const { levels, lightMapped: _, surfaces: __, ...part } = whole;
      return {
        ...part,
        restPose: restPoseOf(whole),
        vertices: levels.at(0)?.positions ?? new Float32Array(),
        triangles: cornersOf(levels.at(0)?.faces ?? []),
      };
    }),
  };
}

function cornersOf(faces: readonly ShpFace[]): Uint32Array {
  const corners = new Uint32Array(3 * faces.length);
  for (let face = 0; face < faces.length; face++) corners.set(faces[face].vertices, 3 * face);
  return corners;
}

import { mat3, multiply, rotate } from '../../sim/math/matrix.ts';
import { add, fromTriple, toTriple, vec3 } from '../../sim/math/vector.ts';
import type { Axes, Triple } from '../../sim/world/types.ts';
import { type ShpAttachment, ShpAttachmentKind, type ShpModel, type ShpPart } from '../formats/shp-types.ts';
import { type BakedLight, batchFaces, type PlacedLevel } from './mesh-batches.ts';
import { clipsOf } from './mesh-clips.ts';
import type { EngineGlow, Lamp, MeshBatch, MeshLevel, ModelMeshes } from './mesh-types.ts';

/** The model that an attachment of this kind and id carries, if any. */
export type FindMounted = (kind: number, id: number) => ShpModel | undefined;

/** Each level costs draw calls, so a model with more keeps this many, evenly picked. */
const MAX_LEVELS = 4;
const STEADY_GLOW_ID = 7;
const UNTURNED: Axes = [1, 0, 0, 0, 1, 0, 0, 0, 1];
const MOUNTING_KINDS: readonly number[] = [
  ShpAttachmentKind.missile,
  ShpAttachmentKind.gun,
  ShpAttachmentKind.pod,
];

/** Blue, green, yellow, red, cyan and white, by a light's id. */
const LAMP_COLOURS: readonly Triple[] = [
  [0, 0, 1],
  [0, 1, 0],
  [1, 1, 0],
  [1, 0, 0],
  [0, 1, 1],
  [1, 1, 1],
];
/** The original bakes only the first four colours. */
const BAKED_COLOURS = 4;

/** Geometry that moves with one of the model's parts: the part itself, or a part of what it mounts. */
interface Member {
  shape: ShpPart;
  part: number;
  origin: Triple;
  axes: Axes;
  damagedModel: boolean;
}

function carried(origin: Triple, axes: Axes, point: Triple): Triple {
  const turned = rotate(vec3(), Float64Array.from(axes), fromTriple(point));
  return toTriple(add(turned, turned, fromTriple(origin)));
}

function membersOf(model: ShpModel, findMounted: FindMounted): Member[] {
  return model.parts.flatMap((shape, part) => {
    const own = { shape, part, origin: shape.origin, axes: UNTURNED, damagedModel: shape.damagedModel };
    const mounted = shape.attachments
      .filter(({ kind }) => MOUNTING_KINDS.includes(kind))
      .flatMap(({ kind, id, position, axes }) =>
        (findMounted(kind, id)?.parts ?? [])
          .filter((each) => !each.damagedModel)
          .map((each) => ({
            ...own,
            // A missile on its rack is not yet burning.
            shape: kind === ShpAttachmentKind.missile ? { ...each, attachments: [] } : each,
            origin: carried(carried(shape.origin, UNTURNED, position), axes, each.origin),
            axes,
          })),
      );
    return [own, ...mounted];
  });
}

function attachmentsOf(members: Member[], kind: number): (ShpAttachment & { member: Member })[] {
  return members.flatMap((member) =>
    member.shape.attachments
      .filter((attachment) => attachment.kind === kind)
      .map((attachment) => ({
        ...attachment,
        member,
        position: carried(member.origin, member.axes, attachment.position),
        axes: [...multiply(mat3(), Float64Array.from(member.axes), Float64Array.from(attachment.axes))],
      })),
  );
}

const blinks = (light: ShpAttachment): boolean => light.blinkOnTicks > 0 || light.blinkOffTicks > 0;

/** A light shines only on its own class of parts, the intact or the damaged. */
function bakedLights(members: Member[], damagedModel: boolean): BakedLight[] {
  return attachmentsOf(members, ShpAttachmentKind.light)
    .filter((light) => light.member.damagedModel === damagedModel && !blinks(light))
    .filter(
      ({ id, lightBrightness, lightRange }) => id < BAKED_COLOURS && lightBrightness > 0 && lightRange > 0,
    )
    .map(({ id, position, lightBrightness, lightRange }) => {
      const [red, green, blue] = LAMP_COLOURS[id].map((channel) => channel * lightBrightness);
      return {
        position: fromTriple(position),
        colour: [red, green, blue],
        reach: lightBrightness * lightRange,
      };
    });
}

function lampsOf(members: Member[]): Lamp[] {
  return attachmentsOf(members, ShpAttachmentKind.light)
    .filter((light) => light.id < LAMP_COLOURS.length && (light.size[0] > 0 || blinks(light)))
    .map((light) => ({
      part: light.member.part,
      position: light.position,
      colour: LAMP_COLOURS[light.id],
      size: light.size[0] > 0 ? light.size[1] : 0,
      onTicks: light.blinkOnTicks,
      offTicks: light.blinkOffTicks,
      phaseTicks: light.blinkPhaseTicks,
      reach: blinks(light) ? light.lightBrightness * light.lightRange : 0,
    }));
}

function engineGlowsOf(members: Member[]): EngineGlow[] {
  return attachmentsOf(members, ShpAttachmentKind.engineGlow).map(({ member, position, axes, size, id }) => ({
    part: member.part,
    position,
    plume: carried([0, 0, 0], axes, [0, 0, size[2]]),
    radius: (Math.abs(size[0]) + Math.abs(size[1])) / 2,
    steady: id === STEADY_GLOW_ID,
  }));
}

function levelsOf(members: Member[]): MeshLevel[] {
  const drawn = members.filter(({ shape }) => shape.levels.length > 0);
  const lights = [bakedLights(members, false), bakedLights(members, true)];
  const most = drawn.reduce((count, { shape }) => Math.max(count, shape.levels.length), 0);
  const kept = Math.min(most, MAX_LEVELS);
  return Array.from({ length: kept }, (_, index) => {
    const rank = index === 0 ? 0 : Math.round((index * (most - 1)) / (kept - 1));
    const placed = drawn.map(
      ({ shape, ...member }): PlacedLevel => ({
        ...member,
        level: shape.levels[Math.min(rank, shape.levels.length - 1)],
        lightMapped: shape.lightMapped,
        lights: lights[Number(member.damagedModel)],
      }),
    );
    const farthest = placed.reduce((far, { level }) => Math.max(far, level.distance), 0);
    return { fromDistance: rank === 0 ? 0 : farthest, batches: batchFaces(placed) };
  });
}

/** The box stored in a model file is often wrong, so the sphere comes from the vertices. */
function boundsOf(batches: readonly MeshBatch[]): { middle: Triple; radius: number } {
  if (batches.length === 0) return { middle: [0, 0, 0], radius: 0 };
  const lowest = [Infinity, Infinity, Infinity];
  const highest = [-Infinity, -Infinity, -Infinity];
  for (const { positions } of batches) {
    positions.forEach((value, index) => {
      lowest[index % 3] = Math.min(lowest[index % 3], value);
      highest[index % 3] = Math.max(highest[index % 3], value);
    });
  }
  const [x, y, z] = lowest.map((low, axis) => (low + highest[axis]) / 2);
  let radius = 0;
  for (const { positions } of batches) {
    for (let at = 0; at < positions.length; at += 3) {
      radius = Math.max(radius, Math.hypot(positions[at] - x, positions[at + 1] - y, positions[at + 2] - z));
    }
  }
  return { middle: [x, y, z], radius };
}

/** Guns, pods and missiles that `findMounted` knows are drawn as one with the part that carries them. */
export function modelMeshes(model: ShpModel, findMounted: FindMounted = () => undefined): ModelMeshes {
  const members = membersOf(model, findMounted);
  const levels = levelsOf(members);
  return {
    eye: model.eye,
    ...boundsOf(levels[0]?.batches ?? []),
    parts: model.parts.map(({ name, origin, mount, damagedModel }) => ({
      name,
      origin,
      mount,
      damagedModel,
    })),
    levels,
    engineGlows: engineGlowsOf(members),
    lamps: lampsOf(members),
    clips: clipsOf(model),
  };
}

/** One part's finest level in its own frame, without its caps: what an exporter wants. */
export function partBatches(part: ShpPart): MeshBatch[] {
  const [finest] = part.levels;
  if (!finest) return [];
  const level = { ...finest, faces: finest.faces.filter((face) => !face.cap) };
  const { lightMapped, damagedModel } = part;
  return batchFaces([
    { level, part: 0, origin: [0, 0, 0], axes: UNTURNED, lightMapped, damagedModel, lights: [] },
  ]);
}

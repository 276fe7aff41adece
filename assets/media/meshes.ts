import { lerp } from '../../sim/math/scalar.ts';
import { TICKS_PER_SECOND } from '../../sim/math/time.ts';
import { fromTriple } from '../../sim/math/vector.ts';
import type { ReadonlyTriple } from '../../sim/world/model-types.ts';
import { MissileType } from '../../sim/world/types.ts';
import {
  Shading,
  type ShpAttachment,
  ShpAttachmentKind,
  type ShpFace,
  type ShpLevel,
  type ShpModel,
  type ShpPart,
} from '../formats/shp-types.ts';
import { boxOf } from '../models/boxes.ts';
import { type BakedLight, batchFaces, type PlacedLevel } from './mesh-batches.ts';
import { centreOfMass, clipsOf, type PartPlace, restPlaces } from './mesh-clips.ts';
import type { EngineGlow, Lamp, MeshBatch, MeshHardpoint, MeshLevel, ModelMeshes } from './mesh-types.ts';
import { carried, type FindMounted, modelData, mountModels, product, UNTURNED } from './mounting.ts';
import { batchSurfaces, indicesAt } from './surface-batches.ts';

/** Each level costs draw calls, so a model with more keeps this many. */
const MAX_LEVELS = 4;
const STEADY_GLOW_ID = 7;
const TICKS_PER_MS = TICKS_PER_SECOND / 1000;

/** Blue, green, yellow, red, cyan and white, by a light's id. */
const LAMP_COLOURS: readonly ReadonlyTriple[] = [
  [0, 0, 1],
  [0, 1, 0],
  [1, 1, 0],
  [1, 0, 0],
  [0, 1, 1],
  [1, 1, 1],
];
const BULB_COLOURS: readonly ReadonlyTriple[] = [
  [0.2, 0.5, 1],
  [0.5, 1, 0.5],
  [1, 1, 0.5],
  [1, 0.5, 0.2],
  [0.5, 1, 1],
  [1, 1, 1],
];
/** The original bakes only the first four colours. */
const BAKED_COLOURS = 4;

/** One of the model's parts, where it rests. */
interface Member extends PartPlace {
  shape: ShpPart;
  part: number;
  damagedModel: boolean;
}

function membersOf(parts: readonly ShpPart[], places: readonly PartPlace[]): Member[] {
  return parts.map((whole, part) => ({
    shape: asDrawn(whole),
    part,
    ...places[part],
    damagedModel: whole.damagedModel,
  }));
}

function asDrawn(part: ShpPart): ShpPart {
  if (!part.surfaces) return part;
  const shown = ({ cap, shading }: ShpFace): boolean => cap || shading === Shading.wire;
  return { ...part, levels: part.levels.map((level) => ({ ...level, faces: level.faces.filter(shown) })) };
}

function trianglesAt(part: ShpPart, away: number): number {
  const { faces } = levelAt(part, away);
  return (part.surfaces ?? []).reduce(
    (sum, surface) => sum + indicesAt(surface, away).length / 3,
    faces.length,
  );
}

function hardpointsOf(members: Member[]): MeshHardpoint[] {
  return attachmentsOf(members, ShpAttachmentKind.missile)
    .filter(({ member, id }) => !member.damagedModel && id >= 0 && id <= MissileType.fuelPod)
    .map(({ member, position, axes, id }) => ({ part: member.part, position, axes, missileType: id }));
}

function attachmentsOf(members: Member[], kind: number): (ShpAttachment & { member: Member })[] {
  return members.flatMap((member) =>
    member.shape.attachments
      .filter((attachment) => attachment.kind === kind)
      .map((attachment) => ({
        ...attachment,
        member,
        position: carried(member.origin, member.axes, attachment.position),
        axes: product(member.axes, attachment.axes),
      })),
  );
}

const blinks = (light: ShpAttachment): boolean => light.blinkOnMs > 0 || light.blinkOffMs > 0;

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
      bulbColour: BULB_COLOURS[light.id],
      size: light.size[0] > 0 ? light.size[1] : 0,
      onTicks: light.blinkOnMs * TICKS_PER_MS,
      offTicks: light.blinkOffMs * TICKS_PER_MS,
      phaseTicks: light.blinkPhaseMs * TICKS_PER_MS,
      reach: blinks(light) ? light.lightBrightness * light.lightRange : 0,
      brightness: light.lightBrightness,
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

/** Where the model changes level: those of its parts' distances that thin it by about the same ratio each time. */
function levelStarts(members: Member[]): number[] {
  const ends = members.flatMap(({ shape }) => [
    ...shape.levels.slice(0, -1).map(({ distance }) => distance),
    ...(shape.surfaces ?? []).flatMap(({ levels }) => levels.map(({ fromDistance }) => fromDistance)),
  ]);
  const starts = [...new Set([0, ...ends.filter((end) => end > 0)])].sort((a, b) => a - b);
  if (starts.length <= MAX_LEVELS) return starts;
  const weights = starts.map((away) =>
    Math.log1p(members.reduce((faces, { shape }) => faces + trianglesAt(shape, away), 0)),
  );
  const picked = Array.from({ length: MAX_LEVELS }, (_, index) => {
    const wanted = lerp(weights[0], weights[weights.length - 1], index / (MAX_LEVELS - 1));
    const misses = weights.map((weight) => Math.abs(weight - wanted));
    return starts[misses.indexOf(misses.reduce((least, miss) => Math.min(least, miss)))];
  });
  return [...new Set(picked)].sort((a, b) => a - b);
}

/** A level's own distance is where it ends. The original hides a part beyond its last, where we keep drawing it. */
function levelAt({ levels }: ShpPart, away: number): ShpLevel {
  return away === 0
    ? levels[0]
    : (levels.find(({ distance }) => away < distance) ?? levels[levels.length - 1]);
}

function levelsOf(members: Member[]): MeshLevel[] {
  const drawn = members.filter(({ shape }) => shape.levels.length > 0);
  if (drawn.length === 0) return [];
  const lights = [bakedLights(members, false), bakedLights(members, true)];
  const surfaces = drawn.flatMap(({ shape, ...member }) =>
    (shape.surfaces ?? []).map((surface) => ({ ...member, surface })),
  );
  return levelStarts(drawn).map((fromDistance) => {
    const placed = drawn.map(
      ({ shape, ...member }): PlacedLevel => ({
        ...member,
        level: levelAt(shape, fromDistance),
        lightMapped: shape.lightMapped,
        lights: lights[Number(member.damagedModel)],
      }),
    );
    return { fromDistance, batches: [...batchFaces(placed), ...batchSurfaces(surfaces, fromDistance)] };
  });
}

/** The box stored in a model file is often wrong, so the sphere comes from the vertices. */
function boundsOf(batches: readonly MeshBatch[]): { middle: ReadonlyTriple; radius: number } {
  const [x, y, z] = boxOf(batches.map(({ positions }) => positions)).middle;
  let farthest = 0;
  for (const { positions } of batches) {
    for (let at = 0; at < positions.length; at += 3) {
      const square = (positions[at] - x) ** 2 + (positions[at + 1] - y) ** 2 + (positions[at + 2] - z) ** 2;
      farthest = Math.max(farthest, square);
    }
  }
  return { middle: [x, y, z], radius: Math.sqrt(farthest) };
}

/** The parts are numbered as the simulation has them: the model's own, then those of what it mounts. */
export function modelMeshes(
  model: ShpModel,
  findMounted: FindMounted = () => undefined,
  file = 'A model',
): ModelMeshes {
  const whole = mountModels(model, findMounted, file);
  const data = modelData(whole);
  const places = restPlaces(data);
  const members = membersOf(whole.parts, places);
  const levels = levelsOf(members);
  return {
    eye: model.eye,
    centre: centreOfMass(data),
    ...boundsOf(levels[0]?.batches ?? []),
    parts: whole.parts.map(({ name, parent, mount, damagedModel }, part) => ({
      name,
      parent,
      ...places[part],
      mount,
      damagedModel,
    })),
    levels,
    engineGlows: engineGlowsOf(members),
    lamps: lampsOf(members),
    hardpoints: hardpointsOf(members),
    clips: clipsOf(data),
  };
}

/** One part's finest level in its own frame, without its caps: what an exporter wants. */
export function partBatches(part: ShpPart): MeshBatch[] {
  const [finest] = part.levels;
  if (!finest) return [];
  // A material of another format cannot keep its light map off some of its faces.
  const placed = [false, true].map((highlighted): PlacedLevel => {
    const faces = finest.faces.filter(
      ({ cap, shading }) => !cap && (shading === Shading.litHighlight) === highlighted,
    );
    const lightMapped = part.lightMapped && !highlighted;
    return {
      level: { ...finest, faces },
      part: 0,
      origin: [0, 0, 0],
      axes: UNTURNED,
      lightMapped,
      damagedModel: part.damagedModel,
      lights: [],
    };
  });
  return batchFaces(placed);
}

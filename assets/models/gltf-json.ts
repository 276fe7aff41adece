// Checks a glTF file's JSON before anything is made of it, so that a few bytes cannot ask for gigabytes.

import { z } from 'zod';
import { DataError } from '../../sim/data-error.ts';
import { LIMITS, requireWithin } from '../formats/limits.ts';

const COMPONENT_BYTES: Record<number, number> = { 5120: 1, 5121: 1, 5122: 2, 5123: 2, 5125: 4, 5126: 4 };
const NUMBERS_IN = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT2: 4, MAT3: 9, MAT4: 16 };
const TRIANGLES_MODE = 4;

const whole = z.int().min(0);
const record = z.looseObject;
const listOf = <Item extends z.ZodType>(item: Item) => {
  const most = LIMITS['entries in a glTF list'];
  // The length comes first, so that a list of millions is not gone through.
  return z
    .custom((list) => !Array.isArray(list) || list.length <= most, `the most is ${most} entries`)
    .pipe(z.array(item))
    .default([]);
};
const span = { buffer: whole, byteOffset: whole.default(0), byteLength: whole };
const textureUse = record({ index: whole }).optional();
const numbers = (count: number) => z.array(z.number()).length(count).optional();

const gltfJson = record({
  asset: record({ version: z.literal('2.0', 'only glTF 2.0 is read') }),
  extensionsUsed: listOf(z.string()),
  extensionsRequired: listOf(z.string()),
  buffers: listOf(record({ uri: z.string().optional(), byteLength: whole })),
  bufferViews: listOf(
    record({
      ...span,
      byteStride: whole.optional(),
      extensions: record({
        EXT_meshopt_compression: record({ ...span, count: whole, byteStride: whole }).optional(),
      }).optional(),
    }),
  ),
  accessors: listOf(
    record({
      bufferView: whole.optional(),
      byteOffset: whole.default(0),
      componentType: z.literal(Object.keys(COMPONENT_BYTES).map(Number)),
      type: z.enum(Object.keys(NUMBERS_IN) as (keyof typeof NUMBERS_IN)[]),
      count: whole,
      sparse: record({ count: whole }).optional(),
    }),
  ),
  images: listOf(record({ uri: z.string().optional(), bufferView: whole.optional() })),
  textures: listOf(
    record({
      source: whole.optional(),
      extensions: record({ EXT_texture_webp: record({ source: whole }).optional() }).optional(),
    }),
  ),
  materials: listOf(
    record({
      pbrMetallicRoughness: record({ baseColorTexture: textureUse, baseColorFactor: numbers(4) }).optional(),
      emissiveTexture: textureUse,
      emissiveFactor: numbers(3),
      extensions: record({
        KHR_materials_pbrSpecularGlossiness: record({ diffuseTexture: textureUse }).optional(),
      }).optional(),
    }),
  ),
  meshes: listOf(
    record({
      primitives: listOf(
        record({
          attributes: z.record(z.string(), whole),
          indices: whole.optional(),
          material: whole.optional(),
          mode: whole.default(TRIANGLES_MODE),
        }),
      ),
    }),
  ),
  nodes: listOf(
    record({
      name: z.string().optional(),
      mesh: whole.optional(),
      children: listOf(whole),
      matrix: numbers(16),
      translation: numbers(3),
      rotation: numbers(4),
      scale: numbers(3),
      extensions: record({
        EXT_mesh_gpu_instancing: record({ attributes: z.record(z.string(), whole) }).optional(),
        KHR_lights_punctual: z.unknown().optional(),
      }).optional(),
    }),
  ),
  skins: listOf(record({ joints: listOf(whole) })),
  scenes: listOf(record({ nodes: listOf(whole) })),
});
export type GltfJson = z.output<typeof gltfJson>;

export function checkedJson(value: unknown, place: string): GltfJson {
  const { data: json, error } = gltfJson.safeParse(value);
  if (!json) {
    const [{ path, message }] = error.issues;
    throw new DataError(place, `not a valid glTF model: ${z.core.toDotPath(path) || 'its JSON'}: ${message}`);
  }
  checkData(json, place);
  checkTree(json, place);
  checkDrawn(json, place);
  return json;
}

export function entryOf<Item>(list: readonly Item[], index: number, what: string, place: string): Item {
  if (index >= list.length) throw new DataError(place, `it uses ${what} ${index}, and has ${list.length}`);
  return list[index];
}

function checkData({ buffers, bufferViews, accessors, images }: GltfJson, place: string): void {
  let bytes = 0;
  for (const [index, view] of bufferViews.entries()) {
    const packed = view.extensions?.EXT_meshopt_compression;
    const { buffer, byteOffset, byteLength } = packed ?? view;
    if (byteOffset + byteLength > entryOf(buffers, buffer, 'buffer', place).byteLength)
      throw new DataError(place, `buffer view ${index} runs past the end of its buffer`);
    bytes += packed ? packed.count * packed.byteStride : 0;
  }
  for (const [index, { bufferView, byteOffset, componentType, type, count, sparse }] of accessors.entries()) {
    const size = COMPONENT_BYTES[componentType] * NUMBERS_IN[type];
    bytes += size * (count + (sparse?.count ?? 0));
    requireWithin(place, 'bytes of glTF data', bytes);
    if (bufferView === undefined) continue;
    const { byteLength, byteStride = size } = entryOf(bufferViews, bufferView, 'buffer view', place);
    if (count > 0 && byteOffset + byteStride * (count - 1) + size > byteLength)
      throw new DataError(place, `accessor ${index} runs past the end of its buffer view`);
  }
  for (const { bufferView } of images)
    if (bufferView !== undefined) bytes += entryOf(bufferViews, bufferView, 'buffer view', place).byteLength;
  requireWithin(place, 'bytes of glTF data', bytes);
}

function checkTree({ nodes, scenes }: GltfJson, place: string): void {
  const children = new Set<number>();
  for (const child of nodes.flatMap((node) => node.children)) {
    entryOf(nodes, child, 'node', place);
    if (children.has(child)) throw new DataError(place, `node ${child} has two parents`);
    children.add(child);
  }
  const roots = scenes.flatMap((scene) => scene.nodes);
  requireWithin(place, 'entries in a glTF list', roots.length);
  for (const root of roots) entryOf(nodes, root, 'node', place);
  const reached = [...nodes.keys()].filter((node) => !children.has(node));
  for (const node of reached) reached.push(...nodes[node].children);
  if (reached.length < nodes.length) throw new DataError(place, 'its nodes form a cycle');
}

/** A mesh counts once for each node or instance that shows it. */
function checkDrawn({ nodes, meshes, accessors, materials }: GltfJson, place: string): void {
  const countOf = (accessor: number | undefined): number =>
    accessor === undefined ? 0 : entryOf(accessors, accessor, 'accessor', place).count;
  requireWithin(place, 'entries in a glTF list', meshes.flatMap(({ primitives }) => primitives).length);
  const sizes = meshes.map(({ primitives }) => {
    const size = { triangles: 0, vertices: 0, primitives: primitives.length };
    for (const { attributes, indices, mode, material } of primitives) {
      if (material !== undefined) entryOf(materials, material, 'material', place);
      const vertices = countOf(attributes.POSITION);
      if (Object.values(attributes).some((accessor) => vertices > 0 && countOf(accessor) !== vertices))
        throw new DataError(place, "a mesh's attributes are not all of one length");
      size.vertices += vertices;
      size.triangles += countOf(indices ?? attributes.POSITION) / (mode === TRIANGLES_MODE ? 3 : 1);
    }
    return size;
  });
  const total = { triangles: 0, vertices: 0, primitives: 0 };
  for (const { mesh, extensions } of nodes) {
    if (mesh === undefined) continue;
    const size = entryOf(sizes, mesh, 'mesh', place);
    const copies = Object.values(extensions?.EXT_mesh_gpu_instancing?.attributes ?? {})
      .map(countOf)
      .reduce((most, count) => Math.max(most, count), 1);
    total.triangles += copies * size.triangles;
    total.vertices += copies * size.vertices;
    total.primitives += copies * Math.max(1, size.primitives);
  }
  requireWithin(place, 'triangles in a glTF model', total.triangles);
  requireWithin(place, 'vertices in a glTF model', total.vertices);
  requireWithin(place, 'meshes placed in a glTF model', total.primitives);
}

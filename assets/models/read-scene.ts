// The slow half of reading a glTF model: its nodes become pieces and markers, and its meshes are simplified.

import {
  type Document,
  type JSONDocument,
  Logger,
  MathUtils,
  type mat4,
  type Node,
  NodeIO,
} from '@gltf-transform/core';
import {
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  EXTTextureWebP,
  type InstancedMesh,
  KHRMaterialsEmissiveStrength,
  KHRMaterialsPBRSpecularGlossiness,
  KHRMaterialsUnlit,
  KHRTextureTransform,
} from '@gltf-transform/extensions';
import { MeshoptDecoder } from 'meshoptimizer/decoder';
import { MeshoptSimplifier } from 'meshoptimizer/simplifier';
import { DataError } from '../../sim/data-error.ts';
import { lookAlong, mat3 } from '../../sim/math/matrix.ts';
import { length, type Vec3, vec3 } from '../../sim/math/vector.ts';
import { requireWithin } from '../formats/limits.ts';
import { boxOf, byAxis } from './boxes.ts';
import type { GltfFile } from './gltf-file.ts';
import type { GltfJson } from './gltf-json.ts';
import { type Coat, coatReader } from './materials.ts';
import { markerRoleOf, pieceRoleOf, shortName } from './node-names.ts';
import { joinMeshes, type PlainMesh, plainMeshOf } from './primitives.ts';
import type { Marker, ModelScene, NodePlace, Piece } from './scene-types.ts';
import { levelsOfMesh, solidOf } from './simplify.ts';

const EXTENSIONS = [
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  EXTTextureWebP,
  KHRMaterialsEmissiveStrength,
  KHRMaterialsPBRSpecularGlossiness,
  KHRMaterialsUnlit,
  KHRTextureTransform,
];
const IDENTITY: mat4 = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

interface CoatedMesh extends PlainMesh {
  coat: Coat;
}
type RawPiece = Omit<Piece, 'surfaces' | 'solid'> & { meshes: CoatedMesh[] };

export async function readScene(file: GltfFile): Promise<ModelScene> {
  await Promise.all([MeshoptDecoder.ready, MeshoptSimplifier.ready]);
  const io = new NodeIO()
    .setLogger(new Logger(Logger.Verbosity.SILENT))
    .registerExtensions(EXTENSIONS)
    .registerDependencies({ 'meshopt.decoder': MeshoptDecoder });
  // What it requires has been checked, and its animations and skins are never played.
  const json = { ...file.json, extensionsRequired: [], animations: [], skins: [], cameras: [] };
  try {
    return sceneOf(await io.readJSON({ json, resources: file.resources } as JSONDocument), file);
  } catch (error) {
    if (error instanceof DataError) throw error;
    throw new DataError(file.place, `the model is damaged: ${(error as Error).message}`);
  }
}

/** Neither is read, so each would pass for an empty node. */
function lampsAndBonesOf({ nodes, skins }: GltfJson, read: Node[]): Set<Node> {
  const lamps = read.filter((_, index) => nodes[index].extensions?.KHR_lights_punctual !== undefined);
  return new Set([...lamps, ...skins.flatMap(({ joints }) => joints.map((index) => read[index]))]);
}

function sceneOf(document: Document, { json, place }: GltfFile): ModelScene {
  const root = document.getRoot();
  const tops =
    (root.getDefaultScene() ?? root.listScenes().at(0))?.listChildren() ??
    root.listNodes().filter((node) => !node.getParentNode());
  const pictures: ModelScene['pictures'] = {};
  const { pieces, markers } = walk(tops, lampsAndBonesOf(json, root.listNodes()), coatReader(pictures));
  requireWithin(place, 'named parts in a glTF model', pieces.length);
  requireWithin(place, 'markers in a glTF model', markers.length);
  const meshes = pieces.flatMap((piece) => piece.meshes);
  const finishes = new Set(meshes.map(({ coat }) => JSON.stringify(coat.finish)));
  requireWithin(place, 'textured materials in a glTF model', finishes.size);

  const triangles = meshes.reduce((sum, { indices }) => sum + indices.length / 3, 0);
  const side = Math.max(...boxOf(meshes.map(({ vertices }) => vertices.positions)).size);
  // Someone who has replaced every part of an extracted model has made a new one.
  const source = pieces.some(({ sourcePart }) => sourcePart !== undefined)
    ? tops.map((node) => node.getExtras().shp).find((shp) => typeof shp === 'string')
    : undefined;
  if (source === undefined && (triangles === 0 || side === 0))
    throw new DataError(place, 'it has no triangles to draw');
  return { pieces: pieces.map((piece) => finished(piece, triangles, side)), markers, pictures, source };
}

function walk(
  tops: Node[],
  lampsAndBones: ReadonlySet<Node>,
  coatOf: ReturnType<typeof coatReader>,
): { pieces: RawPiece[]; markers: Marker[] } {
  const pieces: RawPiece[] = [
    { name: 'Hull', kind: 'hull', details: [], parent: -1, ...placeOf(IDENTITY), meshes: [] },
  ];
  const markers: Marker[] = [];
  const waiting = tops.toReversed().map((node) => ({ node, outer: IDENTITY, piece: 0 }));
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { node, outer } = next;
    let { piece } = next;
    const [name, children] = [shortName(node.getName()), node.listChildren()];
    const matrix = within(outer, node.getMatrix());
    if (!matrix.every(Number.isFinite)) throw new Error(`the node "${name}" has no place that is a number`);
    const meshes = instancesOf(node, matrix).flatMap((placed) =>
      (node.getMesh()?.listPrimitives() ?? []).map((primitive): CoatedMesh => {
        const coat = coatOf(primitive.getMaterial());
        return { ...plainMeshOf(primitive, placed, coat), coat };
      }),
    );
    const [sourcePart, sourceAttachment] = ['part', 'attachment'].map((key) => {
      const number = node.getExtras()[key];
      return typeof number === 'number' ? number : undefined;
    });
    const isEmpty = meshes.length + children.length === 0;
    const isOnlyNamedSo = lampsAndBones.has(node) && !name.includes(':');
    const marker = sourcePart === undefined ? markerRoleOf(name, isEmpty && !isOnlyNamedSo) : undefined;
    if (marker) {
      markers.push({
        ...marker,
        name,
        piece,
        sourceAttachment,
        ...placeOf(matrix),
        ...extentOf(matrix, meshes),
      });
    } else {
      const role = isEmpty ? undefined : pieceRoleOf(name);
      // A cockpit's own meshes are often named after it, and must leave with it.
      const isInner = role?.kind === pieces[piece].kind;
      if ((role && !isInner) || sourcePart !== undefined) {
        const parent = piece;
        piece = pieces.length;
        pieces.push({
          kind: 'hull',
          details: [],
          ...role,
          name,
          parent,
          sourcePart,
          ...placeOf(matrix),
          meshes: [],
        });
      }
      for (const mesh of meshes) if (mesh.indices.length > 0) pieces[piece].meshes.push(mesh);
    }
    for (const child of children.toReversed()) waiting.push({ node: child, outer: matrix, piece });
  }
  return { pieces, markers };
}

/** glTF's matrices are in columns. */
function within(outer: mat4, inner: mat4): mat4 {
  return outer.map((_, at) => {
    const [row, column] = [at % 4, at - (at % 4)];
    return [0, 1, 2, 3].reduce((sum, step) => sum + outer[4 * step + row] * inner[column + step], 0);
  }) as mat4;
}

function instancesOf(node: Node, matrix: mat4): mat4[] {
  const batch = node.getExtension<InstancedMesh>('EXT_mesh_gpu_instancing');
  const count = batch?.listAttributes().at(0)?.getCount();
  if (!batch || count === undefined || !node.getMesh()) return [matrix];
  return Array.from({ length: count }, (_, index) => {
    const own = MathUtils.compose(
      batch.getAttribute('TRANSLATION')?.getElement(index, [0, 0, 0]) ?? [0, 0, 0],
      batch.getAttribute('ROTATION')?.getElement(index, [0, 0, 0, 1]) ?? [0, 0, 0, 1],
      batch.getAttribute('SCALE')?.getElement(index, [1, 1, 1]) ?? [1, 1, 1],
      [...IDENTITY],
    );
    return within(matrix, own);
  });
}

function columnOf(matrix: mat4, column: number): Vec3 {
  return vec3(matrix[4 * column], matrix[4 * column + 1], matrix[4 * column + 2]);
}

function placeOf(matrix: mat4): NodePlace {
  const [y, z] = [1, 2].map((column) => columnOf(matrix, column));
  return { position: byAxis((axis) => matrix[12 + axis]), axes: [...lookAlong(mat3(), z, y)] };
}

/** A marker that is a mesh stands at the middle of its box. An empty one is a cube two units across. */
function extentOf(
  matrix: mat4,
  meshes: PlainMesh[],
): Pick<Marker, 'halfSize' | 'proportions'> & Partial<NodePlace> {
  if (meshes.length === 0)
    return {
      halfSize: byAxis(
        (axis) => Math.abs(matrix[axis]) + Math.abs(matrix[4 + axis]) + Math.abs(matrix[8 + axis]),
      ),
      proportions: byAxis((axis) => length(columnOf(matrix, axis))),
    };
  const { middle, size } = boxOf(meshes.map(({ vertices }) => vertices.positions));
  return { position: middle, halfSize: byAxis((axis) => size[axis] / 2), proportions: size };
}

/** Materials that differ only in their colours become one surface, and so one draw call. */
function finished({ meshes, ...piece }: RawPiece, triangles: number, side: number): Piece {
  const groups = new Map<string, CoatedMesh[]>();
  for (const mesh of meshes) {
    const key = JSON.stringify([mesh.coat.finish, mesh.coat.twoSided]);
    if (!groups.get(key)?.push(mesh)) groups.set(key, [mesh]);
  }
  const surfaces = [...groups.values()].map((group) => {
    const { finish, twoSided } = group[0].coat;
    const mesh = joinMeshes(group);
    return {
      finish,
      twoSided,
      cap: false,
      vertices: mesh.vertices,
      levels: levelsOfMesh(mesh, triangles, side),
    };
  });
  const { vertices, indices } = joinMeshes(meshes);
  return { ...piece, surfaces, solid: solidOf({ positions: vertices.positions, indices }, triangles) };
}

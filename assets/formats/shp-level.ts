/** Reads the geometry of one of a part's levels of detail. */
import type { ReadonlyTriple } from '../../sim/world/model-types.ts';
import type { RecordReader } from './record.ts';
import { type ChunkCursor, FaceFlag } from './shp-chunks.ts';
import { Shading, type ShpFace, type ShpLevel } from './shp-types.ts';

/** A strip's odd members list their last two corners the other way round. */
const ODD_STRIP_MEMBER = 3;
const SECOND_LIT_ADDED_MODE = 10;
/** For a vertex that has no normal of its own. */
const UP: ReadonlyTriple = [0, -1, 0];

export function readLevel(distance: number, chunks: ChunkCursor, place: string): ShpLevel {
  const vertices = chunks.take('vertex', place);
  const faces = chunks.take('face', place);
  const materials = chunks.take('material', place).map((material) => textureName(material.text(0, 64)));

  const positions = new Float32Array(3 * vertices.length);
  const normals = new Float32Array(3 * vertices.length);
  vertices.forEach((vertex, index) => {
    positions.set(vertex.triple(0x00, 'its position'), 3 * index);
    normals.set(unit(vertex.looseTriple(0x0c)), 3 * index);
  });
  return {
    distance,
    positions,
    normals,
    faces: faces.map((face) => readFace(face, vertices.length, materials.length)),
    materials,
  };
}

export function normalAt(level: ShpLevel | undefined, vertex: number): ReadonlyTriple {
  const [x, y, z] = level?.normals.subarray(3 * vertex, 3 * vertex + 3) ?? [];
  return z === undefined ? UP : [x, y, z];
}

/** The original ignores a texture's folder and case. The fans' converter also leaves `.bmp` on the name. */
function textureName(material: string): string {
  return material.toLowerCase().replace(/^.*[\\/:]|\.(bmp|tga|png)$/g, '');
}

/** The fans' converter writes normals of any length. */
function unit([x, y, z]: ReadonlyTriple): ReadonlyTriple {
  const length = Math.sqrt(x * x + y * y + z * z);
  return length > 0 ? [x / length, y / length, z / length] : UP;
}

/** Fans and strips need no joining: each record is a whole triangle of its polygon. */
function readFace(record: RecordReader, vertexCount: number, materialCount: number): ShpFace {
  const reversed = record.u32(0x48) === ODD_STRIP_MEMBER;
  const wind = (corners: ReadonlyTriple): ReadonlyTriple =>
    reversed ? [corners[0], corners[2], corners[1]] : corners;

  const vertices = wind([record.u32(0x0c), record.u32(0x10), record.u32(0x14)]);
  const last = Math.max(...vertices);
  if (last >= vertexCount) record.fail(`it uses vertex ${last}, and the level has ${vertexCount}`);
  const material = record.u32(0x00);
  const shading = shadingOf(record.u32(0x04) & 0x0f, materialCount);
  if (shading >= Shading.unlit && material >= materialCount) {
    record.fail(`it uses material ${material}, and the level has ${materialCount}`);
  }

  const flags = record.u32(0x08);
  const edges = record.u32(0x44) & 0b111;
  return {
    vertices,
    u: wind(record.looseTriple(0x18)),
    v: wind(record.looseTriple(0x24)),
    material,
    shading,
    highlight: (record.u32(0x04) >> 4) & 0x0f,
    cap: (flags & FaceFlag.cap) !== 0,
    twoSided: (flags & FaceFlag.twoSided) !== 0,
    // Swapping two corners swaps the first edge with the last.
    hiddenEdges: reversed ? (edges & 0b010) | (edges >> 2) | ((edges & 1) << 2) : edges,
  };
}

/** A face with an unknown mode, or no texture to name, is drawn plain. */
function shadingOf(mode: number, materialCount: number): Shading {
  const known = mode === SECOND_LIT_ADDED_MODE ? Shading.litAdded : mode;
  const drawable = known <= (materialCount > 0 ? Shading.litAdded : Shading.untexturedAdded);
  return drawable ? (known as Shading) : Shading.untextured;
}

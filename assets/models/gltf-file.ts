// Gathers a `.glb` or a `.gltf` and the files that it names. Nothing is fetched.

import { createHash } from 'node:crypto';
import { unescape as unescapeName } from 'node:querystring';
import { DataError } from '../../sim/data-error.ts';
import { readText, requireSize, viewOf } from '../formats/bytes.ts';
import { LIMITS, requireWithin } from '../formats/limits.ts';
import { decodeText, readLimited } from '../library/disk.ts';
import { checkedJson, entryOf, type GltfJson } from './gltf-json.ts';
import { fileWithin, wayWithin } from './mod-paths.ts';

export const GLTF_FILE = /\.(glb|gltf)$/i;

const GLB_HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;
const NOTHING = new Uint8Array();
/** Extensions that a model cannot be drawn without, and what to tell its author. */
const UNREAD: Record<string, string> = {
  KHR_draco_mesh_compression: 'its meshes have Draco compression. Export it again without compression',
  KHR_texture_basisu: 'its pictures are KTX2. Export it again with PNG, JPEG or WebP pictures',
  EXT_texture_avif: 'its pictures are AVIF. Export it again with PNG, JPEG or WebP pictures',
};
/** Those that are read, and those that only refine how a surface is lit. */
const USABLE =
  /^(KHR_(materials_\w+|texture_transform|mesh_quantization|lights_punctual|xmp\w*)|EXT_(meshopt_compression|texture_webp|mesh_gpu_instancing))$/;

export interface GltfFile {
  place: string;
  /** Each `uri` in it is a key of `resources`. */
  json: GltfJson;
  resources: Record<string, Uint8Array>;
  /** Differs whenever any byte that the model is made from does. */
  digest: string;
}

/** @param mod The folder that the model may not point out of. */
export function readGltfFile(place: string, mod: string): GltfFile {
  const bytes = readLimited(place, LIMITS['bytes in a file']);
  const { text, binary } = chunksOf(bytes, place);
  const json = checkedJson(parsed(text, place), place);
  for (const name of json.extensionsRequired.filter((each) => !USABLE.test(each)))
    throw new DataError(
      place,
      Object.hasOwn(UNREAD, name) ? UNREAD[name] : `it needs ${name}, which is not read`,
    );

  const hash = createHash('sha256').update(bytes);
  const resources: Record<string, Uint8Array> = {};
  let total = bytes.length;
  const load = (uri: string): Uint8Array => {
    if (/^data:/i.test(uri)) return Buffer.from(uri.slice(uri.indexOf(',') + 1), 'base64');
    const read = readLimited(fileWithin(mod, place, unescapeName(uri)), LIMITS['bytes in a file']);
    total += read.length;
    requireWithin(place, 'bytes of glTF data', total);
    hash.update(`${read.length}:`).update(read);
    return read;
  };
  const named = [...json.buffers, ...json.images].flatMap(({ uri }) => uri ?? []);
  for (const uri of named.filter((each) => !/^data:/i.test(each))) wayWithin(mod, place, unescapeName(uri));

  const stored = new Set(
    json.bufferViews.map((view) => (view.extensions?.EXT_meshopt_compression ?? view).buffer),
  );
  for (const [index, buffer] of json.buffers.entries()) {
    const data = !stored.has(index) ? NOTHING : buffer.uri === undefined ? binary : load(buffer.uri);
    if (stored.has(index) && data.length < buffer.byteLength)
      throw new DataError(
        place,
        `buffer ${index} is cut short: it has ${data.length} of ${buffer.byteLength} bytes`,
      );
    buffer.uri = `buffer ${index}`;
    resources[buffer.uri] = data;
  }
  const shown = imagesShown(json, place);
  for (const [index, image] of json.images.entries()) {
    const { uri } = image;
    if (uri === undefined) continue;
    if (!/^data:/i.test(uri)) image.name = unescapeName(uri);
    image.uri = `image ${index}`;
    resources[image.uri] = shown.has(index) ? load(uri) : NOTHING;
  }
  return { place, json, resources, digest: hash.digest('hex') };
}

function chunksOf(bytes: Uint8Array, place: string): { text: Uint8Array; binary: Uint8Array } {
  requireSize(place, bytes.length, GLB_HEADER_BYTES, 'a glTF model');
  const view = viewOf(bytes);
  if (readText(view, 0, 4) !== 'glTF') return { text: bytes, binary: NOTHING };
  if (view.getUint32(4, true) !== 2) throw new DataError(place, 'only glTF 2.0 is read');
  const chunkAt = (at: number, what: string): Uint8Array => {
    const start = at + CHUNK_HEADER_BYTES;
    requireSize(place, bytes.length, start, what);
    const end = start + view.getUint32(at, true);
    requireSize(place, bytes.length, end, what);
    return bytes.subarray(start, end);
  };
  const text = chunkAt(GLB_HEADER_BYTES, 'its JSON');
  const next = GLB_HEADER_BYTES + CHUNK_HEADER_BYTES + text.length;
  return { text, binary: next < bytes.length ? chunkAt(next, 'its meshes and pictures') : NOTHING };
}

function parsed(bytes: Uint8Array, place: string): unknown {
  requireWithin(place, 'bytes of glTF text', bytes.length);
  const text = decodeText(place, bytes);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new DataError(place, `not a glTF model: ${(error as Error).message.replace(/\p{Cc}/gu, ' ')}`);
  }
}

/** Normal and roughness maps are often most of a download, and are never drawn. */
function imagesShown({ materials, textures, images }: GltfJson, place: string): Set<number> {
  const uses = materials.flatMap(({ pbrMetallicRoughness, emissiveTexture, extensions }) => [
    pbrMetallicRoughness?.baseColorTexture,
    extensions?.KHR_materials_pbrSpecularGlossiness?.diffuseTexture,
    emissiveTexture,
  ]);
  const shown = uses.flatMap((use) => {
    const texture = use && entryOf(textures, use.index, 'texture', place);
    return texture?.extensions?.EXT_texture_webp?.source ?? texture?.source ?? [];
  });
  for (const image of shown) entryOf(images, image, 'image', place);
  return new Set(shown);
}

/** A model as binary glTF: each part a node under its parent's, with its finest level and no caps. */
import { deflateSync } from 'node:zlib';
import {
  type Accessor,
  Document,
  type Material,
  type mat4,
  type Node,
  NodeIO,
  Primitive,
} from '@gltf-transform/core';
import { mat3, orthonormalize } from '../../sim/math/matrix.ts';
import type { ReadonlyTriple } from '../../sim/world/model-types.ts';
import { type ShpAttachment, type ShpModel, UNITS_PER_METRE } from '../formats/shp-types.ts';
import { memo } from '../library/memo.ts';
import { nodeNameOf } from '../models/node-names.ts';
import type { Finish, MeshBatch } from './mesh-types.ts';
import { partBatches } from './meshes.ts';

/** glTF is in metres, and the game's unit is about a centimetre. */
const METRES_PER_UNIT = 1 / UNITS_PER_METRE;
/** The game's Y points down. Half a turn about the nose stands the model up without mirroring it. */
const HALF_TURN_ABOUT_Z: [number, number, number, number] = [0, 0, 1, 0];

/**
 * @param findPng Gives a texture as a PNG file, to be embedded.
 * @param shp The model's own file, which goes inside so that the game can play the result as it plays that.
 */
export function writeGlb(
  model: ShpModel,
  findPng: (texture: string) => Uint8Array | undefined,
  shp?: Uint8Array,
): Promise<Uint8Array> {
  const document = new Document();
  const primitiveOf = primitiveMaker(document, findPng);
  const root = document
    .createNode('model')
    .setRotation(HALF_TURN_ABOUT_Z)
    .setScale([METRES_PER_UNIT, METRES_PER_UNIT, METRES_PER_UNIT]);
  if (shp) root.setExtras({ shp: deflateSync(shp).toString('base64') });
  document.getRoot().setDefaultScene(document.createScene().addChild(root));

  const nodes = model.parts.map((part, index): Node => {
    const node = document
      .createNode(part.name)
      .setExtras({ part: index, subsystem: part.subsystem, damagedModel: part.damagedModel });
    const batches = partBatches(part).filter(({ indices }) => indices.length > 0);
    if (batches.length > 0) {
      const mesh = document.createMesh(part.name);
      for (const batch of batches) mesh.addPrimitive(primitiveOf(batch));
      node.setMesh(mesh);
    }
    for (const [number, attachment] of part.attachments.entries()) {
      node.addChild(
        document
          .createNode(nodeNameOf(attachment))
          .setMatrix(matrixOf(attachment))
          .setExtras({ attachment: number }),
      );
    }
    return node;
  });
  model.parts.forEach(({ origin, parent }, index) => {
    // An origin is in the model's frame, whatever the parent.
    const [x, y, z]: ReadonlyTriple = model.parts[parent]?.origin ?? [0, 0, 0];
    (nodes[parent] ?? root).addChild(
      nodes[index].setTranslation([origin[0] - x, origin[1] - y, origin[2] - z]),
    );
  });
  return new NodeIO().writeBinary(document);
}

/** Half a turn undoes the root's, so an attachment that faces the nose is an unturned node in the world. */
function matrixOf({ axes, position }: ShpAttachment): mat4 {
  const turn = mat3();
  turn.set(axes);
  const [a, b, c, d, e, f, g, h, i] = orthonormalize(turn);
  return [-a, -d, -g, 0, -b, -e, -h, 0, c, f, i, 0, ...position, 1];
}

function primitiveMaker(
  document: Document,
  findPng: (texture: string) => Uint8Array | undefined,
): (batch: MeshBatch) => Primitive {
  // A buffer without data is not valid, so it is made with the first mesh.
  const buffer = memo((name: string) => document.createBuffer(name));
  const accessor = (type: 'SCALAR' | 'VEC2' | 'VEC3', values: Float32Array | Uint32Array): Accessor =>
    document.createAccessor('', buffer('geometry')).setType(type).setArray(values.slice());
  const texture = memo((name: string | null) => {
    const png = name === null ? undefined : findPng(name);
    return png ? document.createTexture(`${name}`).setImage(png).setMimeType('image/png') : null;
  });
  const material = ({ texture: name, lightMap, lit, blend }: Finish): Material => {
    const glow = texture(lit ? lightMap : name);
    return document
      .createMaterial(name ?? 'untextured')
      .setBaseColorTexture(texture(name))
      .setMetallicFactor(0)
      .setEmissiveTexture(glow)
      .setEmissiveFactor(glow ? [1, 1, 1] : [0, 0, 0])
      .setExtras(blend === 'added' ? { added: true } : {})
      .setAlphaMode(blend === 'opaque' ? 'OPAQUE' : 'BLEND')
      .setBaseColorFactor([1, 1, 1, blend === 'added' ? 0.5 : 1]);
  };
  const materialOf = memo((finish: string) => material(JSON.parse(finish)));

  return ({ finish, positions, normals, uvs, indices }) =>
    document
      .createPrimitive()
      .setMode(finish.lines ? Primitive.Mode.LINES : Primitive.Mode.TRIANGLES)
      .setAttribute('POSITION', accessor('VEC3', positions))
      .setAttribute('NORMAL', accessor('VEC3', normals))
      .setAttribute('TEXCOORD_0', accessor('VEC2', uvs))
      .setIndices(accessor('SCALAR', indices))
      .setMaterial(materialOf(JSON.stringify(finish)));
}

/** A model as binary glTF: each part a node under its parent's, with its finest level and no caps. */
import { type Accessor, Document, type Material, type Node, NodeIO, Primitive } from '@gltf-transform/core';
import type { ReadonlyTriple } from '../../sim/world/model-types.ts';
import { ShpAttachmentKind, type ShpModel } from '../formats/shp-types.ts';
import { memo } from '../library/memo.ts';
import type { Finish, MeshBatch } from './mesh-types.ts';
import { partBatches } from './meshes.ts';

/** glTF is in metres, and the game's unit is about a centimetre. */
const METRES_PER_UNIT = 0.01;
/** The game's Y points down. Half a turn about the nose stands the model up without mirroring it. */
const HALF_TURN_ABOUT_Z: [number, number, number, number] = [0, 0, 1, 0];
const ATTACHMENT_NAMES = new Map<number, string>(
  Object.entries(ShpAttachmentKind).map(([name, kind]) => [kind, name]),
);

/** `findPng` gives a texture as a PNG file, to be embedded. */
export function writeGlb(
  model: ShpModel,
  findPng: (texture: string) => Uint8Array | undefined,
): Promise<Uint8Array> {
  const document = new Document();
  const primitiveOf = primitiveMaker(document, findPng);
  const root = document
    .createNode('model')
    .setRotation(HALF_TURN_ABOUT_Z)
    .setScale([METRES_PER_UNIT, METRES_PER_UNIT, METRES_PER_UNIT]);
  document.getRoot().setDefaultScene(document.createScene().addChild(root));

  const nodes = model.parts.map((part): Node => {
    const node = document
      .createNode(part.name)
      .setExtras({ subsystem: part.subsystem, damagedModel: part.damagedModel });
    const batches = partBatches(part).filter(({ indices }) => indices.length > 0);
    if (batches.length > 0) {
      const mesh = document.createMesh(part.name);
      for (const batch of batches) mesh.addPrimitive(primitiveOf(batch));
      node.setMesh(mesh);
    }
    for (const { kind, id, position } of part.attachments) {
      node.addChild(
        document
          .createNode(`${ATTACHMENT_NAMES.get(kind) ?? `attachment${kind}`}:${id}`)
          .setTranslation([...position]),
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

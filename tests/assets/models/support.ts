// Small glTF models, made here so that the tests need nobody else's.
import { join } from 'node:path';
import { Document, NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import { MeshoptEncoder } from 'meshoptimizer/encoder';
import { readGltfFile } from '../../../assets/models/gltf-file.ts';
import { readScene } from '../../../assets/models/read-scene.ts';

const BOX_FACES = [
  0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4, 2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5,
];
const TYPES = ['SCALAR', 'VEC2', 'VEC3', 'VEC4'];

export function workshop() {
  const document = new Document();
  const buffer = document.createBuffer();
  const scene = document.createScene();
  const accessor = (width, values) =>
    document
      .createAccessor('', buffer)
      .setType(TYPES[width - 1])
      .setArray(Array.isArray(values) ? Float32Array.from(values) : values);
  const primitive = (positions, indices = undefined) =>
    document
      .createPrimitive()
      .setAttribute('POSITION', accessor(3, positions))
      .setIndices(indices ? accessor(1, Uint32Array.from(indices)) : null);
  const node = (name, at = [0, 0, 0], parent = scene, ...primitives) => {
    const made = document.createNode(name).setTranslation(at);
    if (primitives.length > 0) made.setMesh(document.createMesh());
    for (const each of primitives) made.getMesh().addPrimitive(each);
    parent.addChild(made);
    return made;
  };
  /** Its end at +Z is `nose` times the size of the other. */
  const box = (name, size, at = [0, 0, 0], parent = scene, nose = 1) => {
    const corners = [...Array(8).keys()].flatMap((corner) =>
      size.map(
        (side, axis) => ((corner >> axis) & 1 ? side : -side) * (axis < 2 && corner > 3 ? nose : 1) * 0.5,
      ),
    );
    return node(name, at, parent, primitive(corners, BOX_FACES));
  };
  const io = async () => {
    await MeshoptEncoder.ready;
    return new NodeIO()
      .registerExtensions(ALL_EXTENSIONS)
      .registerDependencies({ 'meshopt.encoder': MeshoptEncoder });
  };
  return {
    document,
    scene,
    accessor,
    primitive,
    node,
    box,
    glb: async () => (await io()).writeBinary(document),
    gltf: async () => (await io()).writeJSON(document, { basename: 'model' }),
  };
}

/** A wedge 4 long, with its nose at +Z. */
export function dart() {
  const shop = workshop();
  shop.box('Body', [3, 0.6, 4], [0, 0, 0], shop.scene, 0.1);
  return shop;
}

/** A rippled spindle of about so many triangles, with normals and texture coordinates. */
export function spindle(triangles, shop = workshop()) {
  const side = Math.round(Math.sqrt(triangles / 2));
  const [positions, normals, uvs, indices] = [[], [], [], []];
  for (let row = 0; row <= side; row++) {
    for (let column = 0; column <= side; column++) {
      const [along, round] = [row / side, (2 * Math.PI * (column % side)) / side];
      const girth =
        Math.sin(Math.PI * along ** 0.6) * (1 + 0.05 * Math.sin(40 * along) * Math.sin(12 * round));
      positions.push(girth * Math.cos(round), 0.4 * girth * Math.sin(round), 4 * along);
      normals.push(Math.cos(round), Math.sin(round), 0);
      uvs.push(column / side, along);
      const [at, next] = [row, row + 1].map((each) => each * (side + 1) + column);
      if (row < side && column < side) indices.push(at, at + 1, next, at + 1, next + 1, next);
    }
  }
  const skin = shop.primitive(positions, indices).setAttribute('NORMAL', shop.accessor(3, normals));
  shop.node('Body', [0, 0, 0], shop.scene, skin.setAttribute('TEXCOORD_0', shop.accessor(2, uvs)));
  return { ...shop, skin };
}

/** What the worker makes of a model in a mod's folder, made on this thread. */
export async function sceneIn(mod, file) {
  return readScene(readGltfFile(join(mod, file), mod));
}

/** A model's attachments of one kind, each with its place in the model, rounded. */
export const pointsOf = ({ parts }, wanted) =>
  parts.flatMap(({ origin, attachments }) =>
    attachments
      .filter(({ kind }) => kind === wanted)
      .map((each) => ({
        ...each,
        at: each.position.map((value, axis) => Math.round(value + origin[axis]) + 0),
      })),
  );

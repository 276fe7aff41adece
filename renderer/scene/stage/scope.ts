import {
  type BaseTexture,
  Constants,
  Material,
  Mesh,
  RawTexture,
  ShaderMaterial,
  Texture,
  VertexBuffer,
} from 'babylonjs';
import type { Blend } from '../../../assets/media/mesh-types.ts';
import type { Picture } from '../../../assets/media/types.ts';
import { fetchPicture } from '../../pictures.ts';
import { Batch } from './batch.ts';
import { COMMON_GLSL, FRAGMENT_GLSL, VERTEX_GLSL } from './glsl.ts';
import type { Stage } from './stage.ts';

export interface MaterialSpec {
  /** Both follow the declarations of `glsl.ts`. `FINE`, `ORIGINAL` and `SHADOWED` tell them the quality. */
  vertex: string;
  fragment: string;
  /** Besides `position` and the instance's. */
  attributes?: string[];
  uniforms?: string[];
  textures?: Record<string, BaseTexture>;
  defines?: string[];
  /** `alpha` is straight; `premultiplied` adds where the alpha is 0. Only `opaque` writes depth. */
  blend?: Blend | 'premultiplied';
  /** Otherwise only the side that `(v1 - v0) x (v2 - v0)` points to is drawn. */
  twoSided?: boolean;
  lines?: boolean;
  points?: boolean;
  /** Whether `shade` and `sunShare` read the sun's shadow map, where there is one. */
  shadowed?: boolean;
}

export interface Geometry {
  /** By attribute. Each has as many vertices as `position`, and from one to four numbers for each. */
  attributes: { position: Float32Array } & Record<string, Float32Array>;
  indices: Uint16Array | Uint32Array;
}

/** Each layer has its own depth buffer, and is drawn over those before it. */
export const DrawLayer = { world: 0, cockpit: 1, overlay: 2 } as const;
export type DrawLayer = (typeof DrawLayer)[keyof typeof DrawLayer];

/** Within a layer, opaque meshes come first; then both kinds go by this order. */
export const DrawOrder = { sky: 1, stars: 2, planet: 3, glass: 4, smoke: 5, glow: 6 } as const;

export interface MeshSpec {
  geometry: Geometry;
  material: ShaderMaterial;
  layer?: DrawLayer;
  order?: number;
  /** Casts the sun's shadow with this material, whose vertex shader uses `shadowProjection`. */
  shadowMaterial?: ShaderMaterial;
}

const ALPHA_MODES = {
  opaque: Constants.ALPHA_DISABLE,
  added: Constants.ALPHA_ONEONE,
  alpha: Constants.ALPHA_COMBINE,
  premultiplied: Constants.ALPHA_PREMULTIPLIED,
};

/** Makes the materials, meshes and textures of one flight or screen, and frees them together. */
export class Scope {
  private readonly disposers: (() => void)[] = [];
  private disposed = false;
  private readonly fetched = new Map<string, Promise<RawTexture | null>>();

  constructor(readonly stage: Stage) {}

  own<T extends { dispose(): void }>(resource: T): T {
    this.onDispose(() => resource.dispose());
    return resource;
  }

  /** A download may end after the player has left, and what it makes then is freed at once. */
  onDispose(free: () => void): void {
    if (this.disposed) free();
    else this.disposers.push(free);
  }

  dispose(): void {
    this.disposed = true;
    for (const free of this.disposers.splice(0).reverse()) free();
  }

  material(name: string, spec: MaterialSpec): ShaderMaterial {
    const { blend = 'opaque', textures = {} } = spec;
    const material = new ShaderMaterial(
      name,
      this.stage.scene,
      {
        vertexSource: COMMON_GLSL + VERTEX_GLSL + spec.vertex,
        fragmentSource: COMMON_GLSL + FRAGMENT_GLSL + spec.fragment,
      },
      {
        attributes: ['position', ...(spec.attributes ?? [])],
        uniforms: [...(spec.uniforms ?? [])],
        samplers: [...Object.keys(textures), 'shadowMap'],
        uniformBuffers: ['Frame'],
        defines: [...(spec.defines ?? [])],
        needAlphaBlending: blend !== 'opaque',
        useClipPlane: false,
      },
    );
    for (const [sampler, texture] of Object.entries(textures)) material.setTexture(sampler, texture);
    if (blend !== 'opaque') material.alphaMode = ALPHA_MODES[blend];
    material.backFaceCulling = !spec.twoSided;
    material.sideOrientation = Material.CounterClockWiseSideOrientation;
    if (spec.lines) material.fillMode = Material.LineListDrawMode;
    if (spec.points) material.fillMode = Material.PointListDrawMode;
    this.onDispose(this.stage.enrolMaterial(material, spec.shadowed ?? false));
    return this.own(material);
  }

  /** The meshes share their instances. */
  batch(name: string, ...specs: MeshSpec[]): Batch {
    const batch = new Batch(specs.map((spec) => this.mesh(name, spec)));
    for (const mesh of batch.meshes) this.own(mesh);
    this.onDispose(this.stage.enrolBatch(batch));
    return batch;
  }

  private mesh(
    name: string,
    { geometry, material, layer = DrawLayer.world, order = 0, shadowMaterial }: MeshSpec,
  ): Mesh {
    const { scene, engine, shadows } = this.stage;
    const mesh = new Mesh(name, scene);
    // Instances are culled as they are added, and their numbers are no matrices to take bounds from.
    mesh.doNotSyncBoundingInfo = true;
    mesh.alwaysSelectAsActiveMesh = true;
    const vertices = geometry.attributes.position.length / 3;
    for (const [kind, values] of Object.entries(geometry.attributes)) {
      mesh.setVerticesBuffer(new VertexBuffer(engine, values, kind, { stride: values.length / vertices }));
    }
    mesh.setIndices(geometry.indices);
    mesh.freezeWorldMatrix();
    mesh.material = material;
    mesh.renderingGroupId = layer;
    mesh.alphaIndex = order;
    if (shadowMaterial) this.onDispose(shadows.enrol(mesh, shadowMaterial));
    return mesh;
  }

  /** Mipmapped and wrapping, with V running from the picture's top. */
  texture({ width, height, rgba }: Picture): RawTexture {
    const texture = RawTexture.CreateRGBATexture(rgba, width, height, this.stage.scene, true, false);
    texture.wrapU = texture.wrapV = Texture.WRAP_ADDRESSMODE;
    this.onDispose(this.stage.enrolTexture(texture));
    return this.own(texture);
  }

  /** A texture of the game's data, fetched once; null where there is none of that name. */
  fetchTexture(name: string): Promise<RawTexture | null> {
    const kind = this.stage.quality.smallTextures ? 'small' : 'texture';
    const fetching =
      this.fetched.get(name) ?? fetchPicture(kind, name).then((picture) => picture && this.texture(picture));
    this.fetched.set(name, fetching);
    return fetching;
  }
}

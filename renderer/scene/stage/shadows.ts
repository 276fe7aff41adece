import { Constants, type Mesh, RenderTargetTexture, type Scene, type ShaderMaterial } from 'babylonjs';
import { lookAlong, mat3, unrotate } from '../../../sim/math/matrix.ts';
import { copy, scale, subtract, type Vec3, vec3 } from '../../../sim/math/vector.ts';
import type { SceneCamera } from './camera.ts';
import type { FrameUniforms } from './frame-uniforms.ts';

/** How far along the sun's rays the map reaches, in radii of its focus. */
const DEPTH_RADII = 8;

const toSun = mat3();
const centre = vec3();

/** One map of the sun's shadows, fitted round whatever the camera is watching. */
export class Shadows {
  map: RenderTargetTexture | null = null;
  private readonly casters = new Map<Mesh, ShaderMaterial>();
  private readonly focusCentre = vec3();
  private focusRadius = 1;

  constructor(private readonly scene: Scene) {}

  resize(texels: number): void {
    if (texels === (this.map?.getSize().width ?? 0)) return;
    this.map?.dispose();
    this.map = null;
    if (texels === 0) return;
    const map = new RenderTargetTexture('shadows', texels, this.scene, {
      generateDepthBuffer: false,
      format: Constants.TEXTUREFORMAT_RED,
    });
    map.createDepthStencilTexture(Constants.LEQUAL, true);
    map.getCustomRenderList = () => [...this.casters.keys()].filter((mesh) => mesh.isVisible);
    for (const [mesh, material] of this.casters) map.setMaterialForRendering(mesh, material);
    this.scene.customRenderTargets.push(map);
    this.map = map;
  }

  /** Returns what takes the mesh off again. */
  enrol(mesh: Mesh, material: ShaderMaterial): () => void {
    this.casters.set(mesh, material);
    this.map?.setMaterialForRendering(mesh, material);
    return () => this.casters.delete(mesh);
  }

  /** Shadows fall only within this sphere's outline, as the sun sees it. */
  focus(position: Vec3, radius: number): void {
    copy(this.focusCentre, position);
    this.focusRadius = radius;
  }

  aim(camera: SceneCamera, sunDirection: Vec3, uniforms: FrameUniforms): void {
    if (!this.map) return;
    const out = uniforms.shadowProjection;
    lookAlong(toSun, scale(centre, sunDirection, -1));
    unrotate(centre, toSun, subtract(centre, this.focusCentre, camera.position));
    const factors = [1, -1, 1 / DEPTH_RADII].map((factor) => factor / this.focusRadius);
    for (let row = 0; row < 3; row++) {
      for (let axis = 0; axis < 3; axis++) out[axis * 4 + row] = toSun[axis * 3 + row] * factors[row];
    }
    out.set([-centre.x * factors[0], -centre.y * factors[1], -centre.z * factors[2], 1], 12);
    uniforms.shadowTexelSize = (2 * this.focusRadius) / this.map.getSize().width;
  }
}

import { type Camera as BabylonCamera, Constants, Effect, PostProcess, Texture } from 'babylonjs';
import { unrotate } from '../../../sim/math/matrix.ts';
import { clamp } from '../../../sim/math/scalar.ts';
import { type Vec3, vec3 } from '../../../sim/math/vector.ts';
import type { SceneCamera } from './camera.ts';
import { BRIGHT_GLSL, COMPOSE_GLSL, DOUBLE_GLSL, HALVE_GLSL } from './post-shaders.ts';

/** The bloom's levels, as shares of the screen. */
const BLOOM_SIZES = [1 / 2, 1 / 4, 1 / 8, 1 / 16, 1 / 32, 1 / 64];
/** The flare fades out over this share of the screen, so that it does not pop at the edge. */
const FLARE_MARGIN = 0.04;

const inView = vec3();

/** Bloom, the sun's flare, tone mapping and, without multisampling, smoothed edges. */
export class PostProcessing {
  private readonly passes: PostProcess[] = [];
  private sun: [number, number, number, number] = [0, 0, 0, 1];

  constructor(
    private readonly sceneCamera: BabylonCamera,
    samples: number,
  ) {
    // A pass's size is that of the picture it reads, which the pass before it draws.
    const bright = this.addPass('bright', BRIGHT_GLSL, 1);
    bright.samples = samples;
    bright.autoClear = true;
    const finerSizes = BLOOM_SIZES.slice(0, -1);
    const halvings = finerSizes.map((size) => this.addPass('halve', HALVE_GLSL, size));
    for (let level = BLOOM_SIZES.length - 1; level > 0; level--) {
      const pass = this.addPass('double', DOUBLE_GLSL, BLOOM_SIZES[level]);
      pass.onApplyObservable.add((effect) => effect.setTextureFromPostProcess('finer', halvings[level - 1]));
    }
    const defines = samples > 1 ? '' : '#define SMOOTH_EDGES';
    this.addPass('compose', COMPOSE_GLSL, BLOOM_SIZES[0], defines).onApplyObservable.add((effect) => {
      effect.setTextureFromPostProcess('scene', bright);
      effect.setFloat4('sun', ...this.sun);
    });
  }

  private addPass(name: string, source: string, size: number, defines = ''): PostProcess {
    const shader = `mayday-${name}`;
    Effect.ShadersStore[`${shader}FragmentShader`] = source;
    const pass = new PostProcess(name, shader, {
      camera: this.sceneCamera,
      size,
      defines,
      uniforms: ['sun'],
      samplers: ['finer', 'scene'],
      samplingMode: Texture.BILINEAR_SAMPLINGMODE,
      textureType: Constants.TEXTURETYPE_HALF_FLOAT,
    });
    pass.autoClear = false;
    this.passes.push(pass);
    return pass;
  }

  isReady(): boolean {
    return this.passes.every((pass) => pass.isReady());
  }

  placeSun(camera: SceneCamera, sunDirection: Vec3): void {
    const { x, y, z } = unrotate(inView, camera.orientation, sunDirection);
    const across = z > 0 ? x / z / camera.halfWidth / 2 : 1;
    const up = z > 0 ? -y / z / camera.halfHeight / 2 : 1;
    const strength = clamp((0.5 - Math.max(Math.abs(across), Math.abs(up))) / FLARE_MARGIN, 0, 1);
    this.sun = [0.5 + across, 0.5 + up, strength, camera.halfWidth / camera.halfHeight];
  }

  dispose(): void {
    for (const pass of this.passes) pass.dispose(this.sceneCamera);
  }
}

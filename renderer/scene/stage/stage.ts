import {
  Camera as BabylonCamera,
  Color4,
  Effect,
  Engine,
  type Mesh,
  type RawTexture,
  Scene,
  type ShaderMaterial,
  type SubMesh,
  Texture,
  Vector3,
} from 'babylonjs';
import type { Settings } from '../../../electron/protocol.ts';
import type { Batch } from './batch.ts';
import { SceneCamera } from './camera.ts';
import { FrameUniforms } from './frame-uniforms.ts';
import { Lighting } from './lighting.ts';
import { PostProcessing } from './post.ts';
import { chooseQuality, type Quality } from './quality.ts';
import { DynamicResolution } from './resolution.ts';
import { DrawLayer } from './scope.ts';
import { Shadows } from './shadows.ts';

const BLACK = new Color4(0, 0, 0, 1);
/** Beyond two device pixels to a CSS pixel, nobody sees what the cost buys. */
const MAX_PIXEL_RATIO = 2;

function createEngine(canvas: HTMLCanvasElement): Engine {
  const options = {
    antialias: false,
    alpha: false,
    stencil: false,
    powerPreference: 'high-performance',
  } as const;
  if (!canvas.getContext('webgl2', options)) {
    throw new Error(
      'Mayday needs WebGL 2, and this computer does not offer it. Update the graphics driver, or turn on hardware acceleration in the browser.',
    );
  }
  // A compiled shader outlives its materials, so the next flight need not compile it again.
  Effect.PersistentMode = true;
  return new Engine(canvas, false, { ...options, audioEngine: false });
}

const byOrder = (a: SubMesh, b: SubMesh): number => a.getMesh().alphaIndex - b.getMesh().alphaIndex;

/** Adds a member, and returns what removes it. */
function enrol<T>(members: Set<T>, member: T): () => void {
  members.add(member);
  return () => members.delete(member);
}

/**
 * The engine and what every view shares. A frame is: place `camera`, `begin`, add instances to batches
 * and lights to `lighting`, `render`.
 */
export class Stage {
  readonly engine: Engine;
  readonly scene: Scene;
  readonly camera = new SceneCamera();
  readonly lighting = new Lighting(this.camera);
  readonly shadows: Shadows;
  quality: Quality;
  /** The moment being drawn. */
  tick = 0;
  private readonly uniforms: FrameUniforms;
  private readonly sceneCamera: BabylonCamera;
  private readonly batches = new Set<Batch>();
  private readonly materials = new Set<{ material: ShaderMaterial; shadowed: boolean }>();
  private readonly textures = new Set<RawTexture>();
  private readonly resolution = new DynamicResolution();
  private readonly drawn: Mesh[] = [];
  private post: PostProcessing | null = null;
  private lastFrameMs = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    public settings: Settings,
  ) {
    this.engine = createEngine(canvas);
    this.scene = new Scene(this.engine);
    this.scene.clearColor = BLACK;
    this.scene.skipFrustumClipping = true;
    this.scene.getActiveMeshCandidates = () => ({ data: this.drawn, length: this.drawn.length });
    this.scene.detachControl();
    for (const layer of Object.values(DrawLayer)) this.scene.setRenderingOrder(layer, byOrder, null, byOrder);
    // Babylon needs a camera to hang the post-processing on. The shaders take theirs from `uniforms`.
    this.sceneCamera = new BabylonCamera('stage', Vector3.Zero(), this.scene);
    this.uniforms = new FrameUniforms(this.engine);
    this.shadows = new Shadows(this.scene);
    this.quality = this.qualityFor(settings);
    this.applyQuality();
  }

  private qualityFor(settings: Settings): Quality {
    const quality = chooseQuality(settings, this.engine.getGlInfo().renderer);
    return this.engine.getCaps().textureHalfFloatRender ? quality : { ...quality, postProcessing: false };
  }

  applySettings(settings: Settings): void {
    const changed =
      settings.quality !== this.settings.quality || settings.original !== this.settings.original;
    this.settings = settings;
    if (!changed) return;
    this.quality = this.qualityFor(settings);
    this.applyQuality();
  }

  private applyQuality(): void {
    const { postProcessing, samples, shadowTexels } = this.quality;
    this.post?.dispose();
    this.post = postProcessing ? new PostProcessing(this.sceneCamera, samples) : null;
    this.shadows.resize(shadowTexels);
    for (const { material, shadowed } of this.materials) this.defineQuality(material, shadowed);
    for (const texture of this.textures) this.filter(texture);
    this.scene.resetDrawCache();
  }

  private defineQuality(material: ShaderMaterial, shadowed: boolean): void {
    material.setDefine('FINE', this.quality.fineShading);
    material.setDefine('ORIGINAL', this.quality.original);
    material.setDefine('SHADOWED', shadowed && this.shadows.map !== null);
  }

  private filter(texture: RawTexture): void {
    const { anisotropy } = this.quality;
    texture.anisotropicFilteringLevel = anisotropy;
    texture.updateSamplingMode(
      anisotropy > 1 ? Texture.TRILINEAR_SAMPLINGMODE : Texture.LINEAR_LINEAR_MIPNEAREST,
    );
  }

  enrolMaterial(material: ShaderMaterial, shadowed: boolean): () => void {
    material.setUniformBuffer('Frame', this.uniforms.buffer);
    this.defineQuality(material, shadowed);
    if (shadowed) {
      material.onBindObservable.add(() => {
        if (this.shadows.map) material.getEffect().setDepthStencilTexture('shadowMap', this.shadows.map);
      });
    }
    material.freeze();
    return enrol(this.materials, { material, shadowed });
  }

  enrolBatch(batch: Batch): () => void {
    return enrol(this.batches, batch);
  }

  enrolTexture(texture: RawTexture): () => void {
    this.filter(texture);
    return enrol(this.textures, texture);
  }

  /** Whether every shader has compiled. Until then a frame lacks some of what it should show. */
  isReady(): boolean {
    return this.scene.isReady() && (this.post?.isReady() ?? true);
  }

  /** Compiles every shader and draws every batch once, as drivers put off part of the work until then. */
  async warmUp(): Promise<void> {
    const drawEverything = (): void => {
      this.begin(0);
      for (const batch of this.batches) batch.push();
      this.render();
    };
    drawEverything();
    while (!this.isReady()) await new Promise((resolve) => setTimeout(resolve));
    drawEverything();
    this.engine.clear(BLACK, true, false);
  }

  /** Call with the camera placed. */
  begin(tick: number): void {
    const now = performance.now();
    this.resolution.addFrame(now - this.lastFrameMs);
    this.lastFrameMs = now;
    const share = this.settings.quality === 'auto' ? this.resolution.scale : 1;
    const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO) * share;
    const [width, height] = [this.canvas.clientWidth, this.canvas.clientHeight].map((side) =>
      Math.max(1, Math.round(side * ratio)),
    );
    this.engine.setSize(width, height);
    this.camera.fit(width, height);
    this.lighting.clear();
    this.tick = tick;
  }

  /** `bars` is the height of each cinematic bar, as a share of the screen. */
  render(bars = 0): void {
    const { engine, camera, lighting } = this;
    this.drawn.length = 0;
    for (const batch of this.batches) {
      if (batch.count > 0) this.drawn.push(...batch.meshes);
      batch.flush();
    }
    this.shadows.aim(camera, lighting.sunDirection, this.uniforms);
    this.uniforms.upload(camera, lighting, this.tick, this.quality.pointLights);
    this.post?.placeSun(camera, lighting.sunDirection);
    engine.beginFrame();
    this.scene.render();
    const barPixels = Math.round(bars * this.canvas.height);
    for (const y of barPixels > 0 ? [0, this.canvas.height - barPixels] : []) {
      engine.scissorClear(0, y, this.canvas.width, barPixels, BLACK);
    }
    engine.endFrame();
  }
}

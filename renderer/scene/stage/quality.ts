import type { Settings } from '../../../electron/protocol.ts';

export interface Quality {
  /** The original's look: its lighting sums, thin beams and coarse spheres, and no added effects. */
  original: boolean;
  /** Bloom, tone mapping and the sun's flare. Software rendering cannot afford them. */
  postProcessing: boolean;
  /** Samples a pixel. With one, the post-processing smooths edges instead. */
  samples: number;
  /** Highlights, rim light and relief on hulls, and turbulence in flames. */
  fineShading: boolean;
  /** The side of the sun's shadow map, or 0 for no shadows. */
  shadowTexels: number;
  pointLights: number;
  anisotropy: number;
  /** Large textures come at half their size, which software rendering loads much sooner. */
  smallTextures: boolean;
  /** The side of the baked picture of the sky. */
  skyTexels: number;
  /** Multiplies the distances at which models change to a coarser level. */
  levelReach: number;
  /** Multiplies the number of particles in an effect. */
  particleShare: number;
}

const LOW: Quality = {
  original: false,
  postProcessing: false,
  samples: 1,
  fineShading: false,
  shadowTexels: 0,
  pointLights: 2,
  anisotropy: 1,
  smallTextures: true,
  skyTexels: 384,
  levelReach: 1,
  particleShare: 0.35,
};

const MEDIUM: Quality = {
  ...LOW,
  postProcessing: true,
  fineShading: true,
  pointLights: 4,
  anisotropy: 4,
  smallTextures: false,
  skyTexels: 1024,
  levelReach: 2,
  particleShare: 0.7,
};

const HIGH: Quality = {
  ...MEDIUM,
  samples: 4,
  shadowTexels: 2048,
  pointLights: 8,
  anisotropy: 8,
  skyTexels: 1792,
  levelReach: 3,
  particleShare: 1,
};

const PRESETS = { low: LOW, medium: MEDIUM, high: HIGH };

const SOFTWARE_RENDERERS = /swiftshader|llvmpipe|softpipe|basic render|software/i;
const INTEGRATED_RENDERERS = /intel(?!.*\barc\b)|mali|adreno|videocore|radeon\S* (graphics|vega)/i;

function presetFor(rendererName: string): Quality {
  if (SOFTWARE_RENDERERS.test(rendererName)) return LOW;
  return INTEGRATED_RENDERERS.test(rendererName) ? MEDIUM : HIGH;
}

/** `rendererName` is what WebGL calls the graphics card. */
export function chooseQuality(
  settings: Pick<Settings, 'quality' | 'original'>,
  rendererName: string,
): Quality {
  const preset = settings.quality === 'auto' ? presetFor(rendererName) : PRESETS[settings.quality];
  if (!settings.original) return preset;
  return {
    ...preset,
    original: true,
    postProcessing: false,
    fineShading: false,
    shadowTexels: 0,
    levelReach: 1,
  };
}

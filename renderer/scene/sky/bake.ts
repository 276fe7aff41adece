import { type BaseTexture, ProceduralTexture, Texture, Vector3 } from 'babylonjs';
import type { ReadonlyTriple } from '../../../sim/world/model-types.ts';
import type { Scope } from '../stage/scope.ts';

/** The whole sky in one square: an octahedron, unfolded. Cheaper to read than a cube map. */
export const OCTAHEDRON_GLSL = /* glsl */ `
vec2 folded(vec2 at) { return (1.0 - abs(at.yx)) * (step(0.0, at) * 2.0 - 1.0); }
vec2 skyUv(vec3 direction) {
  vec3 at = direction / (abs(direction.x) + abs(direction.y) + abs(direction.z));
  return (at.z < 0.0 ? folded(at.xy) : at.xy) * 0.5 + 0.5;
}
vec3 skyDirection(vec2 uv) {
  vec2 at = uv * 2.0 - 1.0;
  float z = 1.0 - abs(at.x) - abs(at.y);
  return normalize(vec3(z < 0.0 ? folded(at) : at, z));
}
`;

const BAKING_GLSL = /* glsl */ `
precision highp float;
varying vec2 vUV;
${OCTAHEDRON_GLSL}
float saturated(float value) { return clamp(value, 0.0, 1.0); }

vec4 scrambled(vec4 cells) {
  vec4 mixed = fract(cells * 0.1031);
  mixed *= mixed + 33.33;
  return fract(mixed * (mixed + mixed));
}

float noise(vec3 at) {
  vec3 cell = floor(at);
  vec3 part = at - cell;
  part = part * part * (3.0 - 2.0 * part);
  vec4 corners = dot(cell, vec3(1.0, 57.0, 113.0)) + vec4(0.0, 1.0, 57.0, 58.0);
  vec4 face = mix(scrambled(corners), scrambled(corners + 113.0), part.z);
  vec2 edge = mix(face.xy, face.zw, part.y);
  return mix(edge.x, edge.y, part.x);
}

// Each octave is turned, or the cells' edges would line up and show.
const mat3 NEXT_OCTAVE = mat3(0.0, 1.62, 1.22, -1.62, 0.73, -0.97, -1.22, -0.97, 1.3);

float clouds(vec3 at, int octaves, float roughness) {
  float sum = 0.0;
  float weights = 0.0;
  float weight = 1.0;
  for (int octave = 0; octave < octaves; octave++) {
    sum += weight * noise(at);
    weights += weight;
    weight *= roughness;
    at = NEXT_OCTAVE * at + 3.7;
  }
  return sum / weights;
}

vec3 swirl(vec3 at) { return vec3(noise(at), noise(at.yzx + 11.3), noise(at.zxy + 23.9)) - 0.5; }
float dither() { return (scrambled(vec4(dot(gl_FragCoord.xy, vec2(1.0, 61.7)))).x - 0.5) / 255.0; }
`;

export interface BakeInputs {
  vectors?: Record<string, ReadonlyTriple>;
  textures?: Record<string, BaseTexture>;
}

/** Runs a costly shader once into a picture. Babylon runs it again after a lost context. */
export function bake(
  scope: Scope,
  name: string,
  texels: number,
  source: string,
  inputs: BakeInputs,
): BaseTexture {
  const fragmentSource = BAKING_GLSL + source;
  const picture = new ProceduralTexture(name, texels, { fragmentSource }, scope.stage.scene, null, false);
  picture.refreshRate = 0;
  picture.wrapU = picture.wrapV = Texture.CLAMP_ADDRESSMODE;
  picture.anisotropicFilteringLevel = 1;
  for (const [key, value] of Object.entries(inputs.vectors ?? {}))
    picture.setVector3(key, new Vector3(...value));
  for (const [key, texture] of Object.entries(inputs.textures ?? {})) picture.setTexture(key, texture);
  return scope.own(picture);
}

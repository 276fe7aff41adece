import type { BaseTexture } from 'babylonjs';
import type { Triple } from '../../../sim/math/vector.ts';
import type { Sky } from '../../../sim/mission/types.ts';
import type { Colour } from '../stage/lighting.ts';
import type { Scope } from '../stage/scope.ts';
import { bake } from './bake.ts';

interface Palette {
  /** The original's fill light under this nebula. */
  fill: Colour;
  /** The thin gas, the thick gas, and the gas that young stars light. */
  haze: Colour;
  body: Colour;
  heart: Colour;
}

export const NEBULAE: readonly Palette[] = [
  { fill: [0.24, 0.5, 1], haze: [0.02, 0.12, 0.5], body: [0.5, 0.04, 0.42], heart: [1, 0.42, 0.22] },
  { fill: [0, 1, 0.8], haze: [0.005, 0.1, 0.3], body: [0.01, 0.42, 0.32], heart: [0.8, 0.9, 0.4] },
  { fill: [0.33, 0.46, 1], haze: [0.07, 0.05, 0.5], body: [0.62, 0.03, 0.18], heart: [1, 0.5, 0.45] },
  { fill: [0.74, 1, 0.32], haze: [0.005, 0.15, 0.18], body: [0.16, 0.38, 0.03], heart: [1, 0.7, 0.2] },
  { fill: [0, 0.75, 1], haze: [0.03, 0.05, 0.42], body: [0.01, 0.28, 0.7], heart: [0.55, 0.9, 1] },
  { fill: [0.92, 0.66, 0.33], haze: [0.02, 0.08, 0.26], body: [0.7, 0.09, 0.015], heart: [1, 0.6, 0.15] },
  { fill: [0, 1, 1], haze: [0.004, 0.19, 0.32], body: [0.06, 0.16, 0.6], heart: [1, 0.55, 0.25] },
];

/** The pole of the band that the gas and the stars crowd into. */
export const GALACTIC_POLE = [0.4, 0.88, 0.256] as const;

const PAINTED_GLSL = /* glsl */ `
uniform vec3 haze;
uniform vec3 body;
uniform vec3 heart;
uniform vec3 seed;

void main() {
  vec3 direction = skyDirection(vUV);
  vec3 at = direction * 1.9 + seed;
  vec3 bent = at + 0.4 * swirl(at * 1.3) + 0.1 * swirl(at * 4.7);
  float latitude = dot(direction, vec3(${GALACTIC_POLE.join(', ')})) + 0.9 * (bent.y - at.y);
  float band = exp(-latitude * latitude * 4.0);
  float gas = clouds(bent * 1.5, 7, 0.62);
  float thickness = max((gas - 0.56 + 0.26 * band) * 2.4, 0.0);
  float lit = smoothstep(0.3, 0.62, noise(bent * 1.2 + 5.0));

  vec3 light = haze * (0.012 + 0.45 * gas * gas * gas * (0.15 + band));
  light += mix(haze * vec3(0.8, 1.5, 1.0), body, lit) * thickness * thickness * 0.6;
  light += mix(haze + 0.3 * haze.b, heart, lit) * pow(thickness, 5.0) * 0.9;

  // Dust hides the gas behind it, and glows along the edge that faces the light.
  float dust = clouds(bent * 2.6 + 17.0, 7, 0.62) + 0.12 * exp(-latitude * latitude * 30.0);
  float rim = smoothstep(0.5, 0.585, dust) * smoothstep(0.63, 0.58, dust);
  light *= 1.0 + 0.9 * rim * lit;
  light *= mix(vec3(1.0), vec3(0.13, 0.07, 0.08), smoothstep(0.57, 0.7, dust));
  light += vec3(0.0005, 0.0007, 0.0014);
  gl_FragColor = vec4(sqrt(light / (1.0 + 1.4 * max(light.r, light.b))) + dither(), 1.0);
}
`;

/** The original's dome is 15 by 8 coloured vertices, and its nebula a patch added over it. */
const INSTALLED_GLSL = /* glsl */ `
uniform sampler2D dome;
uniform sampler2D cloud;
uniform vec3 patchRadians;
uniform vec3 patchX, patchY, patchZ, domeX, domeY, domeZ;
const vec2 DOME_QUADS = vec2(14.0, 7.0);

vec3 domeVertex(vec2 vertex) { return textureLod(dome, (floor(vertex / DOME_QUADS * 255.0) + 0.5) / 256.0, 0.0).rgb; }

void main() {
  vec3 direction = skyDirection(vUV) * mat3(domeX, domeY, domeZ);
  float height = direction.y / length(direction.xz) / 5.0 + 0.5;
  vec2 at = vec2(fract(atan(direction.x, direction.z) / 6.2831853), saturated(height)) * DOME_QUADS;
  vec2 first = min(floor(at), DOME_QUADS - 1.0);
  vec2 part = at - first;
  vec3 upper = mix(domeVertex(first), domeVertex(first + vec2(1.0, 0.0)), part.x);
  vec3 lower = mix(domeVertex(first + vec2(0.0, 1.0)), domeVertex(first + 1.0), part.x);
  vec3 colour = mix(upper, lower, part.y) * smoothstep(1.0, 0.5, abs(height - 0.5));

  vec3 inPatch = skyDirection(vUV) * mat3(patchX, patchY, patchZ);
  vec2 uv = vec2(-asin(inPatch.y), atan(inPatch.x, inPatch.z)) / patchRadians.xy + 0.5;
  if (all(lessThan(abs(uv - 0.5), vec2(0.498)))) colour += textureLod(cloud, uv, 0.0).rgb;
  gl_FragColor = vec4(colour + dither(), 1.0);
}
`;

/** Without markers the dome is not turned, and the patch lies toward -X. */
const UNTURNED = { dome: [1, 0, 0, 0, 1, 0, 0, 0, 1], patch: [0, 0, -1, 0, 1, 0, 1, 0, 0] };
const NARROW_NEBULA = 5;
const PATCH_RADIANS = { usual: Math.PI / 2, narrow: 0.4 * Math.PI };

export function paintNebula(scope: Scope, nebula: number): BaseTexture {
  const { haze, body, heart } = NEBULAE[nebula];
  const seed = [3 + nebula * 7.3, 11 + nebula * 3.1, 5 + nebula * 5.9] as const;
  return bake(scope, 'nebula', scope.stage.quality.skyTexels, PAINTED_GLSL, {
    vectors: { haze, body, heart, seed },
  });
}

export function installedNebula(
  scope: Scope,
  { nebula, nebulaAxes = UNTURNED.patch, domeAxes = UNTURNED.dome }: Sky,
  dome: BaseTexture,
  cloud: BaseTexture,
): BaseTexture {
  const radians = nebula === NARROW_NEBULA ? PATCH_RADIANS.narrow : PATCH_RADIANS.usual;
  return bake(scope, 'nebula', scope.stage.quality.skyTexels, INSTALLED_GLSL, {
    vectors: {
      patchRadians: [radians, radians, 0],
      ...columnsOf('patch', nebulaAxes),
      ...columnsOf('dome', domeAxes),
    },
    textures: { dome, cloud },
  });
}

function columnsOf(name: string, axes: readonly number[]): Record<string, Triple> {
  return Object.fromEntries(
    [...'XYZ'].map((axis, at) => [name + axis, [axes[at], axes[3 + at], axes[6 + at]]]),
  );
}

// The land and the sea in their classic colours, for `--original`.
import { AIR_GLSL, DAYLIGHT_GLSL } from './air-glsl.ts';
import { CORNER_GLSL } from './terrain-shaders.ts';

const VARYINGS = /* glsl */ `${AIR_GLSL}
varying vec3 vPlace;
varying vec4 vHaze;
varying float vDepth;
varying vec3 vSoil;
flat varying float vShade;
flat varying vec4 vFacet;
`;

export const CLASSIC_VERTEX_GLSL = /* glsl */ `${VARYINGS}${CORNER_GLSL}
uniform sampler2D clouds;

vec3 soil(float height, vec4 patches) {
  float level = height + (patches.r - 0.5) * 1.1;
  vec3 meadow = mix(vec3(0.17, 0.45, 0.38), vec3(0.38, 0.55, 0.3), smoothstep(0.3, 0.7, patches.g));
  vec3 heath = mix(vec3(0.62, 0.55, 0.3), vec3(0.6, 0.38, 0.33), smoothstep(0.4, 0.7, patches.b));
  vec3 colour = mix(meadow, heath, smoothstep(1.7, 2.5, level));
  colour = mix(colour, vec3(0.5, 0.46, 0.54), smoothstep(2.8, 3.3, level));
  return mix(colour, vec3(0.86, 0.86, 0.94), smoothstep(3.8, 4.1, level));
}

void main() {
  Corner corner = readCorner();
  vDepth = corner.depth;
  vPlace = corner.place;
  vHaze = hazeAt(vPlace);

  vec4 chance = fract(corner.bytes.gbag * vec4(0.618, 0.377, 0.233, 0.144)) - 0.5;
  vec3 colour = soil(-vDepth, textureLod(clouds, corner.tile / 64.0, 0.0));
  vShade = 1.0 + chance.x * 0.22;
  vSoil = colour * colour;
  vFacet = vec4(chance.yz, sin(seconds() * 1.3 + chance.wx * 2.0 * PI));
  gl_Position = project(vPlace);
}
`;

export const CLASSIC_FRAGMENT_GLSL = /* glsl */ `${VARYINGS}${DAYLIGHT_GLSL}
vec3 land(vec3 facet) {
  // The hills are gentle, so their slopes are lit as if steeper, and each facet leans its own way.
  vec3 normal = normalize(facet * vec3(1.7, 1.0, 1.7) + vec3(vFacet.x, 0.0, vFacet.y) * 0.13);
  vec3 colour = mix(vec3(0.62, 0.51, 0.31), vSoil, smoothstep(0.17, 0.2, vFacet.x * 0.08 - vDepth));
  colour = mix(colour, vec3(0.3, 0.3, 0.33), 1.0 - smoothstep(0.3, 0.6, -facet.y));
  return colour * vShade * daylight(vPlace, normal, 1.0) * mix(0.6, 1.0, smoothstep(0.0, 0.07, -vDepth));
}

vec3 water() {
  vec3 normal = normalize(vec3(vFacet.z * 0.022, -1.0, vFacet.w * 0.022));
  vec3 toEye = -normalize(vPlace);
  vec3 mirrored = reflect(-toEye, normal);
  vec3 body = mix(vec3(0.05, 0.36, 0.38), vec3(0.006, 0.04, 0.13), sqrt(saturated(vDepth / 1.6)));
  float lap = 0.035 + 0.02 * sin(seconds() * 1.1);
  body = mix(vec3(0.7, 0.8, 0.8), body, smoothstep(lap * 0.6, lap, vDepth));
  vec3 sky = mix(vHaze.rgb, vec3(0.03, 0.06, 0.18), saturated(-mirrored.y * 1.8));
  float glance = squared(squared(1.0 - saturated(dot(normal, toEye))));
  float glint = pow(saturated(dot(mirrored, sunDirection.xyz)), 70.0);
  return mix(body * daylight(vPlace, normal, 1.0), sky, 0.06 + 0.8 * glance) + SUNLIGHT * glint * 0.7;
}

void main() {
  vec3 facet = facetNormal(vPlace);
  gl_FragColor = throughHaze(vDepth > 0.0 ? water() : land(facet), vHaze);
}
`;

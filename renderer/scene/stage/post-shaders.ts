const HEAD = /* glsl */ `
precision highp float;
varying vec2 vUV;
uniform sampler2D textureSampler;
vec2 texelOf(sampler2D picture) { return 1.0 / vec2(textureSize(picture, 0)); }
vec3 tap(vec2 offset) { return texture2D(textureSampler, vUV + offset * texelOf(textureSampler)).rgb; }
`;

/** Keeps what is brighter than white paint in sunlight, as linear light. */
export const BRIGHT_GLSL = /* glsl */ `${HEAD}
vec3 bright(vec2 offset) {
  vec3 shown = clamp(tap(offset), 0.0, 5.0);
  vec3 light = shown * shown;
  float peak = max(light.r, max(light.g, light.b));
  return light * (0.05 + 0.95 * smoothstep(0.6, 2.0, peak)) / (1.0 + 0.12 * peak);
}
void main() {
  vec3 sum = bright(vec2(-1.0, -1.0)) + bright(vec2(1.0, -1.0)) + bright(vec2(-1.0, 1.0)) + bright(vec2(1.0, 1.0));
  gl_FragColor = vec4(sum * 0.25, 1.0);
}
`;

export const HALVE_GLSL = /* glsl */ `${HEAD}
void main() {
  vec3 corners = tap(vec2(-1.3, -1.3)) + tap(vec2(1.3, -1.3)) + tap(vec2(-1.3, 1.3)) + tap(vec2(1.3, 1.3));
  gl_FragColor = vec4(tap(vec2(0.0)) * 0.28 + corners * 0.18, 1.0);
}
`;

/** Blurs the coarser level, and adds the finer one that it was made from. */
export const DOUBLE_GLSL = /* glsl */ `${HEAD}
uniform sampler2D finer;
void main() {
  vec3 corners = tap(vec2(-0.6, -0.6)) + tap(vec2(0.6, -0.6)) + tap(vec2(-0.6, 0.6)) + tap(vec2(0.6, 0.6));
  gl_FragColor = vec4(corners * 0.23 + texture2D(finer, vUV).rgb, 1.0);
}
`;

export const COMPOSE_GLSL = /* glsl */ `${HEAD}
uniform sampler2D scene;
// Where the sun is on the screen, how strong its flare may be, and the screen's aspect.
uniform vec4 sun;

const float BLOOM = 0.16;
const vec3 LUMA = vec3(0.3, 0.59, 0.11);

vec3 sceneAt(vec2 uv) { return max(texture2D(scene, uv).rgb, 0.0); }

#ifdef SMOOTH_EDGES
// Blurs along an edge, found from the slope of the brightness, and never across it.
vec3 smoothedScene() {
  vec2 texel = texelOf(scene);
  float topLeft = min(dot(sceneAt(vUV + vec2(-0.5, 0.5) * texel), LUMA), 1.0);
  float topRight = min(dot(sceneAt(vUV + vec2(0.5, 0.5) * texel), LUMA), 1.0);
  float bottomLeft = min(dot(sceneAt(vUV + vec2(-0.5, -0.5) * texel), LUMA), 1.0);
  float bottomRight = min(dot(sceneAt(vUV + vec2(0.5, -0.5) * texel), LUMA), 1.0);
  vec2 slope = vec2(topRight + bottomRight - topLeft - bottomLeft, topLeft + topRight - bottomLeft - bottomRight);
  if (length(slope) < 0.08) return sceneAt(vUV);
  vec2 along = clamp(vec2(-slope.y, slope.x) / (min(abs(slope.x), abs(slope.y)) + 0.06), -3.0, 3.0) * texel;
  return 0.3 * (sceneAt(vUV + along * 0.17) + sceneAt(vUV - along * 0.17))
    + 0.2 * (sceneAt(vUV + along * 0.5) + sceneAt(vUV - along * 0.5));
}
#else
vec3 smoothedScene() { return sceneAt(vUV); }
#endif

float ghost(vec2 fromMiddle, vec2 centre, float radius) {
  float away = length(fromMiddle - centre) / radius;
  return smoothstep(1.0, 0.85, away) * (0.45 + 0.55 * away * away);
}

// The sun's disc is drawn far brighter than anything that can hide it, so the picture says how much shows.
vec3 flare() {
  vec2 stretch = vec2(sun.w, 1.0);
  float showing = 0.0;
  for (int index = 0; index < 5; index++) {
    vec2 offset = 0.005 * vec2(cos(float(index) * 1.2566), sin(float(index) * 1.2566));
    showing += 0.2 * smoothstep(3.0, 6.0, textureLod(scene, sun.xy + offset / stretch, 0.0).b);
  }
  vec2 here = (vUV - 0.5) * stretch;
  vec2 there = (sun.xy - 0.5) * stretch;
  vec2 apart = here - there;
  vec3 light = vec3(0.25, 0.45, 1.0) * 0.5 * exp(-abs(apart.y) * 190.0 - abs(apart.x) * 3.4);
  light += vec3(1.0, 0.72, 0.42) * 0.1 * exp(-length(apart) * 5.0);
  light += vec3(0.016, 0.009, 0.003) * ghost(here, there * 0.5, 0.03);
  light += vec3(0.003, 0.009, 0.007) * ghost(here, there * 0.28, 0.055);
  light += vec3(0.006, 0.01, 0.02) * ghost(here, there * -0.22, 0.02);
  light += vec3(0.003, 0.003, 0.009) * ghost(here, there * -0.55, 0.11);
  light += vec3(0.009, 0.004, 0.003) * ghost(here, there * -0.8, 0.06);
  return light * showing * sun.z;
}

// Leaves the shadows and mid-tones alone, and lets what is too bright roll off toward white.
vec3 toneMapped(vec3 light) {
  float peak = max(light.r, max(light.g, light.b));
  light += vec3(0.07 * max(peak - 1.0, 0.0));
  return min(light, 0.5) + 0.5 * (1.0 - exp(-2.0 * max(light - 0.5, 0.0)));
}

void main() {
  vec3 shown = smoothedScene();
  vec3 bloom = tap(vec2(-0.5, -0.5)) + tap(vec2(0.5, -0.5)) + tap(vec2(-0.5, 0.5)) + tap(vec2(0.5, 0.5));
  vec3 light = shown * shown + bloom * 0.25 * BLOOM;
  if (sun.z > 0.0) light += flare();
  vec2 fromMiddle = vUV - 0.5;
  light *= 1.0 - 0.7 * dot(fromMiddle, fromMiddle);
  float dither = fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.0671, 0.00584)))) - 0.5;
  gl_FragColor = vec4(sqrt(toneMapped(light)) + dither / 255.0, 1.0);
}
`;

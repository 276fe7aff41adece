import { MAX_POINT_LIGHTS } from './lighting.ts';

// A "place" is a position relative to the camera, along the world's axes. Shaders write colours as the
// screen shows them, so blending looks the same with and without post-processing.

/** In every shader. `FrameUniforms` fills the block. */
export const COMMON_GLSL = /* glsl */ `
precision highp float;
layout(std140) uniform Frame {
  mat4 cameraProjection;
  mat4 shadowProjection;
  vec4 cameraRight;
  vec4 cameraDown;
  vec4 cameraAhead;
  vec4 frameFacts;
  vec4 sunDirection;
  vec4 sunColour;
  vec4 fillDirection;
  vec4 fillColour;
  vec4 ambientColour;
  vec4 lightPlaces[${MAX_POINT_LIGHTS}];
  vec4 lightColours[${MAX_POINT_LIGHTS}];
};
const float PI = 3.14159265;
float seconds() { return frameFacts.x; }
float pixelAtUnitDepth() { return frameFacts.y; }
int lightCount() { return int(frameFacts.z); }
float shadowTexelSize() { return frameFacts.w; }
float saturated(float value) { return clamp(value, 0.0, 1.0); }
float squared(float value) { return value * value; }
`;

/** Each instance is sixteen numbers, `world0` to `world3`, whose meaning is the shader's own. */
export const VERTEX_GLSL = /* glsl */ `
attribute vec3 position;
attribute vec4 world0;
attribute vec4 world1;
attribute vec4 world2;
attribute vec4 world3;
vec4 project(vec3 place) { return cameraProjection * vec4(place, 1.0); }
vec4 projectToSky(vec3 direction) {
  vec4 clip = cameraProjection * vec4(direction, 0.0);
  return vec4(clip.xy, clip.w * 0.9999997, clip.w);
}
`;

export const FRAGMENT_GLSL = /* glsl */ `
#ifdef SHADOWED
uniform highp sampler2DShadow shadowMap;
#endif

float sunShare(vec3 place, vec3 normal) {
#ifdef SHADOWED
  vec3 at = (shadowProjection * vec4(place + normal * shadowTexelSize() * 2.5, 1.0)).xyz;
  float outside = smoothstep(0.92, 1.0, max(abs(at.x), abs(at.y)));
  at = vec3(at.xy * 0.5 + 0.5, min(at.z * 0.5 + 0.5, 0.9999));
  float spread = 1.2 / float(textureSize(shadowMap, 0).x);
  float lit = 0.0;
  for (int tap = 0; tap < 5; tap++) {
    vec2 offset = vec2(cos(float(tap) * 1.2566), sin(float(tap) * 1.2566)) * spread;
    lit += 0.2 * texture(shadowMap, vec3(at.xy + offset, at.z));
  }
  return mix(lit, 1.0, outside);
#else
  return 1.0;
#endif
}

vec3 pointLight(vec3 place, vec3 normal) {
  vec3 sum = vec3(0.0);
  for (int index = 0; index < lightCount(); index++) {
    vec3 toward = lightPlaces[index].xyz - place;
    float away = length(toward) + 0.001;
    float left = saturated(1.0 - away / lightPlaces[index].w);
    sum += lightColours[index].rgb * (saturated(dot(normal, toward) / away) * left * left);
  }
  return sum;
}

vec3 skyLight(vec3 normal) {
#ifdef ORIGINAL
  return ambientColour.rgb + fillColour.rgb * saturated(dot(normal, fillDirection.xyz));
#else
  return ambientColour.rgb + fillColour.rgb * squared(0.5 + 0.5 * dot(normal, fillDirection.xyz));
#endif
}

vec3 underLight(vec3 colour, vec3 light) {
#ifdef ORIGINAL
  return colour * min(light, 1.0);
#else
  return colour * sqrt(light);
#endif
}

vec3 shade(vec3 colour, vec3 place, vec3 normal) {
  vec3 sun = sunColour.rgb * saturated(dot(normal, sunDirection.xyz)) * sunShare(place, normal);
  return underLight(colour, sun + skyLight(normal) + pointLight(place, normal));
}
`;

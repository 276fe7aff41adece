import { PAD_TILES, SEA_LEVEL, WORLD_TILES } from '../../../sim/surface/types.ts';
import { AIR_GLSL, DAYLIGHT_GLSL } from './air-glsl.ts';
import { GROUND_GLSL, LAND_GLSL } from './ground-glsl.ts';

/** In tiles. A shadow is drawn this much above the ground and nearer, so that the ground never cuts it. */
const SHADOW_LIFT = 0.03;
const SHADOW_NEARER = 0.12;

const VARYINGS = /* glsl */ `${AIR_GLSL}
varying vec3 vPlace;
varying vec4 vHaze;
varying vec4 vPaint;
varying vec2 vAt;
flat varying float vIsShadow;
`;

/**
 * The instance is three rows of its placement, its tint, and a 0. A shadow is the same model in the same
 * draw call, laid on the ground along the sun's rays: it has the camera's place on the moon, and a 1.
 */
export const PROP_VERTEX_GLSL = /* glsl */ `${VARYINGS}${LAND_GLSL}
attribute vec3 paint;
attribute vec2 finish;

vec3 shadowOf(vec3 place) {
  vec3 onMoon = world3.xyz + place / TILE;
  float along = 0.0;
  for (int step = 0; step < 4; step++) {
    vec3 reached = onMoon - sunDirection.xyz * along;
    along = clamp(along + 0.8 * (altitudeAt(reached.xz) - reached.y) / -sunDirection.y, 0.0, 7.0);
  }
  vAt = onMoon.xz - sunDirection.xz * along;
  float altitude = altitudeAt(vAt);
  float height = ${SEA_LEVEL} - altitude;
  vec3 below = mix(vec3(0.015, 0.03, 0.06), dustAt(vAt, height) * 0.6, smoothstep(0.0, 0.04, height));
  bool isOnPad = all(lessThan(mod(vAt, ${WORLD_TILES}.0), vec2(${PAD_TILES}.0)));
  vPaint = vec4(isOnPad ? vec3(0.07, 0.075, 0.09) : below, 0.0);
  return (vec3(vAt.x, altitude - ${SHADOW_LIFT}, vAt.y) - world3.xyz) * TILE;
}

void main() {
  vec3 place = vec4(position, 1.0) * mat3x4(world0, world1, world2);
  vec3 colour = paint * mix(vec3(1.0), world3.rgb, finish.y);
  vPaint = vec4(colour * colour, finish.x);
  vAt = position.xz + position.y * vec2(0.6, 0.8);
  vIsShadow = world3.w;
  vPlace = curved(vIsShadow > 0.0 ? shadowOf(place) : place);
  vHaze = hazeAt(vPlace);
  gl_Position = project(vPlace - vIsShadow * normalize(vPlace) * (${SHADOW_NEARER} * TILE + 0.01 * length(vPlace)));
}
`;

export const PROP_FRAGMENT_GLSL = /* glsl */ `${VARYINGS}${DAYLIGHT_GLSL}${GROUND_GLSL}
void main() {
  vec3 normal = facetNormal(vPlace);
#ifdef ORIGINAL
  float wear = 1.0;
  float lamp = 0.16;
#else
  // Dust lies on everything, in the pattern of the ground's own.
  float wear = 0.55 + texture2D(craters, vAt / 8.0).a;
  float lamp = 0.2 * (1.0 - 0.5 * vIsShadow);
#endif
  // A little light from the camera keeps a model's shape readable against the sun.
  vec3 light = daylight(vPlace, normal, 1.0 - vIsShadow) + lamp * saturated(-dot(normal, normalize(vPlace)));
  gl_FragColor = throughHaze(vPaint.rgb * mix(light * wear, vec3(2.2), vPaint.a), vHaze);
}
`;

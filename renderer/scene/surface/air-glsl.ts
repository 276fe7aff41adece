import { TILE } from './scale.ts';

/** In tiles. The haze has swallowed the land by here, which is short of halfway round the moon. */
export const VIEW_TILES = 118;

/** The moon's thin air: its light, and the haze into which everything fades. Colours are amounts of light. */
export const AIR_GLSL = /* glsl */ `
const float TILE = ${TILE}.0;
const vec3 SUNLIGHT = vec3(1.5, 1.16, 0.84);
const vec3 SKY_FILL = vec3(0.26, 0.33, 0.56);
const vec3 GROUND_FILL = vec3(0.12, 0.11, 0.13);

float sunward(vec3 direction) {
  return squared(0.5 + 0.5 * dot(normalize(direction.xz + 1e-6), normalize(sunDirection.xz + 1e-6)));
}

vec3 hazeToward(vec3 direction) {
  return mix(vec3(0.2, 0.25, 0.44), vec3(0.86, 0.5, 0.36), sunward(direction));
}

// The haze's colour at a place, and how much of it there is.
vec4 hazeAt(vec3 place) {
  float across = length(place.xz) / (${VIEW_TILES}.0 * TILE);
  float thin = 1.0 - exp(-length(place) / (200.0 * TILE));
  return vec4(hazeToward(place), mix(thin * thin * 2.2, 1.0, smoothstep(0.62, 1.0, across)));
}
`;

export const DAYLIGHT_GLSL = /* glsl */ `
// The face's own normal, turned toward the camera, so that models need none of their own.
vec3 facetNormal(vec3 place) {
  vec3 normal = normalize(cross(dFdx(place), dFdy(place)));
  return dot(normal, place) > 0.0 ? -normal : normal;
}

vec3 daylight(vec3 place, vec3 normal) {
  vec3 fill = mix(SKY_FILL, GROUND_FILL, 0.5 + 0.5 * normal.y);
  return SUNLIGHT * saturated(dot(normal, sunDirection.xyz)) + fill + pointLight(place, normal);
}

vec4 throughHaze(vec3 light, vec4 haze) { return vec4(sqrt(mix(light, haze.rgb, min(haze.a, 1.0))), 1.0); }
`;

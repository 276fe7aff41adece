import { TILE } from './scale.ts';

/** In tiles. The land is drawn to here, which is short of halfway round the moon. */
export const VIEW_TILES = 118;
/** From here it curves away, and the far mountains take over. */
export const CURVE_TILES = 88;

/** The moon's light, and the haze that distance adds. Colours are amounts of light. */
export const AIR_GLSL = /* glsl */ `
const float TILE = ${TILE}.0;

float sunward(vec3 direction) {
  return squared(0.5 + 0.5 * dot(normalize(direction.xz + 1e-6), normalize(sunDirection.xz + 1e-6)));
}

#ifdef ORIGINAL
const vec3 SUNLIGHT = vec3(1.5, 1.16, 0.84);
const vec3 SKY_FILL = vec3(0.26, 0.33, 0.56);
const vec3 GROUND_FILL = vec3(0.12, 0.11, 0.13);

vec3 hazeToward(vec3 direction) {
  return mix(vec3(0.2, 0.25, 0.44), vec3(0.86, 0.5, 0.36), sunward(direction));
}

// The haze's colour at a place, and how much of it there is.
vec4 hazeAt(vec3 place) {
  float across = length(place.xz) / (${VIEW_TILES}.0 * TILE);
  float thin = 1.0 - exp(-length(place) / (200.0 * TILE));
  return vec4(hazeToward(place), mix(thin * thin * 2.2, 1.0, smoothstep(0.62, 1.0, across)));
}

vec3 curved(vec3 place) { return place; }
#else
const vec3 SUNLIGHT = vec3(2.45, 2.25, 2.02);
// The planet lights the shadows from above, and the sunlit ground from below.
const vec3 SKY_FILL = vec3(0.1, 0.115, 0.16);
const vec3 GROUND_FILL = vec3(0.13, 0.115, 0.1);

// Fine dust hangs over the ground, and shines toward the sun.
vec3 hazeToward(vec3 direction) {
  return mix(vec3(0.016, 0.026, 0.055), vec3(0.15, 0.125, 0.11), squared(sunward(direction)));
}

vec4 hazeAt(vec3 place) {
  return vec4(hazeToward(place), 0.6 * (1.0 - exp(-length(place) / (210.0 * TILE))));
}

vec3 curved(vec3 place) {
  float beyond = max(length(place.xz) / TILE - ${CURVE_TILES}.0, 0.0) / ${VIEW_TILES - CURVE_TILES}.0;
  return place + vec3(0.0, 7.0 * TILE * beyond * beyond, 0.0);
}
#endif
`;

export const DAYLIGHT_GLSL = /* glsl */ `
// The face's own normal, turned toward the camera, so that models need none of their own.
vec3 facetNormal(vec3 place) {
  vec3 normal = normalize(cross(dFdx(place), dFdy(place)));
  return dot(normal, place) > 0.0 ? -normal : normal;
}

// 'sunlit' is the share of the sun that nothing hides.
vec3 daylight(vec3 place, vec3 normal, float sunlit) {
  vec3 fill = mix(SKY_FILL, GROUND_FILL, 0.5 + 0.5 * normal.y);
  return SUNLIGHT * sunlit * saturated(dot(normal, sunDirection.xyz)) + fill + pointLight(place, normal);
}

vec4 throughHaze(vec3 light, vec4 haze) { return vec4(sqrt(mix(light, haze.rgb, min(haze.a, 1.0))), 1.0); }
`;

import { SEA_LEVEL, WORLD_TILES } from '../../../sim/surface/types.ts';
import { AIR_GLSL, DAYLIGHT_GLSL } from './air-glsl.ts';
import { GROUND_GLSL, LAND_GLSL } from './ground-glsl.ts';
import { ALTITUDE_RANGE } from './ground-pictures.ts';

/** The corners' picture holds an altitude in two bytes, and then a shift along X and Z, in these steps to a tile, from 128. */
export const SHIFT_STEPS = 127;

/** The instance is where the patch's first corner is from the camera, and then that corner's tile. */
export const CORNER_GLSL = /* glsl */ `
uniform highp sampler2D corners;

struct Corner { vec4 bytes; vec2 tile; vec2 shift; float depth; vec3 place; };

Corner readCorner() {
  vec2 tile = world1.xy + position.xz;
  vec4 bytes = floor(texelFetch(corners, ivec2(tile) & ${WORLD_TILES - 1}, 0) * 255.0 + 0.5);
  float altitude = (bytes.r * 256.0 + bytes.g) / 65536.0 * ${ALTITUDE_RANGE}.0;
  vec2 shift = (bytes.ba - 128.0) / ${SHIFT_STEPS}.0;
  vec3 within = vec3(position.x + shift.x, min(altitude, ${SEA_LEVEL}), position.z + shift.y);
  return Corner(bytes, tile, shift, altitude - ${SEA_LEVEL}, world0.xyz + within * TILE);
}
`;

const VARYINGS = /* glsl */ `${AIR_GLSL}
varying vec3 vPlace;
varying vec4 vHaze;
varying vec4 vAtAndSlope;
varying vec4 vDustAndSun;
varying float vDepth;
`;

export const TERRAIN_VERTEX_GLSL = /* glsl */ `${VARYINGS}${CORNER_GLSL}${LAND_GLSL}
void main() {
  Corner corner = readCorner();
  vec2 at = corner.tile + corner.shift;
  vDepth = corner.depth;
  vPlace = curved(corner.place);
  vHaze = hazeAt(vPlace);
  // The hills are gentle, so their slopes are lit as if steeper.
  vAtAndSlope = vec4(at, (landAt(at).rg * 2.0 - 1.0) * 1.15);
  vDustAndSun = vec4(dustAt(at, -vDepth), sunOverHills(at, ${SEA_LEVEL} + min(vDepth, 0.0)));
  gl_Position = project(vPlace);
}
`;

/** The sea is dust so fine that it lies flat, swallows craters and pods, and shines toward the sun. */
export const TERRAIN_FRAGMENT_GLSL = /* glsl */ `${VARYINGS}${DAYLIGHT_GLSL}${GROUND_GLSL}
void main() {
  vec2 at = vAtAndSlope.xy;
  Ground ground = groundAt(at);
  float depth = vDepth + (ground.brightness - 1.0) * 0.08;
  float sea = smoothstep(-0.015, 0.015, depth);
  float phase = at.x * 2.0 * PI * 1.25 + at.y * 2.0 * PI * 0.5 + vDepth * 11.0 + ground.slope.x * 2.5;
  float ripple = sin(phase) * saturated(1.0 - fwidth(phase) * 0.6);
  vec3 normal = normalOf(mix(vAtAndSlope.zw + ground.slope, ground.slope * 0.25 + ripple * 0.06, sea));
  vec3 shore = vDustAndSun.rgb * ground.brightness * (1.0 + 0.7 * smoothstep(-0.16, 0.0, depth));
  vec3 deep = mix(vec3(0.028, 0.055, 0.1), vec3(0.007, 0.016, 0.042), sqrt(saturated(depth)));
  float sunlit = vDustAndSun.a * max(ground.sunlit, sea);
  vec3 light = mix(shore, deep, sea) * daylight(vPlace, normal, sunlit);
  // The bank that is cut round the pad is too steep for the craters' picture, so it is plain rock.
  vec3 facet = facetNormal(vPlace);
  if (facet.y > -0.6) light = vDustAndSun.rgb * 0.5 * daylight(vPlace, facet, 1.0);
  float sheen = squared(squared(saturated(dot(reflect(normalize(vPlace), normal), sunDirection.xyz))));
  light += vec3(0.35, 0.6, 1.0) * sea * sunlit * (0.012 * sheen + 0.14 * squared(squared(sheen)));
  gl_FragColor = throughHaze(light, vHaze);
}
`;

import { SHARDS_PER_PART } from '../../../assets/media/mesh-types.ts';
import { NEAR_PLANE } from '../stage/camera.ts';
import { POSE_TEXELS_ACROSS } from './pose-table.ts';

/** The bits of an instance's flags. */
export const HullFlag = {
  caps: 1,
  shattered: 2,
  redAlert: 4,
  throbbing: 8,
  lampsOut: 16,
  lightMapsOff: 32,
} as const;

const COCKPIT_NEAR_PLANE = 2;
const BLOTCH_PATTERN_UNITS = 600;

const VARYINGS = /* glsl */ `
varying vec3 vPlace;
varying vec3 vNormal;
varying vec2 vUv;
varying vec3 vBaked;
flat varying vec3 vState;
// The original's highlight: its exponent, and its strength, which is 0 for none.
flat varying vec2 vHighlight;
#ifdef TINTED
varying vec4 vTint;
varying vec3 vGlow;
varying vec2 vPattern;
#endif
`;

/**
 * The instance is three rows of its placement, then its first pose in the table (or -1 at rest), its
 * flags, its cloak and how far it has burnt.
 */
export const HULL_VERTEX_GLSL = /* glsl */ `${VARYINGS}
attribute vec3 normal;
attribute vec2 uv;
attribute vec3 baked;
attribute float highlight;
attribute vec4 piece;
#ifdef TINTED
attribute vec4 tint;
attribute vec3 glow;
#endif
uniform highp sampler2D poses;

// By highlight. The second four are the first at seven tenths.
const vec4 EXPONENTS = vec4(1.01, 2.01, 5.01, 10.01);

vec4 poseRow(int row) {
  return texelFetch(poses, ivec2(row % ${POSE_TEXELS_ACROSS}, row / ${POSE_TEXELS_ACROSS}), 0);
}

void main() {
  int flags = int(world3.y);
  vec4 point = vec4(position, 1.0);
  vec4 facing = vec4(normal, 0.0);
  bool hidden = piece.z > 0.5 && (flags & ${HullFlag.caps}) == 0;
  if (world3.x < 0.0) {
    hidden = hidden || piece.w > 0.5;
  } else {
    float pose = (flags & ${HullFlag.shattered}) == 0 ? piece.x : piece.x * ${SHARDS_PER_PART}.0 + piece.y;
    int row = int(world3.x + pose + 0.5) * 3;
    mat3x4 moved = mat3x4(poseRow(row), poseRow(row + 1), poseRow(row + 2));
    point.xyz = point * moved;
    facing.xyz = facing * moved;
  }
  mat3x4 placement = mat3x4(world0, world1, world2);
  vPlace = point * placement;
  vNormal = facing * placement;
  vUv = uv;
#ifdef TINTED
  vTint = tint;
  vGlow = glow;
  vPattern = (position.xz + 0.7 * position.y) / ${BLOTCH_PATTERN_UNITS}.0;
#endif
  vBaked = (flags & ${HullFlag.lampsOut}) == 0 ? baked : vec3(0.0);
  vState = world3.yzw;
  vHighlight = highlight < 0.0 ? vec2(1.0, 0.0) : vec2(EXPONENTS[int(highlight) % 4], highlight < 4.0 ? 1.0 : 0.7);
#ifdef CASTING
  hidden = hidden || world3.z > 0.5;
  gl_Position = shadowProjection * vec4(vPlace, 1.0);
  gl_Position.z = max(gl_Position.z, -1.0);
#else
  gl_Position = project(vPlace);
#endif
#ifdef COCKPIT
  gl_Position.z += ${2 * (NEAR_PLANE - COCKPIT_NEAR_PLANE)}.0;
#endif
  if (hidden) gl_Position = vec4(0.0, 0.0, 2.0, 1.0);
}
`;

export const CASTING_FRAGMENT_GLSL = /* glsl */ `${VARYINGS}
void main() { gl_FragColor = vec4(1.0); }
`;

export const HULL_FRAGMENT_GLSL = /* glsl */ `${VARYINGS}
uniform sampler2D paint;
uniform sampler2D lightMap;
uniform sampler2D clouds;

#ifdef FINE
// Takes the paint's brightness as height, so that seams and rivets catch the light.
vec3 embossed(vec3 normal, float height) {
  vec2 reach = max(1.0 / vec2(textureSize(paint, 0)), fwidth(vUv));
  vec2 slope = vec2(texture2D(paint, vUv + vec2(reach.x, 0.0)).g, texture2D(paint, vUv + vec2(0.0, reach.y)).g) - height;
  vec3 across = cross(dFdy(vPlace), normal);
  vec3 down = cross(normal, dFdx(vPlace));
  vec3 alongU = across * dFdx(vUv.x) + down * dFdy(vUv.x);
  vec3 alongV = across * dFdx(vUv.y) + down * dFdy(vUv.y);
  float size = inversesqrt(max(max(dot(alongU, alongU), dot(alongV, alongV)), 1e-20));
  return normalize(normal - (alongU * slope.x + alongV * slope.y) * size * 0.7);
}

float glint(vec3 normal, vec3 toEye, vec3 toLight, float roughness) {
  vec3 halfway = normalize(toEye + toLight);
  float spread = squared(squared(roughness));
  float peak = spread / squared(squared(dot(normal, halfway)) * (spread - 1.0) + 1.0);
  float fresnel = 1.0 + 5.0 * pow(1.0 - saturated(dot(halfway, toEye)), 5.0);
  return min(peak * fresnel * saturated(dot(normal, toLight)), 120.0);
}

vec3 sheen(vec3 colour, vec3 normal, vec3 toEye, vec3 sun) {
  float roughness = 0.56 - 0.22 * colour.g;
  vec3 gloss = 0.008 + 0.06 * colour * colour + 0.02 * colour;
  // A highlight is still paint, but polished: the glint narrows as the original's exponent grows.
  roughness *= pow(vHighlight.x, -0.3);
  gloss += 0.02 * vHighlight.y;
  float rim = pow(1.0 - saturated(dot(normal, toEye)), 3.0);
  vec3 light = sun * glint(normal, toEye, sunDirection.xyz, roughness);
  light += fillColour.rgb * glint(normal, toEye, fillDirection.xyz, roughness + 0.15);
  return light * gloss + skyLight(reflect(-toEye, normal)) * (0.03 + rim * (0.15 + colour.g));
}
#endif

bool isRedAlert() { return (int(vState.x) & ${HullFlag.redAlert}) != 0; }
float alarm() { return (int(vState.x) & ${HullFlag.throbbing}) != 0 ? 0.8 + 0.2 * sin(seconds() * 5.0) : 0.8; }

vec3 litColour(vec3 colour, vec3 normal, vec3 toEye) {
  bool redAlert = isRedAlert();
  // Under red alert the key light no longer reaches the cockpit, and it takes the colour (1, 0, 0).
  vec3 sun = redAlert ? vec3(0.0) : sunColour.rgb * sunShare(vPlace, normal);
#if defined(FINE) && defined(TEXTURED) && !defined(TINTED)
  normal = embossed(normal, colour.g);
#endif
  vec3 light = sun * saturated(dot(normal, sunDirection.xyz)) + skyLight(normal);
  light += pointLight(vPlace, normal) + vBaked;
#ifdef ORIGINAL
  if (redAlert) light.r += 1.0;
#elif defined(COCKPIT)
  // The canopy dims what comes from outside, and the instruments light what faces the pilot.
  float facing = saturated(dot(normal, toEye));
  light = light * 0.55 + vec3(0.03, 0.05, 0.07) * facing;
  if (redAlert) light = light * 0.2 + vec3(5.0, 0.1, 0.06) * (0.15 + 0.85 * facing * facing) * alarm();
#else
  // A soft light from above the camera, so that a dark ship against the sun keeps its shape.
  light += vec3(0.2, 0.21, 0.25) * squared(saturated(dot(normal, normalize(toEye - 0.6 * cameraDown.xyz))));
#endif
#ifdef FINE
  return sqrt(colour * colour * light + sheen(colour, normal, toEye, sun) * (redAlert ? 0.2 : 1.0));
#else
  vec3 shown = underLight(colour, light);
  if (vHighlight.y == 0.0) return shown;
  float middle = 1.0 - sqrt(saturated(1.0 - squared(dot(normal, cameraAhead.xyz))));
  float level = ((vHighlight.x + 1.0) * pow(middle, vHighlight.x) + 0.4) / 1.4 * vHighlight.y;
  return shown + underLight(vec3(saturated((level - 1.0) * 200.0 / 765.0)), light);
#endif
}

void main() {
#ifdef TEXTURED
  vec4 colour = texture2D(paint, vUv);
#else
  vec4 colour = vec4(1.0);
#endif
#ifdef TINTED
  colour *= vTint;
#ifdef LEAST_ALPHA
  if (colour.a < LEAST_ALPHA) discard;
#endif
#ifdef OPAQUE
  colour.a = 1.0;
#endif
#endif
  vec3 normal = normalize(vNormal + 1e-6);
  vec3 toEye = -normalize(vPlace);
#ifdef LIT
  colour.rgb = litColour(colour.rgb, normal, toEye);
#endif
#ifdef LIGHT_MAPPED
  vec3 glow = texture2D(lightMap, vUv).rgb * float(vHighlight.y == 0.0 && (int(vState.x) & ${HullFlag.lightMapsOff}) == 0);
#ifdef TINTED
  glow *= vGlow;
#endif
#ifdef FINE
  glow *= 1.35;
#endif
#if defined(COCKPIT) && !defined(ORIGINAL)
  if (isRedAlert()) glow = vec3(max(glow.r, glow.b) * 0.9, glow.g * 0.35, glow.b * 0.25);
#endif
  colour.rgb += glow;
#elif defined(TINTED)
  colour.rgb += vGlow;
#endif
#ifdef FADING
  float cloak = vState.y;
  float burnt = vState.z;
#ifdef TINTED
  // Its texture coordinates may all be one point, as on a model painted from a palette.
  float blotch = texture2D(clouds, vPattern).r;
#else
  float blotch = texture2D(clouds, vUv * 3.0).r;
#endif
  float rim = pow(1.0 - abs(dot(normal, toEye)), 3.0);
  if (cloak > 0.0) {
    float eaten = cloak * 1.3 - 0.15 - blotch;
    float shimmer = rim * (0.6 + 0.4 * sin(seconds() * 5.0 + blotch * 30.0));
    if (eaten > 0.0 && shimmer < 0.45) discard;
    colour.rgb = eaten > 0.0 ? vec3(0.3, 0.62, 0.95) * shimmer : colour.rgb + vec3(0.3, 0.9, 1.8) * smoothstep(-0.08, 0.0, eaten);
  }
  if (burnt > 0.0) {
    float eaten = squared(burnt) * 0.9 + 0.12 - blotch;
    if (eaten > 0.0) discard;
    colour.rgb = colour.rgb * (gl_FrontFacing ? 0.6 : 0.2) + vec3(2.4, 0.8, 0.18) * squared(smoothstep(-0.16, 0.0, eaten));
  }
#endif
  gl_FragColor = colour;
}
`;

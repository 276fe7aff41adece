// What lies beyond the land: mountains that no pod ever reaches, and the dust's glow over them.
import { clamp, lerp } from '../../../sim/math/scalar.ts';
import { SEA_LEVEL } from '../../../sim/surface/types.ts';
import { DrawOrder, type Geometry, type Scope } from '../stage/scope.ts';
import { AIR_GLSL, CURVE_TILES, DAYLIGHT_GLSL } from './air-glsl.ts';
import { GROUND_GLSL, type GroundTextures, LAND_GLSL } from './ground-glsl.ts';
import { TILE, tileNoise } from './scale.ts';

const SLICES = 320;
const RINGS = 30;
/** In tiles. The foothills come up through the land as it curves away. */
const FARTHEST = 420;
const FOOTHILLS_END = 125;
const HIGHEST_PEAK = 42;
const RIDGE_SPACING = 110;
const OCTAVES = 5;
/** The glow stands this high at a distance of one. */
const GLOW_HEIGHT = 0.55;

function smoothNoise(x: number, z: number, purpose: number): number {
  const [left, top] = [Math.floor(x), Math.floor(z)];
  const [across, down] = [x - left, z - top].map((share) => share * share * (3 - 2 * share));
  const row = (y: number): number =>
    lerp(tileNoise(left, y, purpose), tileNoise(left + 1, y, purpose), across);
  return lerp(row(top), row(top + 1), down);
}

/** In tiles above the sea, at a place from the camera. */
function mountainHeight(x: number, z: number): number {
  let ridges = 0;
  for (let octave = 0; octave < OCTAVES; octave++) {
    const cells = 2.1 ** octave / RIDGE_SPACING;
    ridges += (1 - Math.abs(2 * smoothNoise(x * cells, z * cells, 20 + octave) - 1)) * 0.55 * 0.46 ** octave;
  }
  const away = Math.hypot(x, z);
  const risen = clamp((away - CURVE_TILES) / (FOOTHILLS_END - CURVE_TILES), 0, 1);
  const grown = clamp((away - CURVE_TILES) / (FARTHEST - CURVE_TILES), 0, 1);
  return lerp(-2, 0.5, risen) + ridges ** 3 * HIGHEST_PEAK * grown;
}

/** Joins each of `rings` loops of vertices to the next. */
function ringIndices(rings: number): Uint16Array {
  const indices: number[] = [];
  for (let at = 0; at < (rings - 1) * SLICES; at++) {
    const next = at - (at % SLICES) + ((at + 1) % SLICES);
    indices.push(at, next, at + SLICES, next, next + SLICES, at + SLICES);
  }
  return Uint16Array.from(indices);
}

function around(vertex: number, radius: number): [x: number, z: number] {
  const bearing = (vertex / SLICES) * 2 * Math.PI;
  return [Math.sin(bearing) * radius, Math.cos(bearing) * radius];
}

function mountainGeometry(): Geometry {
  const position = new Float32Array(RINGS * SLICES * 3);
  const slope = new Float32Array(RINGS * SLICES * 2);
  for (let vertex = 0; vertex < RINGS * SLICES; vertex++) {
    const outward = Math.floor(vertex / SLICES) / (RINGS - 1);
    const [x, z] = around(vertex, CURVE_TILES * (FARTHEST / CURVE_TILES) ** outward);
    const height = mountainHeight(x, z);
    position.set([x, height, z], vertex * 3);
    slope.set([mountainHeight(x + 1, z) - height, mountainHeight(x, z + 1) - height], vertex * 2);
  }
  return { attributes: { position, slope }, indices: ringIndices(RINGS) };
}

function glowGeometry(): Geometry {
  const position = Array.from({ length: 2 * SLICES }, (_, vertex) => {
    const [x, z] = around(vertex, 1);
    return [x, vertex < SLICES ? GLOW_HEIGHT : -GLOW_HEIGHT, z];
  });
  return { attributes: { position: Float32Array.from(position.flat()) }, indices: ringIndices(2) };
}

const MOUNTAIN_VARYINGS = /* glsl */ `${AIR_GLSL}
varying vec3 vPlace;
varying vec4 vHaze;
varying vec2 vSlope;
varying vec3 vDust;
`;

/** The instance is how far below the camera the sea lies. */
const MOUNTAIN_VERTEX = /* glsl */ `${MOUNTAIN_VARYINGS}${LAND_GLSL}
attribute vec2 slope;
void main() {
  vPlace = vec3(position.x * TILE, world0.x - position.y * TILE, position.z * TILE);
  vHaze = hazeAt(vPlace);
  vSlope = slope * 1.3;
  vDust = dustAt(position.xz * 0.2, position.y * 0.25) * 0.8;
  gl_Position = project(vPlace);
}
`;

const MOUNTAIN_FRAGMENT = /* glsl */ `${MOUNTAIN_VARYINGS}${DAYLIGHT_GLSL}${GROUND_GLSL}
void main() {
  Ground ground = groundAt(vPlace.xz / TILE * 0.12);
  vec3 light = daylight(vPlace, normalOf(vSlope + ground.slope), 1.0);
  gl_FragColor = throughHaze(vDust * ground.brightness * light, vHaze);
}
`;

const GLOW_VERTEX = /* glsl */ `${AIR_GLSL}
varying vec4 vGlow;
void main() {
  vGlow = vec4(sqrt(hazeToward(position)), -position.y);
  gl_Position = projectToSky(position);
}
`;

const GLOW_FRAGMENT = /* glsl */ `
varying vec4 vGlow;
void main() {
  float up = max(vGlow.w, 0.0);
  float left = squared(1.0 - up / ${GLOW_HEIGHT}) * exp(-up * 9.0);
  gl_FragColor = vec4(vGlow.rgb * 1.15, 1.0) * left;
}
`;

/** Returns what draws the mountains and the glow for one frame. They keep their distance as the camera moves. */
export function horizonDrawer(scope: Scope, textures: GroundTextures): () => void {
  const mountains = scope.batch('mountains', {
    geometry: mountainGeometry(),
    material: scope.material('mountains', {
      vertex: MOUNTAIN_VERTEX,
      fragment: MOUNTAIN_FRAGMENT,
      attributes: ['slope'],
      textures,
      twoSided: true,
    }),
    // After the land, which hides most of the foothills.
    order: DrawOrder.sky / 2,
  });
  const glow = scope.batch('horizon glow', {
    geometry: glowGeometry(),
    material: scope.material('horizon glow', {
      vertex: GLOW_VERTEX,
      fragment: GLOW_FRAGMENT,
      blend: 'premultiplied',
      twoSided: true,
    }),
    order: DrawOrder.planet + 0.25,
  });
  return () => {
    mountains.push(SEA_LEVEL * TILE - scope.stage.camera.position.y);
    glow.push();
  };
}

import type { Picture } from '../../../assets/media/types.ts';
import { lookAlong, mat3, rotate } from '../../../sim/math/matrix.ts';
import { Random } from '../../../sim/math/random.ts';
import { addScaled, dot, fromTriple, normalize, type Vec3, vec3 } from '../../../sim/math/vector.ts';
import type { Batch } from '../stage/batch.ts';
import type { Colour } from '../stage/lighting.ts';
import { DrawOrder, type Scope } from '../stage/scope.ts';
import { GALACTIC_POLE } from './nebula.ts';

export interface Star {
  direction: Vec3;
  colour: Colour;
}

const SEED = 11;
const TINTS: readonly Colour[] = [
  [0.7, 0.82, 1],
  [0.85, 0.92, 1],
  [1, 1, 1],
  [1, 0.92, 0.78],
  [1, 0.75, 0.55],
];

/** The brightest first, so that a lower preset keeps the same constellations. */
export function randomStars(count: number): Star[] {
  const random = new Random(SEED);
  const pole = fromTriple(GALACTIC_POLE);
  return Array.from({ length: count }, (_, rank) => {
    const height = random.spread(1);
    const turn = random.spread(Math.PI);
    const across = Math.sqrt(1 - height * height);
    const direction = vec3(across * Math.cos(turn), height, across * Math.sin(turn));
    if (rank % 3 === 0) addScaled(direction, direction, pole, -0.8 * dot(direction, pole));
    const brightness = 9 / (rank + 40) ** 0.41;
    const [red, green, blue] = random.pick(TINTS).map((channel) => channel * brightness);
    return { direction: normalize(direction, direction), colour: [red, green, blue] };
  });
}

const FIELD_PIXELS = 36;
const PIXEL_RADIANS = Math.PI / 360;

/** The original's map holds half of the sky in fields of 18 degrees, and each star shows again opposite. */
export function mappedStars({ width, height, rgba }: Picture): Star[] {
  const stars: Star[] = [];
  const field = mat3();
  const middleOf = (pixel: number): number => (Math.floor(pixel / FIELD_PIXELS) + 0.5) * FIELD_PIXELS;
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [red, green, blue] = rgba.subarray(pixel * 4, pixel * 4 + 3);
    if (red + green + blue === 0) continue;
    const [row, column] = [Math.floor(pixel / width), pixel % width];
    const [polar, azimuth] = [middleOf(row) * PIXEL_RADIANS, middleOf(column) * PIXEL_RADIANS];
    lookAlong(
      field,
      vec3(Math.cos(azimuth) * Math.sin(polar), Math.cos(polar), Math.sin(azimuth) * Math.sin(polar)),
    );
    const [x, y] = [row, column].map((place) => Math.sin((place - middleOf(place)) * PIXEL_RADIANS));
    const direction = normalize(vec3(), rotate(vec3(), field, vec3(x, y, 1)));
    const colour: Colour = [blue / 255, green / 255, red / 255];
    stars.push({ direction, colour }, { direction: vec3(-direction.x, -direction.y, -direction.z), colour });
  }
  return stars;
}

const VARYINGS = /* glsl */ `
varying vec3 vColour;
`;

const VERTEX = /* glsl */ `${VARYINGS}
attribute vec3 tint;
void main() {
  // A star keeps its share of the screen's height, whatever the lens.
  float pixels = (0.004 + 0.0035 * tint.g) / abs(project(cameraDown.xyz).y * pixelAtUnitDepth());
  gl_PointSize = max(pixels, 2.6);
  vColour = tint * min(pixels / 2.6, 1.0);
  gl_Position = projectToSky(position);
}
`;

const FRAGMENT = /* glsl */ `${VARYINGS}
void main() {
  vec2 at = gl_PointCoord * 2.0 - 1.0;
  gl_FragColor = vec4(vColour * squared(saturated(1.0 - dot(at, at))), 0.0);
}
`;

export function starBatch(scope: Scope, stars: readonly Star[]): Batch {
  const position = Float32Array.from(stars.flatMap(({ direction: { x, y, z } }) => [x, y, z]));
  const tint = Float32Array.from(stars.flatMap(({ colour }) => colour));
  return scope.batch('stars', {
    geometry: { attributes: { position, tint }, indices: Uint32Array.from(stars.keys()) },
    material: scope.material('stars', {
      vertex: VERTEX,
      fragment: FRAGMENT,
      attributes: ['tint'],
      blend: 'added',
      points: true,
    }),
    order: DrawOrder.stars,
  });
}

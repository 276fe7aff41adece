import { Random } from '../../../sim/math/random.ts';
import { distance, dot, normalize, type Vec3, vec3 } from '../../../sim/math/vector.ts';
import type { Blueprint } from '../kit/blueprint.ts';
import { spaced } from '../kit/shape.ts';
import { skin } from '../kit/skin.ts';
import { type Coat, finish, rgb } from '../paint/finish.ts';
import { chance, noise } from '../paint/noise.ts';

const RADII = [3000, 1500, 2200, 4000, 5200, 6800, 9000];
const RINGS = 41;
const SIDES = 72;
const FRACTURES = 26;
const CRATERS = 14;
const REGOLITH = rgb(0x615f5e);
const RUST = rgb(0x5c4435);

/** Small craters, one to a cell of a lattice of unit spacing, as a dark floor in a bright rim. */
function pocks(x: number, y: number, z: number): number {
  const [cellX, cellY, cellZ] = [Math.round(x), Math.round(y), Math.round(z)];
  const size = 0.12 + 0.3 * chance(cellX * 4099 + cellY, cellZ);
  const out = Math.sqrt((x - cellX) ** 2 + (y - cellY) ** 2 + (z - cellZ) ** 2) / size;
  if (out > 1.2) return 0;
  return out < 1 ? out ** 4 * 1.3 - 1 : (1.2 - out) * 1.5;
}

/** Mottling at four scales, with cracks and craters, for a rock of this radius. */
function stone(radius: number): Coat {
  return (texel) => {
    // Skewed, so that the lattices' axes do not show.
    const x = (texel.x * 0.8 + texel.y * 0.6) / radius;
    const y = (texel.y * 0.64 - texel.x * 0.48 + texel.z * 0.6) / radius;
    const z = (texel.z * 0.8 + texel.x * 0.36 - texel.y * 0.48) / radius;
    const broad = noise(x * 3, y * 3, z * 3);
    const middling = noise(y * 11, z * 11, x * 11);
    const fine = noise(z * 34, x * 34, y * 34);
    const grit = noise(x * 95, y * 95, z * 95);
    const warp = middling * 0.5 + fine * 0.12;
    const craters = pocks(x * 7 + warp, y * 7, z * 7 - warp) + pocks(y * 19 - warp, z * 19 + warp, x * 19);
    const crack = Math.max(0, 1 - Math.abs(middling + fine * 0.3 - 0.65) * 24) * broad;
    texel.blend(RUST, Math.max(0, broad + middling * 0.4 - 0.75));
    texel.shade(
      0.44 + broad * 0.2 + middling * 0.22 + fine * 0.22 + grit * 0.22 - crack * 0.2 + craters * 0.2,
    );
  };
}

/** Returns a rock's radius, about 1, in each direction: a ball split along planes, then cratered. */
function relief(random: Random): (direction: Vec3) => number {
  const anyWay = (): Vec3 => normalize(vec3(), vec3(random.spread(1), random.spread(1), random.spread(1)));
  const fractures = Array.from({ length: FRACTURES }, () => ({
    facing: anyWay(),
    depth: random.between(0.66, 0.9),
  }));
  const craters = Array.from({ length: CRATERS }, () => ({
    centre: anyWay(),
    size: 0.17 + 0.25 * random.fraction() ** 3,
  }));
  const shift = random.between(0, 30);
  return (direction) => {
    let radius = 1;
    for (const { facing, depth } of fractures)
      radius = Math.min(radius, depth / Math.max(0.01, dot(direction, facing)));
    for (const { centre, size } of craters) {
      const out = distance(direction, centre) / size;
      const bowl = Math.min(0, out * out - 1);
      const rim = Math.max(0, 1 - Math.abs(out - 1) * 2.5);
      radius += size * (bowl * 0.2 + rim * 0.07);
    }
    for (const frequency of [3, 6, 11]) {
      const { x, y, z } = direction;
      const ridge = Math.abs(noise(x * frequency + shift, y * frequency, z * frequency) - 0.5);
      // Ridges fade toward the poles, where the rings' points crowd together.
      radius -= (ridge * 0.5 * (1 - z * z)) / frequency;
    }
    return radius;
  };
}

/** The seven rocks, which all wear the paint of the first. */
export function asteroids(): Blueprint[] {
  const surface = finish(REGOLITH, stone(RADII[0]));
  const rocks = RADII.map((radius, index) => {
    const random = new Random(1801 + index * 977);
    const radiusToward = relief(random);
    const [width, height] = [random.between(0.72, 0.95), random.between(0.6, 0.85)];
    const rings = spaced(0, Math.PI, RINGS).map((down) =>
      spaced(0, 2 * Math.PI, SIDES + 1)
        .slice(1)
        .map((round) => {
          const way = vec3(
            Math.sin(down) * Math.cos(round),
            Math.sin(down) * Math.sin(round),
            Math.cos(down),
          );
          const reach = radius * radiusToward(way);
          return vec3(way.x * reach * width, way.y * reach * height, way.z * reach);
        }),
    );
    return skin(rings, { finish: surface, crease: 180 })[0];
  });
  return rocks.map((rock, index) => ({
    atlas: [2048, 1024],
    isLargeHull: true,
    roughness: 4,
    parts: [{ name: 'Asteroid', shape: [index === 0 ? rock : { ...rock, twin: rocks[0] }] }],
  }));
}

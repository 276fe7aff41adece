import { Random } from '../../../sim/math/random.ts';
import { distance, dot, normalize, type Vec3, vec3 } from '../../../sim/math/vector.ts';
import type { Blueprint } from '../kit/blueprint.ts';
import { spaced } from '../kit/shape.ts';
import { skin } from '../kit/skin.ts';
import { finish, type Layer, rgb } from '../paint/finish.ts';
import { noise } from '../paint/noise.ts';

const RADII = [3000, 1500, 2200, 4000, 5200, 6800, 9000];
const RINGS = 37;
const SIDES = 60;
const FRACTURES = 16;
const CRATERS = 22;
const REGOLITH = rgb(0x8a8178);
const RUST = rgb(0x7c5a42);

/** Mottling at four scales, with dark cracks and pits, for a rock of this radius. */
function stone(radius: number): Layer {
  return (texel) => {
    const at = (frequency: number): number => {
      const scale = frequency / radius;
      return noise(
        texel.x * scale + frequency,
        (texel.y + texel.x * 0.4) * scale,
        (texel.z - texel.y * 0.3) * scale,
      );
    };
    const [broad, middling, fine, grit] = [at(2.5), at(8), at(24), at(70)];
    texel.blend(RUST, Math.max(0, broad + middling * 0.4 - 0.7));
    const crack = Math.max(0, 1 - Math.abs(middling + fine * 0.25 - 0.62) * 30) * broad;
    const pit = Math.max(0, fine - 0.76) * 2.2;
    texel.shade(0.42 + broad * 0.22 + middling * 0.26 + fine * 0.2 + grit * 0.2 - crack * 0.2 - pit);
  };
}

/** Returns a rock's radius, about 1, in each direction: a ball split along planes, then cratered. */
function relief(random: Random): (direction: Vec3) => number {
  const anyWay = (): Vec3 => normalize(vec3(), vec3(random.spread(1), random.spread(1), random.spread(1)));
  const fractures = Array.from({ length: FRACTURES }, () => ({
    facing: anyWay(),
    depth: random.between(0.62, 0.92),
  }));
  const craters = Array.from({ length: CRATERS }, () => ({
    centre: anyWay(),
    size: 0.13 + 0.3 * random.fraction() ** 3,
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
      radius += size * (bowl * 0.26 + rim * 0.07);
    }
    for (const frequency of [2, 5, 11]) {
      const { x, y, z } = direction;
      radius += ((noise(x * frequency + shift, y * frequency, z * frequency) - 0.5) * 0.36) / frequency;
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
    atlas: [1024, 512],
    isLargeHull: true,
    parts: [{ name: 'Asteroid', shape: [index === 0 ? rock : { ...rock, twin: rocks[0] }] }],
  }));
}

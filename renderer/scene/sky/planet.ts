import type { BaseTexture } from 'babylonjs';
import { lookAlong, mat3, unrotate } from '../../../sim/math/matrix.ts';
import { fromTriple, normalize, toTriple, type Vec3, vec3 } from '../../../sim/math/vector.ts';
import type { PlanetKind, Sky } from '../../../sim/mission/types.ts';
import type { Colour } from '../stage/lighting.ts';
import type { Scope } from '../stage/scope.ts';
import { bake } from './bake.ts';

interface World {
  /** What lies below the sea level, just above it, and on the heights, as shares of light thrown back. */
  deep: Colour;
  lowland: Colour;
  highland: Colour;
  air: Colour;
  /** The sea level from 0 to 1, and a dry world has craters; the share under cloud; 1 for a giant's bands. */
  climate: Colour;
}

export const WORLDS: Record<PlanetKind, World> = {
  ocean: {
    deep: [0.004, 0.03, 0.11],
    lowland: [0.04, 0.1, 0.03],
    highland: [0.34, 0.24, 0.12],
    air: [0.13, 0.36, 1],
    climate: [0.51, 0.49, 0],
  },
  desert: {
    deep: [0.1, 0.04, 0.03],
    lowland: [0.26, 0.09, 0.035],
    highland: [0.62, 0.36, 0.16],
    air: [0.6, 0.34, 0.22],
    climate: [0.25, 0.3, 0],
  },
  ice: {
    deep: [0.02, 0.1, 0.2],
    lowland: [0.22, 0.38, 0.5],
    highland: [0.7, 0.76, 0.8],
    air: [0.2, 0.5, 0.8],
    climate: [0.43, 0.35, 0],
  },
  gas: {
    deep: [0.1, 0.03, 0.02],
    lowland: [0.38, 0.16, 0.055],
    highland: [0.56, 0.48, 0.38],
    air: [0.22, 0.28, 0.42],
    climate: [0, 0, 1],
  },
  moon: {
    deep: [0.05, 0.05, 0.06],
    lowland: [0.09, 0.09, 0.1],
    highland: [0.4, 0.38, 0.35],
    air: [0, 0, 0],
    climate: [0, 0, 0],
  },
};

/** The picture is this much wider than the disc, to hold the atmosphere. */
const MARGIN = 1.1;
/** A planet this wide takes as many texels as the whole sky does. */
const FULL_SIZE_DEGREES = 45;
/** A planet lit from straight behind the viewer looks flat, so its sun is swung aside to this slope. */
const FULLEST_PHASE = 0.55;
/** A flat picture cannot span half the sky. */
const WIDEST_DEGREES = 140;

/** Drawn looking along +Z at a unit sphere. `view` is the picture's half width, and the sphere's distance. */
const PLANET_GLSL = /* glsl */ `
uniform vec3 deep;
uniform vec3 lowland;
uniform vec3 highland;
uniform vec3 air;
uniform vec3 climate;
uniform vec3 sun;
uniform vec3 view;

vec3 giant(vec3 normal) {
  vec3 at = normal * 3.0;
  float latitude = dot(normal, vec3(0.34, 0.9, 0.27));
  vec3 stirred = at * 2.2 + 0.9 * swirl(at * 2.0) + 0.35 * swirl(at * 7.0);
  latitude += 0.1 * (clouds(stirred, 6, 0.6) - 0.5) * (0.25 + noise(vec3(latitude * 11.0)));
  float belts = clouds(vec3(latitude * 7.0, at.xz * 0.1), 7, 0.66);
  vec3 colour = mix(mix(deep, lowland, smoothstep(0.32, 0.5, belts)), highland, smoothstep(0.47, 0.68, belts));
  return colour * (0.7 + 0.6 * clouds(stirred * 3.0 + latitude * 60.0, 4, 0.6));
}

// How much more or less light the craters' walls catch: one crater in each cell, at five scales.
float craters(vec3 normal) {
  float relief = 0.0;
  vec3 toSun = sun;
  vec3 at = normal * 3.3;
  for (int octave = 0; octave < 5; octave++) {
    vec4 luck = scrambled(dot(floor(at), vec3(1.0, 57.0, 113.0)) + vec4(700.0, 931.0, 1277.0, 1601.0));
    vec3 fromMiddle = (fract(at) - 0.35 - 0.3 * luck.xyz) / (0.1 + 0.15 * luck.w);
    float away = length(fromMiddle);
    float wall = 0.35 * smoothstep(1.4, 1.0, away) * step(1.0, away) - smoothstep(0.4, 0.95, away) * step(away, 1.0);
    relief += wall * dot(fromMiddle, normalize(toSun - dot(toSun, at) * at / dot(at, at))) * 0.6;
    at = NEXT_OCTAVE * at;
    toSun = NEXT_OCTAVE * toSun;
  }
  return relief;
}

vec3 ground(vec3 normal, vec3 ray, float day) {
  vec3 at = normal * 2.6 + 7.0;
  at += 0.4 * swirl(at * 1.7);
  float height = clouds(at, 9, 0.57);
  float land = smoothstep(0.0, 0.004, height - climate.x);
  float slope = (height - clouds(at + sun * 0.006, 9, 0.57)) * 20.0;
  if (climate.x < 0.3) slope += craters(normal);
  vec3 soil = mix(lowland, highland, smoothstep(0.44, 0.68, height * 0.4 + 0.65 * clouds(at * 1.9, 6, 0.66)));
  vec3 sea = deep * (1.0 + 2.0 * smoothstep(-0.04, 0.0, height - climate.x) * vec3(0.6, 1.2, 0.5));
  vec3 light = mix(sea, soil * max(1.0 + slope, 0.2), land) * day;
  light += (1.0 - land) * day * vec3(1.0, 0.85, 0.6) * 0.4 * pow(saturated(dot(reflect(ray, normal), sun)), 50.0);
  float towns = land * smoothstep(0.04, 0.0, height - climate.x) * smoothstep(0.6, 0.8, clouds(at * 40.0, 2, 0.8));
  light += vec3(0.5, 0.24, 0.06) * towns * step(0.5, climate.x) * smoothstep(0.04, 0.0, day);

  vec3 aloft = normal * vec3(4.5, 6.5, 4.5) + 31.0;
  aloft += 0.7 * swirl(aloft * 0.9) + 0.12 * swirl(aloft * 5.0);
  float cover = smoothstep(0.98 - climate.y, 1.18 - climate.y, clouds(aloft, 8, 0.68));
  float shadow = smoothstep(0.98 - climate.y, 1.18 - climate.y, clouds(aloft + sun * 0.03, 6, 0.68));
  return mix(light * (1.0 - 0.6 * shadow), vec3(0.8) * day * (1.0 - 0.2 * shadow), cover);
}

void main() {
  vec3 ray = normalize(vec3((vUV * 2.0 - 1.0) * view.x, 1.0));
  float along = ray.z * view.y;
  vec3 nearest = ray * along - vec3(0.0, 0.0, view.y);
  float miss = length(nearest);
  float solid = saturated((1.0 - miss) / fwidth(miss));
  vec3 normal = normalize(nearest - ray * sqrt(max(1.0 - miss * miss, 0.0)));
  float facing = dot(normal, sun);
  vec3 dusk = mix(vec3(1.0, 0.45, 0.25), vec3(1.0), max(smoothstep(-0.08, 0.2, facing), 1.0 - air.b));
  vec3 light = vec3(0.0);
  if (solid > 0.0) {
    float day = pow(saturated(facing), 1.2) * 0.95 + 0.05 * smoothstep(-0.15, 0.1, facing) + 0.006;
    light = (climate.z > 0.5 ? giant(normal) * day : ground(normal, ray, day)) * dusk * solid;
  }
  float depth = miss < 1.0 ? 0.05 + 0.95 * pow(1.0 + dot(normal, ray), 3.5) : exp((1.0 - miss) * 130.0);
  float glow = smoothstep(-0.3, 0.45, facing) * (1.0 + 2.0 * pow(saturated(dot(ray, sun)), 8.0)) + 0.015;
  light = light * (1.0 - 0.6 * depth * air.b) + (air + air.b * 0.2 * depth * depth) * dusk * depth * glow * 0.85;
  gl_FragColor = vec4(sqrt(light) + dither() * solid, solid);
}
`;

export interface PlanetPicture {
  /** Lit, with premultiplied alpha. */
  picture: BaseTexture;
  /** Half its width at a distance of one. */
  halfWidth: number;
}

/** A planet is too far off to move, so it is painted once, light and all. */
export function paintPlanet(
  scope: Scope,
  planet: NonNullable<Sky['planet']>,
  sunDirection: Vec3,
): PlanetPicture {
  const halfAngle = (Math.min(planet.degrees, WIDEST_DEGREES) * Math.PI) / 360;
  const halfWidth = Math.tan(halfAngle) * MARGIN;
  const light = unrotate(vec3(), lookAlong(mat3(), fromTriple(planet.toward)), sunDirection);
  light.z = Math.max(light.z, -FULLEST_PHASE * Math.hypot(light.x, light.y));
  const sun = toTriple(normalize(light, light));
  const texels = Math.ceil(scope.stage.quality.skyTexels * Math.min(1, planet.degrees / FULL_SIZE_DEGREES));
  const view = [halfWidth, 1 / Math.sin(halfAngle), 0] as const;
  const vectors = { ...WORLDS[planet.kind], sun, view };
  return { picture: bake(scope, 'planet', texels, PLANET_GLSL, { vectors }), halfWidth };
}

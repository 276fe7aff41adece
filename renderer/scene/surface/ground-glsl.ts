// How the moon's ground looks, for the land, the far mountains and the shadows that lie on the land.
import type { BaseTexture } from 'babylonjs';
import { WORLD_TILES } from '../../../sim/surface/types.ts';
import { WORLDS } from '../sky/planet.ts';
import type { SceneTools } from '../tools.ts';
import {
  ALTITUDE_RANGE,
  CRATER_HEIGHT_RANGE,
  CRATER_TEXELS,
  craterPicture,
  landPicture,
} from './ground-pictures.ts';

export type GroundTextures = Record<'land' | 'craters' | 'clouds', BaseTexture>;

export function createGroundTextures({ scope, sprites }: SceneTools): GroundTextures {
  return {
    land: scope.texture(landPicture()),
    craters: scope.texture(craterPicture()),
    clouds: sprites.clouds,
  };
}

/** For vertex shaders. `at` is a place on the moon, in tiles. */
export const LAND_GLSL = /* glsl */ `
uniform highp sampler2D land;
uniform sampler2D clouds;

vec4 landAt(vec2 at) { return textureLod(land, (at + 0.5) / ${WORLD_TILES}.0, 0.0); }
float altitudeAt(vec2 at) { return dot(landAt(at).ba, vec2(1.0, 1.0 / 255.0)) * ${ALTITUDE_RANGE}.0; }

// The share of the sun that the hills leave to a place.
float sunOverHills(vec2 at, float altitude) {
  float clear = 1.0;
  for (float away = 1.5; away < 20.0; away *= 1.8) {
    vec3 toward = sunDirection.xyz * away;
    clear = min(clear, (altitudeAt(at + toward.xz) - altitude - toward.y) / away);
  }
  return smoothstep(-0.03, 0.05, clear);
}

// The colours of the moon as it is painted from orbit, with drifts of rust and of blue-grey dust.
vec3 dustAt(vec2 at, float height) {
  vec4 patches = textureLod(clouds, at / 64.0, 0.0);
  float high = smoothstep(-1.2, 3.6, height + (patches.r - 0.5) * 4.0);
  vec3 colour = mix(vec3(${WORLDS.moon.lowland}) * 1.3, vec3(${WORLDS.moon.highland}), high);
  return colour * mix(vec3(0.88, 0.97, 1.1), vec3(1.1, 0.97, 0.86), smoothstep(0.3, 0.75, patches.g));
}
`;

/** For fragment shaders. Each scale divides the world's width, so that the craters have no seam. */
export const GROUND_GLSL = /* glsl */ `
uniform sampler2D craters;

struct Ground { vec2 slope; float brightness; float sunlit; };

Ground groundAt(vec2 at) {
  vec2 broadAt = at / 64.0;
  vec4 broad = texture2D(craters, broadAt);
  vec4 fine = texture2D(craters, at.yx * (23.0 / 256.0));
  Ground ground = Ground((broad.rg + fine.gr * 0.8) * 2.0 - 1.8, 0.25 + broad.a + fine.a * 0.6, 1.0);
#ifdef FINE
  vec4 grit = texture2D(craters, at * (107.0 / 256.0));
  ground.slope += (grit.rg - 0.5) * 1.3;
  ground.brightness *= 0.7 + 0.65 * grit.a;
  // A crater's rim shades its floor.
  for (float texels = 2.0; texels < 20.0; texels *= 2.6) {
    float rim = texture2D(craters, broadAt + sunDirection.xz * texels / ${CRATER_TEXELS}.0).b;
    float over = (rim - broad.b) * ${CRATER_HEIGHT_RANGE}.0 / texels + sunDirection.y;
    ground.sunlit = min(ground.sunlit, smoothstep(0.05, -0.1, over));
  }
#endif
  return ground;
}

vec3 normalOf(vec2 slope) { return normalize(vec3(-slope.x, -1.0, -slope.y)); }
`;

import type { RawTexture } from 'babylonjs';
import type { Mat3 } from '../../../sim/math/matrix.ts';
import type { Vec3 } from '../../../sim/math/vector.ts';
import type { Batch } from '../stage/batch.ts';
import { DrawOrder } from '../stage/scope.ts';
import { sphere } from '../stage/shapes.ts';
import type { SceneTools } from '../tools.ts';

/** Slices round and bands down: the original's finest sphere, and ours. */
const COARSE = [16, 14] as const;
const FINE = [48, 40] as const;

const VARYINGS = /* glsl */ `
varying vec3 vPlace;
varying vec3 vNormal;
varying vec2 vUv;
varying float vGlow;
flat varying vec4 vHit;
`;

/** The instance is the centre and radius, then the sphere's right and down, then what `main` says. */
const PLACE_GLSL = /* glsl */ `${VARYINGS}
attribute vec2 grid;
void placeOnSphere() {
  vNormal = mat3(world1.xyz, world2.xyz, cross(world1.xyz, world2.xyz)) * position;
  vPlace = world0.xyz + vNormal * world0.w;
  vUv = position.xy;
  gl_Position = project(vPlace);
}
`;

/** The waves are the coarse sphere's, vertex by vertex. A finer sphere takes its glow from between them. */
const TRACTOR_VERTEX = /* glsl */ `${PLACE_GLSL}
const vec2 COARSE = vec2(${COARSE[0]}.0, ${COARSE[1]}.0);
float wave(vec2 vertex) {
  float ringed = 1.0 + (vertex.y - 1.0) * COARSE.x + mod(vertex.x, COARSE.x);
  float n = vertex.y < 0.5 ? 0.0 : vertex.y > COARSE.y - 0.5 ? 1.0 + (COARSE.y - 1.0) * COARSE.x : ringed;
  return (sin(0.3 * n + 3.0 * world3.y) + 1.0) * world3.x * 0.05;
}
void main() {
  placeOnSphere();
  vec2 first = floor(grid * COARSE + 0.001);
  vec2 part = grid * COARSE - first;
  float upper = mix(wave(first), wave(first + vec2(1.0, 0.0)), part.x);
  vGlow = mix(upper, mix(wave(first + vec2(0.0, 1.0)), wave(first + 1.0), part.x), part.y);
  vHit = world3;
}
`;

const TRACTOR_FRAGMENT = /* glsl */ `${VARYINGS}
uniform sampler2D skin;
void main() { gl_FragColor = vec4(0.0, vGlow * texture2D(skin, vUv).g, 0.0, 0.0); }
`;

const SHIELD_VERTEX = /* glsl */ `${PLACE_GLSL}
void main() {
  placeOnSphere();
  vGlow = world1.w;
  vHit = world3;
}
`;

/** A point's strength grows with its angle from the hit and falls with time; it shows as that passes 0.6. */
const SHIELD_FRAGMENT = /* glsl */ `${VARYINGS}
uniform sampler2D skin;
void main() {
  vec3 normal = normalize(vNormal);
  float angle = acos(clamp(dot(normal, vHit.xyz), -1.0, 1.0));
  float strength = 0.5 + angle / 1.2 - 0.025 * vHit.w;
  float crest = smoothstep(1.0, 0.6, strength) * smoothstep(0.35, 0.6, strength) * smoothstep(1.4, 0.5, angle);
  vec3 tint = vGlow > 0.5 ? vec3(0.0, 0.7, 1.0) : vec3(0.0, 0.8, 0.56);
#ifdef ORIGINAL
  gl_FragColor = vec4(tint * crest * 0.28 * texture2D(skin, vUv).rgb, 0.0);
#else
  float rim = 1.0 - abs(dot(normal, normalize(vPlace)));
  float veins = 1.0 - abs(texture2D(skin, normal.xy * 0.6 + normal.z * 0.4 + vHit.w * 0.002).r - 0.5) * 2.0;
  float glow = crest * (0.06 + 0.35 * rim * rim + 0.3 * pow(veins, 14.0));
  glow += exp(-angle * 5.0 - vHit.w * 0.12) * 0.9 + pow(rim, 4.0) * 0.2 * exp(-vHit.w * 0.05 - angle * 0.7);
  gl_FragColor = vec4(tint * glow + 0.3 * glow * glow, 0.0);
#endif
}
`;

/** The spheres of light: the bubble round a tractored pod, and a shield's ripple. */
export class Bubbles {
  private readonly tractors: [coarse: Batch, fine: Batch];
  private readonly shields: [coarse: Batch, fine: Batch];

  /** `installed` is the original's shield texture, where the data has it. */
  constructor(
    private readonly tools: SceneTools,
    installed: RawTexture | null,
  ) {
    const { scope, sprites } = tools;
    const plain =
      installed ?? scope.texture({ width: 1, height: 1, rgba: Uint8Array.of(255, 255, 255, 255) });
    const [coarse, fine] = [sphere(...COARSE), sphere(...FINE)];
    const pair = (name: string, vertex: string, fragment: string, fineSkin: RawTexture): [Batch, Batch] => {
      const batch = (geometry: typeof fine, skin: RawTexture): Batch => {
        const spec = { vertex, fragment, attributes: ['grid'], textures: { skin }, twoSided: true };
        const material = scope.material(name, { ...spec, blend: 'added' });
        return scope.batch(name, { geometry, material, order: DrawOrder.glow });
      };
      return [batch(coarse, plain), batch(fine, fineSkin)];
    };
    this.tractors = pair('tractor bubble', TRACTOR_VERTEX, TRACTOR_FRAGMENT, plain);
    this.shields = pair('shield', SHIELD_VERTEX, SHIELD_FRAGMENT, sprites.clouds);
  }

  tractor(centre: Vec3, axes: Mat3, radius: number, brightness: number, seconds: number): void {
    this.add(this.tractors, centre, axes, radius, 0, [brightness, seconds]);
  }

  /** `toward` is the unit vector from the centre to where it was struck. */
  shield(centre: Vec3, axes: Mat3, radius: number, toward: Vec3, ageTicks: number, friendly: boolean): void {
    this.add(this.shields, centre, axes, radius, Number(friendly), [toward.x, toward.y, toward.z, ageTicks]);
  }

  private add(
    pair: [Batch, Batch],
    centre: Vec3,
    m: Mat3,
    radius: number,
    extra: number,
    rest: number[],
  ): void {
    const { camera, quality } = this.tools.stage;
    if (!camera.sees(centre, radius)) return;
    const { x, y, z } = camera.position;
    const sides = [m[0], m[3], m[6], extra, m[1], m[4], m[7], 0];
    pair[quality.original ? 0 : 1].push(centre.x - x, centre.y - y, centre.z - z, radius, ...sides, ...rest);
  }
}

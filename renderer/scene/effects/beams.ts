import type { RawTexture } from 'babylonjs';
import type { Vec3 } from '../../../sim/math/vector.ts';
import type { Batch } from '../stage/batch.ts';
import { DrawOrder, type Geometry } from '../stage/scope.ts';
import type { SceneTools } from '../tools.ts';

const CORE_WIDTH = 100;
const GLOW_WIDTH = 300;
const GLOW_ALPHA = 0.35;
const RIBBONS = 3;
/** A little inside the texture's edges. */
const TEXTURE_SPAN = [0.04, 0.99] as const;

/** Each vertex is its offset across the beam, and 0 or 1 along it. `corner` is its U, its V and its alpha. */
function quads(corners: number[][][]): Geometry {
  const [low, high] = TEXTURE_SPAN;
  const spans = [low, low, 0, high, low, 0, low, high, 1, high, high, 1];
  return {
    attributes: {
      position: Float32Array.from(corners.flat(2)),
      corner: Float32Array.from(corners.flatMap(() => spans)),
    },
    indices: Uint16Array.from(
      corners.flatMap((_, quad) => [0, 1, 2, 1, 3, 2].map((index) => quad * 4 + index)),
    ),
  };
}

/** Three ribbons that cross on the axis, a third of a half turn apart. */
function ribbons(width: number, firstTurn: number): number[][][] {
  return Array.from({ length: RIBBONS }, (_, ribbon) => {
    const angle = ((ribbon + firstTurn) * Math.PI) / RIBBONS;
    const [x, y] = [(Math.cos(angle) * width) / 2, (Math.sin(angle) * width) / 2];
    return [0, 1].flatMap((end) => [
      [-x, -y, end],
      [x, y, end],
    ]);
  });
}

const EMITTER = [-1, 1].flatMap((y) => [-1, 1].map((x) => [(x * CORE_WIDTH) / 2, (y * CORE_WIDTH) / 2, 0]));

const VARYINGS = /* glsl */ `
varying vec3 vCorner;
varying vec2 vFlow;
`;

/** The instance is the emitter's place and the far end's alpha, then the way to the far end. */
const VERTEX = /* glsl */ `${VARYINGS}
attribute vec3 corner;
void main() {
  vec3 across = normalize(cross(vec3(0.01, 1.0, 0.02), world1.xyz));
  vec3 up = normalize(cross(world1.xyz, across));
  vCorner = corner;
  vFlow = vec2(position.z * length(world1.xyz), world0.w);
  gl_Position = project(world0.xyz + across * position.x + up * position.y + world1.xyz * position.z);
}
`;

/** The near end is clear and the far end green. Ours also carries pulses that run back toward the ship. */
const FRAGMENT = /* glsl */ `${VARYINGS}
uniform sampler2D laser;
void main() {
  float light = texture2D(laser, vCorner.xy).g * vFlow.y;
#ifdef ORIGINAL
  gl_FragColor = vec4(0.0, light * vCorner.z * vCorner.z, 0.0, 0.0);
#else
  light *= vCorner.z * (0.8 + 0.35 * pow(0.5 + 0.5 * sin(vFlow.x * 0.009 + seconds() * 9.0), 3.0));
  gl_FragColor = vec4(vec3(0.06 + 0.14 * light, 0.8, 0.2) * light, 0.0);
#endif
}
`;

/** A tractor's beams: the original's thin ribbons, and wider ones that make them glow. */
export class Beams {
  private readonly cores: Batch;
  private readonly glows: Batch;

  constructor(
    private readonly tools: SceneTools,
    laser: RawTexture,
  ) {
    const { scope } = tools;
    const spec = {
      vertex: VERTEX,
      fragment: FRAGMENT,
      attributes: ['corner'],
      textures: { laser },
      twoSided: true,
    };
    const material = scope.material('beam', { ...spec, blend: 'added' });
    const batch = (corners: number[][][]): Batch =>
      scope.batch('beam', { geometry: quads(corners), material, order: DrawOrder.glow });
    this.cores = batch([EMITTER, ...ribbons(CORE_WIDTH, 0)]);
    this.glows = batch(ribbons(GLOW_WIDTH, 0.5));
  }

  draw(from: Vec3, to: Vec3, alpha: number): void {
    const { camera, quality } = this.tools.stage;
    const start = [from.x - camera.position.x, from.y - camera.position.y, from.z - camera.position.z];
    const way = [to.x - from.x, to.y - from.y, to.z - from.z];
    this.cores.push(...start, alpha, ...way);
    if (!quality.original) this.glows.push(...start, alpha * GLOW_ALPHA, ...way);
  }
}

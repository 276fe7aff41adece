import { vec3 } from '../../../sim/math/vector.ts';
import { groundAltitude, isOverPad } from '../../../sim/surface/landscape.ts';
import type { Batch } from '../stage/batch.ts';
import type { Colour } from '../stage/lighting.ts';
import { DrawOrder, type Scope } from '../stage/scope.ts';
import { TILE, toStage } from './scale.ts';

/** A mark is drawn as if this much nearer, in tiles, so that the ground under it never cuts it. */
const NEARER = 0.14;
const SLOPE_REACH = 0.2;

/** The instance is its middle and its ring's width, its two half axes, and its colour and opacity. */
const VERTEX_GLSL = /* glsl */ `
varying vec2 vAcross;
varying vec4 vColour;
varying vec2 vLook;
void main() {
  vec3 place = world0.xyz + world1.xyz * position.x + world2.xyz * position.y;
  vAcross = position.xy;
  vColour = world3;
  vLook = vec2(world0.w, world1.w);
  gl_Position = project(place - normalize(place) * (${NEARER * TILE}.0 + 0.01 * length(place)));
}
`;

const FRAGMENT_GLSL = /* glsl */ `
varying vec2 vAcross;
varying vec4 vColour;
varying vec2 vLook;
void main() {
  float reach = length(vAcross);
  float inside = 1.0 - smoothstep(1.0 - vLook.y, 1.0, reach);
  float hole = vLook.x > 0.0 ? smoothstep(1.0 - vLook.x - vLook.y, 1.0 - vLook.x, reach) : 1.0;
  gl_FragColor = vColour * inside * hole;
}
`;

const SQUARE = {
  attributes: { position: Float32Array.of(-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0) },
  indices: Uint16Array.of(0, 1, 2, 0, 2, 3),
};

export interface MarkLook {
  /** In tiles. */
  radius: number;
  /** How much of the ground's light it takes away, and the light that it adds. */
  darkness?: number;
  light?: Colour;
  /** Shares of the radius: the blur of its edge and, for a ring, the ring's width. */
  blur?: number;
  ring?: number;
  /** Draws it out this many times along a bearing. */
  stretch?: { times: number; bearing: number };
}

const UNLIT: Colour = [0, 0, 0];
const UNSTRETCHED = { times: 1, bearing: 0 };
const middle = vec3();

/** Shadows, scorches and rings that lie on the ground, in one draw call. */
export class Marks {
  private readonly batch: Batch;

  constructor(private readonly scope: Scope) {
    const material = scope.material('marks', {
      vertex: VERTEX_GLSL,
      fragment: FRAGMENT_GLSL,
      blend: 'premultiplied',
      twoSided: true,
    });
    this.batch = scope.batch('marks', { geometry: SQUARE, material, order: DrawOrder.planet + 0.5 });
  }

  add(x: number, z: number, look: MarkLook): void {
    const { radius, darkness = 0, light = UNLIT, blur = 0.5, ring = 0, stretch = UNSTRETCHED } = look;
    const { camera } = this.scope.stage;
    const ground = groundAltitude(x, z);
    toStage(middle, camera, x, ground, z);
    if (!camera.sees(middle, radius * stretch.times * TILE)) return;
    const axis = (bearing: number, tiles: number): number[] => {
      const [east, north] = [Math.sin(bearing), Math.cos(bearing)];
      const [nearX, nearZ] = [x + east * SLOPE_REACH, z + north * SLOPE_REACH];
      const level = isOverPad(x, z) || isOverPad(nearX, nearZ);
      const slope = level ? 0 : (groundAltitude(nearX, nearZ) - ground) / SLOPE_REACH;
      return [east * tiles * TILE, slope * tiles * TILE, north * tiles * TILE];
    };
    const eye = camera.position;
    this.batch.push(
      ...[middle.x - eye.x, middle.y - eye.y, middle.z - eye.z, ring],
      ...[...axis(stretch.bearing, radius * stretch.times), blur],
      ...[...axis(stretch.bearing + Math.PI / 2, radius), 0],
      ...[...light, darkness],
    );
  }
}

import { lerp } from '../../../sim/math/scalar.ts';
import type { Batch } from '../stage/batch.ts';
import { DrawOrder, type Geometry, type Scope } from '../stage/scope.ts';
import { AIR_GLSL } from './air-glsl.ts';
import { tileNoise } from './scale.ts';

const DOME_SLICES = 24;
const DOME_ELEVATIONS = [-Math.PI / 2, -0.6, 0, 0.4, 0.9, Math.PI / 2];
/** Far to near. `height` is in radians above the horizon, and `solidity` is how far it stands out of the haze. */
const RANGES = [
  { peaks: 40, height: 0.095, solidity: 0.34 },
  { peaks: 64, height: 0.05, solidity: 0.5 },
];

/** The mountains rise from this far below the horizon, where the haze hides them. */
const FOOT = -0.03;

const VERTEX_GLSL = /* glsl */ `
attribute vec4 rock;
varying vec3 vDirection;
varying vec2 vRock;
void main() {
  vDirection = position;
  vRock = vec2(rock.w, saturated(dot(rock.xyz, sunDirection.xyz)));
  gl_Position = projectToSky(position);
}
`;

const FRAGMENT_GLSL = /* glsl */ `${AIR_GLSL}
varying vec3 vDirection;
varying vec2 vRock;
void main() {
  vec3 direction = normalize(vDirection);
  float up = max(-direction.y, 0.0);
  vec3 haze = hazeToward(direction);
  if (vRock.x > 0.0) {
    vec3 rock = vec3(0.05, 0.06, 0.15) + SUNLIGHT * vRock.y * 0.3;
    gl_FragColor = vec4(sqrt(mix(haze, rock, vRock.x * smoothstep(-0.03, 0.04, -direction.y))), 1.0);
    return;
  }
  float low = exp(-up * 7.0);
  float high = 0.5 * exp(-up * 2.2);
  vec3 colour = mix(vec3(0.16, 0.2, 0.5) * high, sqrt(haze), low);
  gl_FragColor = vec4(colour, mix(high * 0.8, 1.0, low * low));
}
`;

const toward = (bearing: number, elevation: number): number[] => [
  Math.sin(bearing) * Math.cos(elevation),
  -Math.sin(elevation),
  Math.cos(bearing) * Math.cos(elevation),
];

/** Later triangles lie over earlier ones: the air first, then each range of mountains. */
function horizonGeometry(): Geometry {
  const position: number[] = [];
  const rock: number[] = [];
  const add = (facing: number[], solidity: number, ...corners: number[][]): void => {
    for (const corner of corners) {
      position.push(...corner);
      rock.push(...facing, solidity);
    }
  };
  for (let slice = 0; slice < DOME_SLICES; slice++) {
    const [left, right] = [slice, slice + 1].map((at) => (at / DOME_SLICES) * 2 * Math.PI);
    for (const [band, upper] of DOME_ELEVATIONS.slice(1).entries()) {
      const lower = DOME_ELEVATIONS[band];
      const [a, b] = [toward(left, lower), toward(right, upper)];
      add([0, 0, 0], 0, a, toward(right, lower), b, a, b, toward(left, upper));
    }
  }
  for (const [range, { peaks, height, solidity }] of RANGES.entries()) {
    for (let peak = 0; peak < peaks; peak++) {
      const chance = (purpose: number): number => tileNoise(peak, range, purpose);
      const bearing = ((peak + chance(0)) / peaks) * 2 * Math.PI;
      const rise = height * lerp(0.25, 1, chance(1) ** 2);
      const halfWidth = (rise - FOOT) * lerp(1.5, 2.5, chance(2));
      const top = toward(bearing, rise);
      const spur = toward(bearing + halfWidth * (chance(3) - 0.5), FOOT);
      for (const side of [-1, 1]) {
        add(
          toward(bearing + Math.PI - side, 0.6),
          solidity,
          top,
          spur,
          toward(bearing + side * halfWidth, FOOT),
        );
      }
    }
  }
  return {
    attributes: { position: Float32Array.from(position), rock: Float32Array.from(rock) },
    indices: Uint16Array.from({ length: position.length / 3 }, (_, index) => index),
  };
}

/** For `--original`: the glow of the air over the stars, and the mountains that no pod ever reaches. */
export function createClassicHorizon(scope: Scope): Batch {
  const material = scope.material('horizon', {
    vertex: VERTEX_GLSL,
    fragment: FRAGMENT_GLSL,
    attributes: ['rock'],
    blend: 'premultiplied',
    twoSided: true,
  });
  return scope.batch('horizon', { geometry: horizonGeometry(), material, order: DrawOrder.planet + 0.25 });
}

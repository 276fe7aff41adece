import { Random } from '../../../sim/math/random.ts';
import { DrawOrder, type Scope } from '../stage/scope.ts';
import { SQUARE } from '../stage/shapes.ts';

const ROCKS = 800;
/** Most lie in a thin band round the horizon and the rest in a thick one, in two arcs a half turn apart. */
const BAND = { thinShare: 0.65, thinRadians: 0.1, thickRadians: 0.7, arcRadians: 2.2 };
/** Half widths at a distance of one. */
const SIZE = { smallShare: 0.94, small: [0.001, 0.006], large: [0.006, 0.02] };
const FASTEST_RADIANS_PER_SECOND = 0.15;
const SEED = 1;

const VARYINGS = /* glsl */ `
varying vec2 vAt;
varying vec3 vSun;
varying vec2 vLook;
`;

/** `world0` is a rock's direction and half width, and `world1` its turning, its grey and its shape. */
const VERTEX = /* glsl */ `${VARYINGS}
void main() {
  vec3 right = normalize(cross(vec3(0.0, 1.0, 0.0), world0.xyz));
  vec3 down = cross(world0.xyz, right);
  float turn = world1.x * seconds() + world1.z;
  vec3 across = right * cos(turn) + down * sin(turn);
  vec3 along = cross(world0.xyz, across);
  vAt = position.xy;
  vSun = vec3(dot(sunDirection.xyz, across), dot(sunDirection.xyz, along), -dot(sunDirection.xyz, world0.xyz));
  vLook = world1.yz;
  gl_Position = projectToSky(world0.xyz + (across * position.x + along * position.y) * world0.w);
}
`;

/** A lump with a few flat faces, each lit by the sun. */
const FRAGMENT = /* glsl */ `${VARYINGS}
void main() {
  float outside = 0.0;
  vec3 normal = vec3(0.0, 0.0, 1.0);
  for (int face = 0; face < 7; face++) {
    float luck = fract(sin(float(face) * 12.9 + vLook.y) * 437.5);
    float angle = (float(face) + 0.5 * luck) * 2.0 * PI / 7.0;
    vec2 way = vec2(cos(angle), sin(angle));
    float reach = dot(vAt, way) / (0.4 + 0.4 * fract(luck * 7.0));
    if (reach > max(outside, 0.3 + 0.25 * luck)) normal = normalize(vec3(way, 0.4 + luck));
    outside = max(outside, reach);
  }
  float cover = saturated((1.0 - outside) / fwidth(outside));
  vec3 colour = vec3(0.72, 0.84, 0.95) * vLook.x * (0.25 + 0.75 * saturated(0.2 + dot(normal, vSun)));
  gl_FragColor = vec4(colour, 1.0) * cover;
}
`;

/** Far-off rocks of ice, which no ship can reach. Returns what draws them for one frame. */
export function iceFieldDrawer(scope: Scope): () => void {
  const material = scope.material('ice', {
    vertex: VERTEX,
    fragment: FRAGMENT,
    blend: 'premultiplied',
    twoSided: true,
  });
  const batch = scope.batch('ice', { geometry: SQUARE, material, order: DrawOrder.glass });
  const random = new Random(SEED);
  const rocks = Array.from({ length: ROCKS }, (_, rock) => {
    const rise =
      random.between(-0.5, 0.5) * (random.fraction() < BAND.thinShare ? BAND.thinRadians : BAND.thickRadians);
    const round = random.between(-0.5, 0.5) * BAND.arcRadians + Math.PI * (rock % 2);
    const [least, most] = random.fraction() < SIZE.smallShare ? SIZE.small : SIZE.large;
    const direction = [Math.sin(round) * Math.cos(rise), Math.sin(rise), Math.cos(round) * Math.cos(rise)];
    const turning = random.between(-1, 1) * FASTEST_RADIANS_PER_SECOND;
    return [
      ...direction,
      random.between(least, most),
      turning,
      random.between(0.5, 1),
      random.between(0, 2 * Math.PI),
    ];
  });
  return () => {
    for (const rock of rocks) batch.push(...rock);
  };
}

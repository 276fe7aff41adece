// The tunnels of fixed gates and warps. All follows from the snapshot, so a seek finds them as they were.

import { lookAlong, mat3, rotate } from '../../../sim/math/matrix.ts';
import {
  add,
  addScaled,
  fromTriple,
  scale,
  set,
  subtract,
  toTriple,
  vec3,
} from '../../../sim/math/vector.ts';
import type { TunnelSnapshot } from '../../../sim/world/snapshot.ts';
import { SpriteShape } from '../effects/sprite-shaders.ts';
import type { Batch } from '../stage/batch.ts';
import type { Colour } from '../stage/lighting.ts';
import { DrawOrder, type Geometry } from '../stage/scope.ts';
import type { SceneTools } from '../tools.ts';

const [RINGS, SEGMENTS] = [24, 40];

/** `narrowing` is the far end's share of the mouth's radius, `cover` how far it hides the sky, and `flow` its clouds' speed. */
const LOOKS: Record<
  TunnelSnapshot['kind'],
  { colour: Colour; narrowing: number; cover: number; flow: number }
> = {
  prototype: { colour: [0.2, 0.43, 0.9], narrowing: 0.12, cover: 0.75, flow: 0.12 },
  advanced: { colour: [0.9, 0.36, 0.14], narrowing: 0.12, cover: 0.75, flow: 0.12 },
  warp: { colour: [0.3, 0.5, 1], narrowing: 0.15, cover: 0.35, flow: 0.5 },
  ride: { colour: [0.2, 0.43, 0.9], narrowing: 0.6, cover: 1, flow: 1.6 },
};
const WHITE: Colour = [1.1, 1.2, 1.5];
/** Sizes are in the mouth's radii. */
const FLASH = { ticks: 90, star: 2.2, light: 8 };
const BEAMS = { count: 4, width: 0.035, radiansPerTick: 0.05 };
const GLOW = { brightness: 1.2, reach: 4 };

/** Each vertex is its share of the way round and of the way down. */
function funnel(): Geometry {
  const cells = (rows: number, columns: number): [number, number][] =>
    Array.from({ length: rows * columns }, (_, cell) => [Math.floor(cell / columns), cell % columns]);
  const row = SEGMENTS + 1;
  const vertices = cells(RINGS + 1, row).flatMap(([ring, segment]) => [segment / SEGMENTS, ring / RINGS, 0]);
  // The far rings come first, so that the near ones are drawn over them.
  const indices = cells(RINGS, SEGMENTS)
    .reverse()
    .flatMap(([ring, segment]) =>
      [0, 1, row, 1, row + 1, row].map((corner) => ring * row + segment + corner),
    );
  return { attributes: { position: Float32Array.from(vertices) }, indices: Uint16Array.from(indices) };
}

const VARYINGS = /* glsl */ `
varying vec3 vAt;
varying vec4 vColour;
varying vec3 vLook;
`;

/** The instance is the mouth and its radius; the way to the far end and its narrowing; the colour and cover; flow, burn and brightness. */
const VERTEX = /* glsl */ `${VARYINGS}
void main() {
  vec3 axis = normalize(world1.xyz);
  vec3 across = normalize(cross(vec3(0.01, 1.0, 0.02), axis));
  vec3 up = cross(axis, across);
  float depth = position.y;
  float angle = 2.0 * PI * position.x;
  float ripple = 1.0 + 0.03 * sin(depth * 22.0 - seconds() * 3.0 + 3.0 * angle);
  float radius = world0.w * pow(world1.w, depth) * ripple * smoothstep(1.0, 0.93, depth);
  vec3 sway = (across * sin(seconds() * 1.3 + depth * 5.0) + up * cos(seconds() * 0.9 + depth * 4.0)) * depth * depth;
  vAt = vec3(position.xy, length(world1.xyz) / world0.w);
  vColour = world2;
  vLook = world3.xyz;
  gl_Position = project(world0.xyz + world1.xyz * depth + (across * cos(angle) + up * sin(angle)) * radius + sway * world0.w * 0.6 * world3.x);
}
`;

const FRAGMENT = /* glsl */ `${VARYINGS}
uniform sampler2D clouds;
void main() {
  float depth = vAt.y;
  float along = depth * sqrt(vAt.z) * 0.3 + seconds() * vLook.x;
  float round = vAt.x + depth * 0.35 + seconds() * 0.03;
  float wisps = textureLod(clouds, vec2(round * 3.0, along), 0.0).r;
  float threads = 1.0 - 2.0 * abs(textureLod(clouds, vec2(round * 5.0, along * 0.5 + 0.4), 0.0).b - 0.5);
  float wall = smoothstep(0.0, 0.12, depth);
  float rim = wall * smoothstep(0.3, 0.05, depth);
  vec3 colour = vColour.rgb * (0.1 + 1.2 * wisps * wisps + 0.7 * pow(threads, 9.0));
  colour += vec3(0.9, 0.9, 0.65) * (0.45 * rim * wisps + 0.8 * pow(depth, 7.0));
  float burnt = smoothstep(0.0, 0.15, vLook.y * 1.6 - depth * 0.6 - wisps * 0.7);
  colour = mix(colour, vec3(0.35, 0.04, 0.02) * wisps, burnt) + vec3(2.0, 1.0, 0.3) * burnt * (1.0 - burnt);
  gl_FragColor = vec4(colour, vColour.a) * wall * vLook.z;
}
`;

const mouth = vec3();
const axis = vec3();
const place = vec3();
const across = vec3();
const frame = mat3();

export class Tunnels {
  private readonly batch: Batch;

  constructor(private readonly tools: SceneTools) {
    const { scope, sprites } = tools;
    const material = scope.material('tunnel', {
      vertex: VERTEX,
      fragment: FRAGMENT,
      textures: { clouds: sprites.clouds },
      blend: 'premultiplied',
      twoSided: true,
    });
    this.batch = scope.batch('tunnels', { geometry: funnel(), material, order: DrawOrder.glass });
  }

  draw(tunnels: readonly TunnelSnapshot[]): void {
    const { stage } = this.tools;
    for (const tunnel of tunnels) {
      const { colour, narrowing, cover, flow } = LOOKS[tunnel.kind];
      const { open, burnt, length, radius } = tunnel;
      const grown = Math.max(0.01, open * open * (3 - 2 * open));
      set(mouth, ...tunnel.mouth);
      set(axis, ...tunnel.axis);
      const from = toTriple(subtract(place, mouth, stage.camera.position));
      const way = toTriple(scale(place, axis, length * grown));
      this.batch.push(
        ...from,
        radius * grown,
        ...way,
        narrowing,
        ...colour,
        cover,
        flow,
        burnt,
        Math.sqrt(open),
      );
      if (!stage.quality.original && tunnel.kind !== 'ride')
        stage.lighting.add(mouth, colour, GLOW.brightness * open * (1 - burnt), GLOW.reach * radius);
      this.drawBeams(tunnel, radius * grown);
      this.drawFlash(tunnel);
    }
  }

  /** They run from the ship to the mouth's rim, and go round it by pairs in opposite ways. */
  private drawBeams({ projectors, radius }: TunnelSnapshot, rim: number): void {
    if (!projectors) return;
    const { sprites, stage } = this.tools;
    lookAlong(frame, axis);
    for (let beam = 0; beam < BEAMS.count; beam++) {
      const angle =
        (beam % 2 ? -1 : 1) * stage.tick * BEAMS.radiansPerTick + (2 * Math.PI * beam) / BEAMS.count;
      add(place, mouth, rotate(across, frame, set(across, rim * Math.cos(angle), rim * Math.sin(angle), 0)));
      const from = fromTriple(projectors[beam % projectors.length]);
      sprites.streak(SpriteShape.spark, place, from, BEAMS.width * radius, LOOKS.warp.colour, 1.2);
      sprites.point(SpriteShape.star, place, 8 * BEAMS.width * radius, WHITE, 1);
    }
  }

  /** It covers the moment at which a ship appears or vanishes. */
  private drawFlash({ crossedAt, radius, portal }: TunnelSnapshot): void {
    const { sprites, stage } = this.tools;
    const age = Math.max(0, stage.tick - crossedAt) / FLASH.ticks;
    if (age >= 1) return;
    const strength = (1 - age) ** 2 * (stage.settings.flashes ? 1 : 0.4);
    addScaled(place, mouth, axis, portal);
    sprites.point(SpriteShape.star, place, FLASH.star * radius * Math.sqrt(strength), WHITE, 2 * strength);
    sprites.ring(mouth, axis, radius * (1 + age), WHITE, 0.4 * strength);
    if (!stage.quality.original) stage.lighting.add(place, WHITE, 3 * strength, FLASH.light * radius);
  }
}

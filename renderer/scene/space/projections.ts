// The Boridin's warp projection: six swaying beams, each of which draws one ring of a tunnel ahead of the ship.

import { noseOf, rotate } from '../../../sim/math/matrix.ts';
import { clamp } from '../../../sim/math/scalar.ts';
import { add, set, type Vec3, vec3 } from '../../../sim/math/vector.ts';
import type { ReadonlyTriple } from '../../../sim/world/model-types.ts';
import { SpriteShape } from '../effects/sprite-shaders.ts';
import type { Colour } from '../stage/lighting.ts';
import type { SceneTools } from '../tools.ts';
import { type Bodies, createBody } from './bodies.ts';

const BEAMS = 6;
/** Beam n ends n + 1 steps out, and beyond `ahead` by the spread times the square of the beams after it. */
const ENDS = { stepOut: 8571, ahead: 75_000, spread: 2500, spreadingTicks: 500 };
const SWAY = { perTick: 0.005, radians: 0.7 * Math.PI };
const WIDTH = 1400;
const RED: Colour = [1.6, 0.22, 0.12];
const VIOLET: Colour = [0.5, 0.3, 1.2];

const ship = createBody();
const nose = vec3();
const from = vec3();
const to = vec3();

export function drawProjections({ sprites, stage }: SceneTools, bodies: Bodies): void {
  for (const { slot, since, emitters } of bodies.now.projections ?? []) {
    if (!bodies.read(ship, slot)) continue;
    const grown = (1 - Math.cos(Math.PI * clamp((stage.tick - since) / ENDS.spreadingTicks, 0, 1))) / 2;
    const sway = SWAY.radians * Math.sin(stage.tick * SWAY.perTick);
    noseOf(nose, ship.orientation);
    for (let beam = 0; beam < BEAMS; beam++) {
      const out = (beam + 1) * ENDS.stepOut;
      const ahead = ENDS.ahead + (BEAMS - 1 - beam) ** 2 * ENDS.spread * grown;
      const round = (2 * Math.PI * beam) / BEAMS + (beam % 2 === 0 ? sway : -sway);
      onShip(from, emitters[Math.min(beam, emitters.length - 1)]);
      onShip(to, [out * Math.cos(round), out * Math.sin(round), ahead]);
      sprites.streak(SpriteShape.spark, to, from, WIDTH, RED, 1.5);
      sprites.point(SpriteShape.star, to, 4 * WIDTH, RED, 1);
      sprites.ring(onShip(to, [0, 0, ahead]), nose, out, VIOLET, grown);
    }
  }
}

function onShip(out: Vec3, point: ReadonlyTriple): Vec3 {
  return add(out, ship.position, rotate(out, ship.orientation, set(out, ...point)));
}

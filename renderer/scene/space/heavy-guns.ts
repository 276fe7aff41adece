// The looks of flak, capital guns and the Nova Cannon.

import type { GameEvent } from '../../../sim/events.ts';
import { lookAlong, mat3, rotate } from '../../../sim/math/matrix.ts';
import { TICKS_PER_MOVE } from '../../../sim/math/time.ts';
import type { Vec3 } from '../../../sim/math/vector.ts';
import { add, addScaled, copy, fromTriple, length, set, vec3 } from '../../../sim/math/vector.ts';
import { GunType } from '../../../sim/world/types.ts';
import {
  BLAZE,
  BLUE_WAKE,
  FIREBALL,
  FLAK_SMOKE,
  FLAME,
  IMPACT,
  ORANGE_WAKE,
  SPARK,
} from '../effects/kinds.ts';
import type { Pulse } from '../effects/pulse.ts';
import { SpriteShape } from '../effects/sprite-shaders.ts';
import type { Colour } from '../stage/lighting.ts';
import type { SceneTools } from '../tools.ts';
import type { Bodies } from './bodies.ts';
import { createBody } from './bodies.ts';

type Beam = Extract<GameEvent, { event: 'nova-beam' }>;

const CAPITAL_SHOT = { radius: 900, length: 3600, trailEveryTicks: 3, trailSize: 750, lightReach: 9000 };
const CAPITAL_FLASH = 2200;
const CAPITAL_BLAST_RADIUS = 1400;
const FLAK = { flash: 700, flame: 260, smoke: { count: 3, speed: [1, 4], size: 620, scatter: 160 } } as const;
const NOVA = { ticks: 80, radius: 150, pieces: 16, colour: [0.45, 0.6, 1.6] as Colour };
/** The strand that winds round a fully charged beam. */
const HELIX = { points: 40, radius: 160, pitch: 2500, step: 250, start: 600, runPerTick: 190, width: 22 };

const body = createBody();
const from = vec3();
const to = vec3();
const start = vec3();
const along = vec3();
const axes = mat3();

/** A capital gun's shot: a ball of plasma that lights what it passes and leaves a wake. `velocity` is per move. */
export function drawCapitalShot(
  { stage, sprites, particles }: SceneTools,
  place: Vec3,
  velocity: Vec3,
  colour: Colour,
  friendly: boolean,
  pulse: Pulse,
): void {
  addScaled(to, place, velocity, -CAPITAL_SHOT.length / length(velocity));
  sprites.streak(SpriteShape.spark, place, to, CAPITAL_SHOT.radius / 2, colour, 2);
  sprites.point(SpriteShape.glow, place, CAPITAL_SHOT.radius, colour, 2);
  sprites.point(SpriteShape.star, place, 2 * CAPITAL_SHOT.radius, colour, 1.5);
  stage.lighting.add(place, colour, 2, CAPITAL_SHOT.lightReach);
  for (const tick of pulse.beats(CAPITAL_SHOT.trailEveryTicks)) {
    addScaled(to, place, velocity, (tick - stage.tick) / TICKS_PER_MOVE);
    particles.emit(friendly ? BLUE_WAKE : ORANGE_WAKE, tick, to, undefined, CAPITAL_SHOT.trailSize);
  }
}

export class HeavyGuns {
  private beams: Beam[] = [];

  constructor(private readonly tools: SceneTools) {}

  clear(): void {
    this.beams = [];
  }

  present(event: GameEvent): void {
    const { particles } = this.tools;
    const { tick } = event;
    if (event.event === 'nova-beam') this.beams.push(event);
    else if (event.event === 'shot' && event.gunType >= GunType.alliedCapitalGun) {
      particles.emit(IMPACT, tick, fromTriple(event.position), undefined, CAPITAL_FLASH);
    } else if (event.event === 'flak-burst') {
      const position = fromTriple(event.position);
      particles.emit(IMPACT, tick, position, undefined, FLAK.flash);
      particles.emit(FLAME, tick, position, undefined, FLAK.flame);
      particles.burst(FLAK_SMOKE, tick, position, FLAK.smoke);
    } else if (event.event === 'capital-hit') {
      const position = fromTriple(event.position);
      particles.emit(BLAZE, tick, position, undefined, 2 * CAPITAL_BLAST_RADIUS);
      particles.burst(FIREBALL, tick, position, { count: 4, speed: [4, 14], size: CAPITAL_BLAST_RADIUS });
      particles.burst(SPARK, tick, position, { count: 40, speed: [30, 90], size: 50 });
    }
  }

  draw(bodies: Bodies): void {
    const { tick } = this.tools.stage;
    this.beams = this.beams.filter((beam) => tick < beam.tick + NOVA.ticks);
    for (const beam of this.beams)
      if (bodies.read(body, beam.object)) this.drawBeam(beam, Math.max(0, tick - beam.tick));
  }

  /** It is drawn in pieces that grow longer and darker away from the ship, which it moves with. */
  private drawBeam({ muzzle, beam, charge }: Beam, age: number): void {
    const { sprites, stage } = this.tools;
    const brightness = 2.5 * Math.min(1, 5 * (1 - age / NOVA.ticks));
    add(start, body.position, rotate(start, body.orientation, fromTriple(muzzle)));
    rotate(along, body.orientation, fromTriple(beam));
    stage.lighting.add(start, NOVA.colour, brightness, 10 * NOVA.radius);
    for (let piece = 0; piece < NOVA.pieces; piece++) {
      addScaled(from, start, along, (piece / NOVA.pieces) ** 2);
      addScaled(to, start, along, Math.min(1, ((piece + 3) / NOVA.pieces) ** 2));
      sprites.streak(
        SpriteShape.spark,
        to,
        from,
        NOVA.radius * charge ** 2,
        NOVA.colour,
        brightness * (1 - piece / NOVA.pieces / 2),
      );
    }
    if (charge < 1) return;
    lookAlong(axes, along);
    for (let point = 0; point < HELIX.points; point++) {
      const run = HELIX.start + age * HELIX.runPerTick + point * HELIX.step;
      if (run > length(along)) break;
      const angle = (2 * Math.PI * run) / HELIX.pitch;
      copy(from, to);
      add(
        to,
        start,
        rotate(to, axes, set(to, HELIX.radius * Math.cos(angle), HELIX.radius * Math.sin(angle), run)),
      );
      if (point > 0) sprites.streak(SpriteShape.spark, to, from, HELIX.width, NOVA.colour, brightness);
    }
  }
}

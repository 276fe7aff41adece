import { type Mat3, rotate } from '../../../sim/math/matrix.ts';
import { addScaled, copy, normalize, scale, set, type Vec3, vec3 } from '../../../sim/math/vector.ts';
import type { ExplosionStyle } from '../../../sim/world/events.ts';
import type { Colour } from '../stage/lighting.ts';
import type { SceneTools } from '../tools.ts';
import {
  BLAZE,
  EJECT_PUFF,
  EJECT_TONGUE,
  EMBER,
  FIREBALL,
  FLAME,
  FLASH,
  IMPACT,
  SOOT,
  SPARK,
  VAPOUR,
} from './kinds.ts';

interface Shockwave {
  birth: number;
  lifeTicks: number;
  position: Vec3;
  carried: Vec3;
  normal: Vec3;
  radius: number;
  colour: Colour;
}

/** How each style looks: its fireballs, how long they take to go off, and its ring's reach in radii. */
const STYLES: Record<
  ExplosionStyle,
  { fireballs: number; delayTicks: number; sparks: number; ringRadii: number }
> = {
  'spin-out': { fireballs: 12, delayTicks: 14, sparks: 70, ringRadii: 7 },
  burst: { fireballs: 18, delayTicks: 26, sparks: 45, ringRadii: 0 },
  halt: { fireballs: 10, delayTicks: 9, sparks: 90, ringRadii: 9 },
};
/** Radii on the screen: the least blast to be more than one fireball, and the least to have all its particles. */
const PIXELS = { least: 4, full: 40 };
const RING = { lifeTicks: 110, colour: [1, 0.62, 0.35] } as const;
const EJECT_CHARGE = { puffs: 100, speed: [20, 25], flatness: 0.2 } as const;

const heading = vec3();
const place = vec3();

/** Explosions, shockwaves and the ejection's charge. */
export class Blasts {
  private shockwaves: Shockwave[] = [];

  constructor(private readonly tools: SceneTools) {}

  clear(): void {
    this.shockwaves = [];
  }

  /** `pixels` is its radius on the screen, and `carried` its drift in units a tick. */
  explode(
    style: ExplosionStyle,
    tick: number,
    position: Vec3,
    carried: Vec3,
    radius: number,
    pixels: number,
  ): void {
    const { particles, stage } = this.tools;
    const { fireballs, delayTicks, sparks, ringRadii } = STYLES[style];
    if (stage.settings.flashes && !stage.quality.original)
      particles.emit(FLASH, tick, position, undefined, radius * 6, carried);
    particles.emit(FIREBALL, tick, position, undefined, radius * 1.5, carried);
    if (pixels < PIXELS.least) return;
    const share = Math.min(1, pixels / PIXELS.full);
    const speed = (slowest: number, fastest: number): [number, number] => [
      radius * slowest,
      radius * fastest,
    ];
    particles.emit(BLAZE, tick, position, undefined, radius * 3.5, carried);
    if (!stage.quality.original) {
      particles.burst(SOOT, tick, position, {
        count: 8 * share,
        speed: speed(0.01, 0.035),
        carried,
        size: radius * 1.2,
      });
    }
    particles.burst(FIREBALL, tick, position, {
      count: fireballs * Math.sqrt(share),
      speed: speed(0.012, 0.05),
      carried,
      size: radius * 0.8,
      scatter: radius * 0.3,
      delayTicks,
    });
    const size = Math.sqrt(radius) * 0.8;
    particles.burst(SPARK, tick, position, {
      count: sparks * share,
      speed: speed(0.04, 0.14),
      carried,
      size,
      delayTicks,
    });
    particles.burst(EMBER, tick, position, { count: 50 * share, speed: speed(0.005, 0.04), carried, size });
    if (ringRadii > 0)
      this.shockwave(tick, position, carried, radius * ringRadii, RING.lifeTicks, RING.colour);
  }

  shockwave(
    birth: number,
    position: Vec3,
    carried: Vec3,
    radius: number,
    lifeTicks: number,
    colour: Colour,
  ): void {
    const normal = this.tools.particles.anyDirection(vec3());
    this.shockwaves.push({
      birth,
      lifeTicks,
      radius,
      colour,
      normal,
      position: copy(vec3(), position),
      carried: copy(vec3(), carried),
    });
  }

  /** The puffs spread flat across the pod's own Z axis. */
  ejectCharge(tick: number, position: Vec3, podAxes: Mat3, carried: Vec3): void {
    const { particles, stage } = this.tools;
    const { random } = particles;
    for (let puff = 0; puff < EJECT_CHARGE.puffs; puff++) {
      normalize(
        heading,
        set(heading, random.spread(1), random.spread(1), random.spread(EJECT_CHARGE.flatness)),
      );
      scale(heading, rotate(heading, podAxes, heading), random.between(...EJECT_CHARGE.speed));
      particles.emit(stage.quality.original ? EJECT_PUFF : EJECT_TONGUE, tick, position, heading, 1, carried);
    }
    if (stage.quality.original) return;
    if (stage.settings.flashes) particles.emit(IMPACT, tick, position, undefined, 1500, carried);
    particles.emit(BLAZE, tick, position, undefined, 300, carried);
    particles.burst(VAPOUR, tick, position, { count: 8, speed: [8, 20], carried, size: 380 });
    particles.burst(FLAME, tick, position, { count: 9, speed: [1, 6], carried, size: 170, delayTicks: 20 });
    particles.burst(SPARK, tick, position, { count: 50, speed: [10, 34], carried, size: 11 });
  }

  draw(): void {
    const { stage, sprites } = this.tools;
    this.shockwaves = this.shockwaves.filter(({ birth, lifeTicks }) => stage.tick < birth + lifeTicks);
    for (const { birth, lifeTicks, position, carried, normal, radius, colour } of this.shockwaves) {
      const age = Math.max(0, stage.tick - birth);
      const share = age / lifeTicks;
      sprites.ring(
        addScaled(place, position, carried, age),
        normal,
        radius * share,
        colour,
        (1 - share) ** 2,
      );
    }
  }
}

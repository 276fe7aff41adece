import { Random } from '../../../sim/math/random.ts';
import { lerp } from '../../../sim/math/scalar.ts';
import {
  addScaled,
  copy,
  distance,
  normalize,
  scale,
  set,
  type Vec3,
  vec3,
} from '../../../sim/math/vector.ts';
import type { Colour } from '../stage/lighting.ts';
import type { Stage } from '../stage/stage.ts';
import type { SpriteShape } from './sprite-shaders.ts';
import { blankSprite, type Sprites } from './sprites.ts';

/** The values at a particle's birth, half way through its life and at its end. */
type Curve<T = number> = readonly [T, T, T];

export interface ParticleLook {
  shape: SpriteShape;
  lifeTicks: readonly [shortest: number, longest: number];
  radius: Curve;
  colour: Curve<Colour>;
  /** Left out for one that only adds light. */
  opacity?: Curve;
  /** The share of its own speed that it loses each tick. What it carries is not slowed. */
  drag?: number;
  /** It is drawn out over this many ticks of its own flight. */
  streakTicks?: number;
  /** Its light on what is near: the reach is in radii, and the brightness dies away with it. */
  light?: { colour: Colour; brightness: number; reach: number };
}

export interface Burst {
  count: number;
  /** Units a tick, each in a random direction. */
  speed: readonly [slowest: number, fastest: number];
  /** Units a tick that all of them drift by. */
  carried?: Vec3;
  /** Multiplies the kind's radius. */
  size?: number;
  /** They start up to this far from the middle, and up to this many ticks late. */
  scatter?: number;
  delayTicks?: number;
}

interface Particle {
  kind: ParticleLook;
  birth: number;
  lifeTicks: number;
  size: number;
  seed: number;
  position: Vec3;
  velocity: Vec3;
  carried: Vec3;
}

const MAX_PARTICLES = 4000;
const TRAILS = { nearest: 5000, farthest: 60000, poolShare: 0.4 };
const STILL = vec3();
const SEED = 1;
/** A cloud fades out as the camera comes within this many of its radii, so that none fills the screen. */
const FADE_RADII = 2.5;

const start = vec3();
const heading = vec3();

/** The quadratic through three values, as the original's particles use. */
function along(first: number, middle: number, last: number, t: number): number {
  return Math.max(0, first + t * (4 * middle - 3 * first - last + t * 2 * (first - 2 * middle + last)));
}

/** A particle's place follows from its age, so it moves the same at any frame rate. */
export class ParticlePool {
  /** For looks alone: the game's own generator is never touched. */
  readonly random = new Random(SEED);
  private readonly pool: Particle[] = [];
  private alive = 0;
  private readonly sprite = blankSprite();
  private readonly colour: [number, number, number] = [0, 0, 0];

  constructor(
    private readonly stage: Stage,
    private readonly sprites: Sprites,
  ) {
    this.sprite.colour = this.colour;
  }

  clear(): void {
    this.alive = 0;
    this.random.state.value = SEED;
  }

  /** How far from the camera trails are sent out. It shrinks as the pool fills, to leave room for what is near. */
  get trailReach(): number {
    const room = 1 - this.alive / (TRAILS.poolShare * MAX_PARTICLES * this.stage.quality.particleShare);
    return lerp(TRAILS.nearest, TRAILS.farthest, Math.max(room, 0));
  }

  /** Writes a random unit vector. */
  anyDirection(out: Vec3): Vec3 {
    const height = this.random.spread(1);
    const angle = this.random.spread(Math.PI);
    const across = Math.sqrt(1 - height * height);
    return normalize(out, set(out, across * Math.cos(angle), height, across * Math.sin(angle)));
  }

  /** `birth` is a tick, and may lie in the past or the future. Velocities are in units a tick. */
  emit(kind: ParticleLook, birth: number, position: Vec3, velocity = STILL, size = 1, carried = STILL): void {
    if (this.alive >= MAX_PARTICLES * this.stage.quality.particleShare) return;
    this.pool[this.alive] ??= {
      kind,
      birth,
      lifeTicks: 0,
      size,
      seed: 0,
      position: vec3(),
      velocity: vec3(),
      carried: vec3(),
    };
    const particle = this.pool[this.alive++];
    particle.kind = kind;
    particle.birth = birth;
    particle.lifeTicks = this.random.between(kind.lifeTicks[0], kind.lifeTicks[1]);
    particle.size = size;
    particle.seed = this.random.fraction();
    copy(particle.position, position);
    copy(particle.velocity, velocity);
    copy(particle.carried, carried);
  }

  /** Lower presets send fewer. */
  burst(kind: ParticleLook, birth: number, position: Vec3, burst: Burst): void {
    const { random } = this;
    const { speed, carried, size = 1, scatter = 0, delayTicks = 0 } = burst;
    for (let left = Math.ceil(burst.count * this.stage.quality.particleShare); left > 0; left--) {
      addScaled(start, position, this.anyDirection(heading), random.fraction() * scatter);
      scale(heading, heading, random.between(speed[0], speed[1]));
      this.emit(
        kind,
        birth + random.fraction() * delayTicks,
        start,
        heading,
        size * random.between(0.75, 1.25),
        carried,
      );
    }
  }

  draw(): void {
    const { pool } = this;
    let kept = 0;
    for (let index = 0; index < this.alive; index++) {
      const particle = pool[index];
      const age = this.stage.tick - particle.birth;
      if (age >= particle.lifeTicks) continue;
      // The living keep their order, or overlapping clouds would flicker.
      pool[index] = pool[kept];
      pool[kept++] = particle;
      if (age >= 0) this.drawParticle(particle, age);
    }
    this.alive = kept;
  }

  private drawParticle(particle: Particle, age: number): void {
    const { sprite, colour } = this;
    const { camera, lighting } = this.stage;
    const { kind } = particle;
    const t = age / particle.lifeTicks;
    const speedLeft = kind.drag ? Math.exp(-kind.drag * age) : 1;
    addScaled(
      sprite.position,
      particle.position,
      particle.velocity,
      kind.drag ? (1 - speedLeft) / kind.drag : age,
    );
    addScaled(sprite.position, sprite.position, particle.carried, age);
    sprite.radius = along(kind.radius[0], kind.radius[1], kind.radius[2], t) * particle.size;
    if (kind.light) {
      const { light } = kind;
      lighting.add(
        sprite.position,
        light.colour,
        light.brightness * (1 - t) ** 2,
        light.reach * sprite.radius,
      );
    }
    if (!camera.sees(sprite.position, sprite.radius)) return;
    const fade = Math.min(
      1,
      (distance(sprite.position, camera.position) / sprite.radius - 1) / (FADE_RADII - 1),
    );
    if (!(fade > 0)) return;
    for (let at = 0; at < 3; at++)
      colour[at] = along(kind.colour[0][at], kind.colour[1][at], kind.colour[2][at], t);
    scale(sprite.axis, particle.velocity, -Math.min(kind.streakTicks ?? 0, age) * speedLeft);
    sprite.shape = kind.shape;
    sprite.brightness = fade;
    sprite.opacity = kind.opacity ? along(kind.opacity[0], kind.opacity[1], kind.opacity[2], t) * fade : 0;
    sprite.seed = particle.seed;
    sprite.phase = t;
    sprite.nearer = sprite.radius * 0.6;
    this.sprites.add(sprite);
  }
}

import type { Hasher } from '../math/hash.ts';
import type { Random } from '../math/random.ts';
import { addScaled, copy, put, scale, set, type Vec3, vec3 } from '../math/vector.ts';
import { groundAltitude, HIGHEST_LAND } from './landscape.ts';
import type { ParticleColumns } from './snapshot.ts';
import { MAX_PARTICLES, PARTICLE_KINDS, type ParticleKind, SAFE_HEIGHT, SEA_LEVEL, wrap } from './types.ts';

/** The original's bits. Its colour and fade bits are left out: those are the renderer's affair. */
const Flag = {
  rock: 1 << 17,
  splashes: 1 << 18,
  bounces: 1 << 19,
  falls: 1 << 20,
  destroys: 1 << 21,
  bigSplash: 1 << 23,
  explodes: 1 << 24,
} as const;

interface Recipe {
  /** In frames, both included. */
  life: readonly [number, number];
  /** The random part of its velocity on each axis, and its rise, in tiles a frame. */
  spread: number;
  rise?: number;
  flags: number;
}

const THROWN = Flag.splashes | Flag.bounces | Flag.falls;
const RECIPES: Record<ParticleKind, Recipe> = {
  bullet: { life: [20, 20], spread: 0, flags: THROWN | Flag.destroys | Flag.bigSplash | Flag.explodes },
  rock: { life: [170, 201], spread: 1 / 8, flags: THROWN | Flag.rock | Flag.destroys | Flag.bigSplash },
  spark: { life: [8, 15], spread: 1 / 2, flags: THROWN },
  debris: { life: [15, 78], spread: 1 / 8, flags: THROWN },
  smoke: { life: [15, 142], spread: 1 / 64, rise: 1 / 32, flags: Flag.bounces },
  spray: { life: [20, 83], spread: 1 / 8, flags: Flag.falls },
};

const CLUSTER: readonly ParticleKind[] = ['spark', 'spark', 'debris', 'smoke'];
export const SMALL_EXPLOSION_CLUSTERS = 4;
const SMALL_SPLASH = 4;
const BIG_SPLASH = 65;
/** Spray starts this far above the water, or it would end where it began. */
const SPRAY_LIFT = 1 / 16;
/** In tiles a frame. A rock that has all but stopped bouncing makes no more noise. */
const QUIET_FALL = 1 / 16;
const AT_REST = vec3();

export interface Particle {
  readonly kind: ParticleKind;
  readonly flags: number;
  readonly variety: number;
  readonly position: Vec3;
  readonly velocity: Vec3;
  readonly step: Vec3;
  life: number;
}

/** What particles can do to the rest of the world. */
export interface ParticleTargets {
  rockPasses(position: Vec3): void;
  /** A bullet or rock is below the safe height. Returns whether it struck something. */
  strikes(particle: Particle): boolean;
  /** A bullet or rock has met the land or the sea. */
  impact(particle: Particle, onSea: boolean): void;
}

/** Bullets, rocks, and everything that flies out of an explosion. */
export class Particles {
  readonly all: Particle[] = [];

  constructor(private readonly random: Random) {}

  /** A full buffer discards the new particle. */
  add(kind: ParticleKind, at: Readonly<Vec3>, velocity: Readonly<Vec3> = AT_REST): void {
    if (this.all.length >= MAX_PARTICLES) return;
    const { random } = this;
    const { life, spread, rise = 0, flags } = RECIPES[kind];
    this.all.push({
      kind,
      flags,
      variety: random.below(256),
      life: life[0] + random.below(life[1] - life[0] + 1),
      position: vec3(wrap(at.x), at.y, wrap(at.z)),
      velocity: vec3(
        velocity.x + random.spread(spread),
        velocity.y + random.spread(spread) - rise,
        velocity.z + random.spread(spread),
      ),
      step: vec3(),
    });
  }

  explode(at: Readonly<Vec3>, clusters: number): void {
    for (let cluster = 0; cluster < clusters; cluster++) for (const kind of CLUSTER) this.add(kind, at);
  }

  /** One frame. What it throws up first moves on the next. */
  update(gravity: number, targets: ParticleTargets): void {
    const { all } = this;
    const moving = all.length;
    let kept = 0;
    for (let index = 0; index < all.length; index++) {
      if (index >= moving || this.advance(all[index], gravity, targets)) all[kept++] = all[index];
    }
    all.length = kept;
  }

  /** Returns whether the particle lives on. */
  private advance(particle: Particle, gravity: number, targets: ParticleTargets): boolean {
    if (--particle.life === 0) return false;
    const { position, velocity, flags } = particle;
    copy(particle.step, velocity);
    set(position, wrap(position.x + velocity.x), position.y + velocity.y, wrap(position.z + velocity.z));
    if (flags & Flag.falls) velocity.y += gravity;
    if (flags & Flag.rock) targets.rockPasses(position);
    if (position.y < HIGHEST_LAND - SAFE_HEIGHT) return true;

    const ground = groundAltitude(position.x, position.z);
    if (flags & Flag.destroys && ground - position.y < SAFE_HEIGHT && targets.strikes(particle)) return false;
    if (position.y <= ground) return true;
    particle.step.y -= position.y - ground;
    position.y = ground;
    return this.meetGround(particle, targets);
  }

  private meetGround(particle: Particle, targets: ParticleTargets): boolean {
    const { position, velocity, flags } = particle;
    const onSea = position.y === SEA_LEVEL;
    if (flags & Flag.destroys && velocity.y > QUIET_FALL) targets.impact(particle, onSea);
    if (onSea && flags & Flag.splashes) {
      position.y -= SPRAY_LIFT;
      const drops = flags & Flag.bigSplash ? BIG_SPLASH : SMALL_SPLASH;
      for (let drop = 0; drop < drops; drop++) this.add('spray', position);
      return false;
    }
    if (flags & Flag.explodes) this.explode(position, SMALL_EXPLOSION_CLUSTERS);
    if (flags & Flag.explodes || !(flags & Flag.bounces)) return false;
    scale(velocity, velocity, 1 / 2);
    velocity.y = -velocity.y;
    return true;
  }

  /** As they stand with the share `unspent` of their last step still to be shown. */
  snapshot(unspent: number): ParticleColumns {
    const count = this.all.length;
    const columns: ParticleColumns = {
      count,
      kind: new Uint8Array(count),
      position: new Float32Array(count * 3),
      step: new Float32Array(count * 3),
      life: new Uint8Array(count),
      variety: new Uint8Array(count),
    };
    const shown = vec3();
    for (let row = 0; row < count; row++) {
      const { kind, position, step, life, variety } = this.all[row];
      columns.kind[row] = PARTICLE_KINDS.indexOf(kind);
      put(columns.position, row * 3, addScaled(shown, position, step, -unspent));
      put(columns.step, row * 3, step);
      columns.life[row] = life;
      columns.variety[row] = variety;
    }
    return columns;
  }

  hashInto(hasher: Hasher): void {
    for (const { flags, life, position, velocity } of this.all) {
      hasher.number(flags).number(life).vector(position).vector(velocity);
    }
  }
}

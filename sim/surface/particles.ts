import { Random, type RandomState, randomState } from '../math/random.ts';
import { addScaled, copy, put, scale, set, type Vec3, vec3 } from '../math/vector.ts';
import { groundAltitude, HIGHEST_LAND } from './landscape.ts';
import type { ParticleColumns } from './snapshot.ts';
import { MAX_PARTICLES, PARTICLE_KINDS, type ParticleKind, SEA_LEVEL, wrap } from './types.ts';

/** The original's bits. Those for colour and fading are the renderer's affair, and those for harm the hazards'. */
const Flag = {
  splashes: 1 << 18,
  bounces: 1 << 19,
  falls: 1 << 20,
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
  bullet: { life: [20, 20], spread: 0, flags: THROWN | Flag.bigSplash | Flag.explodes },
  rock: { life: [170, 201], spread: 1 / 8, flags: THROWN | Flag.bigSplash },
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
const AT_REST = vec3();

export interface Particle {
  readonly kind: ParticleKind;
  readonly variety: number;
  readonly position: Vec3;
  readonly velocity: Vec3;
  readonly step: Vec3;
  life: number;
}

/** Sparks, debris, smoke and spray. No rule reads them, and they have random numbers of their own. */
export interface Looks {
  readonly random: RandomState;
  readonly particles: Particle[];
}

export const createLooks = (seed: number): Looks => ({ random: randomState(seed), particles: [] });

/** `random` decides its life and its flight. How it looks always comes from the looks' own numbers. */
export function createParticle(
  looks: Looks,
  random: Random,
  kind: ParticleKind,
  at: Readonly<Vec3>,
  velocity: Readonly<Vec3> = AT_REST,
): Particle {
  const { life, spread, rise = 0 } = RECIPES[kind];
  return {
    kind,
    variety: new Random(looks.random).below(256),
    life: life[0] + random.below(life[1] - life[0] + 1),
    position: vec3(wrap(at.x), at.y, wrap(at.z)),
    velocity: vec3(
      velocity.x + random.spread(spread),
      velocity.y + random.spread(spread) - rise,
      velocity.z + random.spread(spread),
    ),
    step: vec3(),
  };
}

/** A full buffer discards the new particle. */
export function addLook(looks: Looks, kind: ParticleKind, at: Readonly<Vec3>): void {
  if (looks.particles.length >= MAX_PARTICLES) return;
  looks.particles.push(createParticle(looks, new Random(looks.random), kind, at));
}

/** Throws sparks, debris and smoke: four particles for each cluster. */
export function throwExplosion(looks: Looks, at: Readonly<Vec3>, clusters: number): void {
  for (let cluster = 0; cluster < clusters; cluster++) for (const kind of CLUSTER) addLook(looks, kind, at);
}

/** One frame. What it throws up first moves on the next. */
export function advanceLooks(looks: Looks, gravity: number): void {
  const { particles } = looks;
  const moving = particles.length;
  let kept = 0;
  for (let index = 0; index < particles.length; index++) {
    if (index >= moving || advanceLook(looks, particles[index], gravity))
      particles[kept++] = particles[index];
  }
  particles.length = kept;
}

function advanceLook(looks: Looks, particle: Particle, gravity: number): boolean {
  if (!moveParticle(particle, gravity)) return false;
  const { x, y, z } = particle.position;
  if (y <= HIGHEST_LAND) return true;
  const ground = groundAltitude(x, z);
  return y <= ground || landParticle(looks, particle, ground);
}

/** Returns whether the particle lives on. */
export function moveParticle(particle: Particle, gravity: number): boolean {
  if (--particle.life === 0) return false;
  const { position, velocity } = particle;
  copy(particle.step, velocity);
  set(position, wrap(position.x + velocity.x), position.y + velocity.y, wrap(position.z + velocity.z));
  if (RECIPES[particle.kind].flags & Flag.falls) velocity.y += gravity;
  return true;
}

/** Splashes, explodes or bounces a particle that has gone below `ground`. Returns whether it lives on. */
export function landParticle(
  looks: Looks,
  { kind, position, velocity, step }: Particle,
  ground: number,
): boolean {
  const { flags } = RECIPES[kind];
  step.y -= position.y - ground;
  position.y = ground;
  if (ground === SEA_LEVEL && flags & Flag.splashes) {
    position.y -= SPRAY_LIFT;
    const drops = flags & Flag.bigSplash ? BIG_SPLASH : SMALL_SPLASH;
    for (let drop = 0; drop < drops; drop++) addLook(looks, 'spray', position);
    return false;
  }
  if (flags & Flag.explodes) throwExplosion(looks, position, SMALL_EXPLOSION_CLUSTERS);
  if (flags & Flag.explodes || !(flags & Flag.bounces)) return false;
  scale(velocity, velocity, 1 / 2);
  velocity.y = -velocity.y;
  return true;
}

/** As they stand with the share `unspent` of their last step still to be shown. */
export function particleColumns(particles: readonly Particle[], unspent: number): ParticleColumns {
  const count = particles.length;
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
    const { kind, position, step, life, variety } = particles[row];
    columns.kind[row] = PARTICLE_KINDS.indexOf(kind);
    put(columns.position, row * 3, addScaled(shown, position, step, -unspent));
    put(columns.step, row * 3, step);
    columns.life[row] = life;
    columns.variety[row] = variety;
  }
  return columns;
}

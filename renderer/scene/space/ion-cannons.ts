// The look of an ion cannon: a red laser on its target, lightning along its barrel, and then the beam.

import { rotate } from '../../../sim/math/matrix.ts';
import { clamp } from '../../../sim/math/scalar.ts';
import type { Vec3 } from '../../../sim/math/vector.ts';
import { add, copy, distance, fromTriple, mix, normalize, subtract, vec3 } from '../../../sim/math/vector.ts';
import type { ReadonlyTriple } from '../../../sim/world/model-types.ts';
import type { IonCannonSnapshot } from '../../../sim/world/snapshot.ts';
import { FIREBALL } from '../effects/kinds.ts';
import type { Pulse } from '../effects/pulse.ts';
import { SpriteShape } from '../effects/sprite-shaders.ts';
import type { Colour } from '../stage/lighting.ts';
import type { SceneTools } from '../tools.ts';
import type { Bodies } from './bodies.ts';
import { createBody } from './bodies.ts';

interface Bolt {
  radius: number;
  colour: Colour;
  /** How far it strays from straight, in its radii. */
  wander: number;
}

const RED: Colour = [1.6, 0.08, 0.04];
const BLUE: Colour = [0.2, 0.4, 1.8];
const VIOLET: Colour = [0.55, 0.1, 1.8];
const WHITE: Colour = [1.3, 1.2, 1.6];

/** It reaches its target `reachedAt` through the charge. Near the eye it thins, so that a player can see past it. */
const LASER = { radius: 400, leastRadius: 6, widestRadians: 0.008, reachedAt: 0.3, pieces: 24 };
const CRACKLE: Bolt = { radius: 160, colour: BLUE, wander: 9 };
const CRACKLES = 4;
const BEAM: Bolt[] = [
  { radius: 700, colour: WHITE, wander: 0.6 },
  { radius: 600, colour: VIOLET, wander: 4 },
  { radius: 600, colour: VIOLET, wander: 4 },
];
const BOLT = { pieces: 16, ticksPerShape: 5 };
const GLOW = { radius: 2600, rings: 5, ringRadius: 3000, laps: 2, lightReach: 30_000 };
/** How far the muzzle has lit up as each stage begins and ends. */
const CHARGE: Record<IonCannonSnapshot['stage'], [number, number]> = {
  charge: [0, 0.1],
  power: [0.1, 0.45],
  ready: [0.45, 0.6],
  glow: [0.6, 1],
  fire: [1.6, 1],
};
const FIREBALL_EVERY_TICKS = 20;

const ship = createBody();
const target = createBody();
const [breech, mouth, muzzle, axis, from, to] = Array.from({ length: 6 }, () => vec3());

export function drawIonCannons(tools: SceneTools, bodies: Bodies, pulse: Pulse): void {
  for (const cannon of bodies.now.ionCannons ?? []) {
    if (!bodies.read(ship, cannon.slot) || !bodies.read(target, cannon.target)) continue;
    placeOnShip(breech, cannon.barrel[0]);
    placeOnShip(mouth, cannon.barrel[1]);
    placeOnShip(muzzle, cannon.muzzle);
    drawBarrel(tools, cannon);
    if (cannon.stage === 'fire') drawBeam(tools, pulse);
    else drawLaser(tools, cannon.stage === 'charge' ? cannon.share : 1);
  }
}

function placeOnShip(out: Vec3, point: ReadonlyTriple): void {
  add(out, ship.position, rotate(out, ship.orientation, fromTriple(point)));
}

function drawLaser({ sprites, stage }: SceneTools, charge: number): void {
  const reach = Math.min(1, charge / LASER.reachedAt);
  for (let piece = 0; piece < LASER.pieces * reach; piece++) {
    const share = piece / LASER.pieces;
    mix(from, muzzle, target.position, share);
    mix(to, muzzle, target.position, Math.min(reach, share + 1 / LASER.pieces));
    const radius = clamp(
      LASER.widestRadians * distance(to, stage.camera.position),
      LASER.leastRadius,
      LASER.radius,
    );
    sprites.streak(SpriteShape.glow, from, to, radius, RED, 0.3 + 0.7 * charge);
  }
}

function drawBarrel(tools: SceneTools, { stage, share }: IonCannonSnapshot): void {
  const { sprites } = tools;
  const [first, last] = CHARGE[stage];
  const charge = first + (last - first) * share;
  sprites.point(SpriteShape.star, muzzle, 4 * GLOW.radius * charge, BLUE, 2 * charge);
  tools.stage.lighting.add(muzzle, BLUE, 3 * charge, GLOW.lightReach);
  if (stage === 'charge' || stage === 'power') return;
  for (let bolt = 0; bolt < CRACKLES; bolt++) drawBolt(tools, breech, mouth, CRACKLE, bolt);
  if (stage === 'ready') return;
  sprites.streak(SpriteShape.glow, mouth, breech, GLOW.radius * charge, BLUE, charge);
  if (stage === 'fire') return;
  normalize(axis, subtract(axis, mouth, breech));
  for (let ring = 0; ring < GLOW.rings; ring++) {
    const along = (GLOW.laps * share + ring / GLOW.rings) % 1;
    sprites.ring(mix(from, breech, mouth, along), axis, GLOW.ringRadius, BLUE, Math.sin(Math.PI * along));
  }
}

function drawBeam(tools: SceneTools, pulse: Pulse): void {
  const { sprites, particles, stage } = tools;
  const { position, radius, velocity } = target;
  for (const [strand, bolt] of BEAM.entries()) drawBolt(tools, muzzle, position, bolt, strand);
  sprites.point(SpriteShape.glow, position, 2 * radius, VIOLET, 1);
  stage.lighting.add(position, VIOLET, 4, GLOW.lightReach);
  for (const tick of pulse.beats(FIREBALL_EVERY_TICKS)) {
    const size = 0.7 * radius;
    particles.burst(FIREBALL, tick, position, {
      count: 1,
      speed: [0, 2],
      carried: velocity,
      size,
      scatter: size,
    });
  }
}

/** A jagged line whose ends stay put. It keeps one shape where the player has turned flashes off. */
function drawBolt({ sprites, stage }: SceneTools, start: Vec3, end: Vec3, bolt: Bolt, strand: number): void {
  const shape =
    strand + (stage.settings.flashes ? CRACKLES * Math.floor(stage.tick / BOLT.ticksPerShape) : 0);
  const stray = Math.min(bolt.wander * bolt.radius, distance(start, end) / 4);
  copy(to, start);
  for (let piece = 1; piece <= BOLT.pieces; piece++) {
    const share = piece / BOLT.pieces;
    const reach = stray * Math.sin(Math.PI * share);
    copy(from, to);
    mix(to, start, end, share);
    to.x += reach * Math.sin(piece * piece * 1.7 + shape * 5.3);
    to.y += reach * Math.sin(piece * piece * 2.9 + shape * 9.1);
    to.z += reach * Math.sin(piece * piece * 4.3 + shape * 2.3);
    sprites.streak(SpriteShape.glow, from, to, bolt.radius, bolt.colour, 1.4);
  }
}

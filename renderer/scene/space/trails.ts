import { noseOf } from '../../../sim/math/matrix.ts';
import { Random } from '../../../sim/math/random.ts';
import {
  addScaled,
  distance,
  distanceSquared,
  scale,
  set,
  type Vec3,
  vec3,
} from '../../../sim/math/vector.ts';
import { SnapshotFlag } from '../../../sim/world/snapshot.ts';
import { vectorAt } from '../../whereabouts.ts';
import { DAMAGE_SMOKE, FLAME, SPARK, VAPOUR } from '../effects/kinds.ts';
import type { Pulse } from '../effects/pulse.ts';
import { SpriteShape } from '../effects/sprite-shaders.ts';
import type { Colour } from '../stage/lighting.ts';
import type { SceneTools } from '../tools.ts';
import { type Bodies, createBody } from './bodies.ts';
import { isShown, type ShipFilter } from './ships.ts';

const SMOKE = { everyTicks: 2, speed: 33, stray: 4, carried: 0.25, firesEveryTicks: 12, burningLevel: 3 };
const DOOMED = { everyTicks: 3, flameSize: 0.45 };
const ABANDONED = { everyTicks: 4, size: 0.4 };

const body = createBody();
const place = vec3();
const heading = vec3();
const stray = vec3();
const carried = vec3();

/** Where the body stood on an earlier tick, and then so many radii aft. */
function aftAt(ticksAgo: number, radii: number): Vec3 {
  addScaled(place, body.position, body.velocity, -ticksAgo);
  return addScaled(place, place, noseOf(heading, body.orientation), -radii * body.radius);
}

function trailSmoke({ particles, stage }: SceneTools, level: number, pulse: Pulse): void {
  scale(carried, body.velocity, SMOKE.carried);
  for (const tick of pulse.beats(SMOKE.everyTicks)) {
    aftAt(stage.tick - tick, 0.7);
    addScaled(heading, scale(heading, heading, -SMOKE.speed), particles.anyDirection(stray), SMOKE.stray);
    particles.emit(
      DAMAGE_SMOKE[level - 1],
      tick,
      place,
      heading,
      particles.random.between(0.75, 1.25),
      carried,
    );
  }
  if (level < SMOKE.burningLevel) return;
  for (const tick of pulse.beats(SMOKE.firesEveryTicks)) {
    const size = body.radius * particles.random.between(0.1, 0.3);
    particles.emit(
      FLAME,
      tick,
      aftAt(stage.tick - tick, 0.7),
      undefined,
      size,
      scale(carried, body.velocity, 0.8),
    );
  }
}

function trailFire({ particles, stage }: SceneTools, pulse: Pulse): void {
  scale(carried, body.velocity, 0.7);
  for (const tick of pulse.beats(DOOMED.everyTicks)) {
    addScaled(place, aftAt(stage.tick - tick, 0.2), particles.anyDirection(stray), body.radius * 0.4);
    particles.emit(FLAME, tick, place, undefined, body.radius * DOOMED.flameSize, carried);
    particles.emit(SPARK, tick, place, scale(stray, stray, 20), 14, carried);
  }
}

function trailVapour({ particles, stage }: SceneTools, pulse: Pulse): void {
  scale(carried, body.velocity, 0.85);
  for (const tick of pulse.beats(ABANDONED.everyTicks)) {
    scale(stray, particles.anyDirection(stray), 7);
    particles.emit(
      VAPOUR,
      tick,
      aftAt(stage.tick - tick, -0.2),
      stray,
      body.radius * ABANDONED.size,
      carried,
    );
    particles.emit(SPARK, tick, place, scale(stray, stray, 1.6), 8, carried);
  }
}

/** Smoke from the damaged, fire from the doomed, and the air that leaves an abandoned hull. */
export function drawTrails(tools: SceneTools, bodies: Bodies, pulse: Pulse, filter: ShipFilter): void {
  const { objects } = bodies;
  const { camera, quality } = tools.stage;
  const reachSquared = tools.particles.trailReach ** 2;
  for (let row = 0; row < objects.count; row++) {
    const flags = objects.flags[row];
    const smoke = objects.smoke[row];
    if (smoke === 0 && !(flags & (SnapshotFlag.exploding | SnapshotFlag.abandoned))) continue;
    // A large hull burns where it is wounded, and not from its tail.
    if (flags & SnapshotFlag.large && bodies.burning.has(objects.slot[row])) continue;
    if (distanceSquared(vectorAt(place, objects.position, row), camera.position) > reachSquared) continue;
    if (!isShown(objects.slot[row], flags, filter) || objects.cloak[row] > 0) continue;
    bodies.read(body, objects.slot[row]);
    if (flags & SnapshotFlag.exploding) trailFire(tools, pulse);
    else if (smoke > 0) trailSmoke(tools, smoke, pulse);
    else if (!quality.original) trailVapour(tools, pulse);
  }
}

const DUST = { motes: 200, cube: 8192, radius: 5, streakTicks: 2.5, nearest: 700, seed: 3 };
const DUST_COLOUR: Colour = [0.3, 0.34, 0.4];

/** Motes that stand still in the world, repeating in every cube of it, and so show the camera's speed. */
export class Dust {
  private readonly motes: Vec3[];
  private readonly tail = vec3();

  constructor(private readonly tools: SceneTools) {
    const random = new Random(DUST.seed);
    const anywhere = (): number => random.fraction() * DUST.cube;
    this.motes = Array.from({ length: DUST.motes }, () => vec3(anywhere(), anywhere(), anywhere()));
  }

  /** `velocity` is the camera's, in units a tick. */
  draw(velocity: Vec3): void {
    const { camera } = this.tools.stage;
    const eye = camera.position;
    const nearest = (mote: number, to: number): number =>
      mote + Math.round((to - mote) / DUST.cube) * DUST.cube;
    for (const { x, y, z } of this.motes) {
      set(place, nearest(x, eye.x), nearest(y, eye.y), nearest(z, eye.z));
      const away = distance(place, eye);
      const brightness = Math.min(1 - (away / (DUST.cube / 2)) ** 2, away / DUST.nearest - 1);
      if (brightness <= 0 || !camera.sees(place, 0)) continue;
      addScaled(this.tail, place, velocity, DUST.streakTicks);
      this.tools.sprites.streak(SpriteShape.spark, place, this.tail, DUST.radius, DUST_COLOUR, brightness);
    }
  }
}

import { lookAlong, noseOf } from '../../../sim/math/matrix.ts';
import { addScaled, copy, distance, length, scale, vec3 } from '../../../sim/math/vector.ts';
import { GunType, Side } from '../../../sim/world/types.ts';
import { vectorAt } from '../../whereabouts.ts';
import { SPARK, VAPOUR } from '../effects/kinds.ts';
import type { Pulse } from '../effects/pulse.ts';
import { SpriteShape } from '../effects/sprite-shaders.ts';
import type { ShipModel } from '../ships/fleet.ts';
import { createPlacement } from '../ships/placement.ts';
import type { Colour } from '../stage/lighting.ts';
import type { SceneTools } from '../tools.ts';
import { type Bodies, placeBack, velocityAt } from './bodies.ts';
import { drawCapitalShot } from './heavy-guns.ts';

/** A side's guns share a family of colours, so that a glance says who is shooting. */
const FRIENDLY_FIRE: readonly Colour[] = [
  [0.35, 0.5, 1],
  [0.15, 0.65, 1],
  [0.15, 0.95, 0.85],
];
const HOSTILE_FIRE: readonly Colour[] = [
  [1, 0.5, 0.08],
  [1, 0.16, 0.1],
  [1, 0.3, 0.06],
];
/** Gun types from here on throw slugs, and those from the second are a capital ship's. */
const FIRST_SLUG_GUN = 8;
const FIRST_HEAVY_GUN = GunType.turretLasers;
const TRACER = { radius: 42, slugRadius: 26, heavyRadius: 90, longest: 1300, brightness: 1.7 };
const TRACER_LIGHT = { within: 5000, brightness: 0.7, reach: 1600 };
const EXHAUST: Colour = [1.5, 0.85, 0.4];
const MISSILE = { flameLength: 520, flameRadius: 45, trailEveryTicks: 1, trailSize: 260 };
const DECOY = { radius: 420, sparkEveryTicks: 3 };

const head = vec3();
const tail = vec3();
const velocity = vec3();
const placement = createPlacement();

export function gunColour(gunType: number, side: number): Colour {
  const family = side === Side.hostile ? HOSTILE_FIRE : FRIENDLY_FIRE;
  return family[gunType % family.length];
}

export function drawShots(
  tools: SceneTools,
  { now: { shots }, blend }: Bodies,
  shell: ShipModel | undefined,
  pulse: Pulse,
): void {
  const { stage, sprites } = tools;
  const { camera, lighting } = stage;
  for (let row = 0; row < shots.count; row++) {
    // The tail is where the shot is, so that a new one starts at the muzzle and not behind it.
    placeBack(tail, shots, row, 1 - blend);
    if (!camera.sees(tail, TRACER.longest)) continue;
    const gunType = shots.gunType[row];
    const colour = gunColour(gunType, shots.side[row]);
    const radius =
      gunType >= FIRST_HEAVY_GUN
        ? TRACER.heavyRadius
        : gunType >= FIRST_SLUG_GUN
          ? TRACER.slugRadius
          : TRACER.radius;
    vectorAt(velocity, shots.velocity, row);
    if (gunType >= GunType.alliedCapitalGun) {
      drawCapitalShot(tools, tail, velocity, colour, shots.side[row] !== Side.hostile, pulse);
      continue;
    }
    addScaled(head, tail, velocity, Math.min(1, TRACER.longest / length(velocity)));
    if (shell && gunType === GunType.turretFlak) {
      copy(placement.origin, head);
      lookAlong(placement.orientation, velocity);
      tools.fleet.draw(shell, placement);
    }
    sprites.streak(SpriteShape.spark, head, tail, radius, colour, TRACER.brightness);
    if (!stage.quality.original && distance(head, camera.position) < TRACER_LIGHT.within) {
      lighting.add(head, colour, TRACER_LIGHT.brightness, TRACER_LIGHT.reach);
    }
  }
}

export function drawMissiles(
  tools: SceneTools,
  bodies: Bodies,
  models: ReadonlyMap<number, ShipModel>,
  pulse: Pulse,
): void {
  const { stage, sprites, particles, fleet } = tools;
  const { missiles } = bodies.now;
  const { origin, orientation } = placement;
  for (let row = 0; row < missiles.count; row++) {
    placeBack(origin, missiles, row, 1 - bodies.blend);
    orientation.set(missiles.orientation.subarray(row * 9, row * 9 + 9));
    const model = models.get(missiles.type[row]);
    if (model) fleet.draw(model, placement);
    addScaled(head, origin, noseOf(velocity, orientation), -(model?.meshes.radius ?? 0));
    sprites.streak(
      SpriteShape.plume,
      head,
      addScaled(tail, head, velocity, -MISSILE.flameLength),
      MISSILE.flameRadius,
      EXHAUST,
      1.5,
    );
    sprites.point(SpriteShape.star, head, MISSILE.flameLength / 2, EXHAUST, 1);
    if (distance(origin, stage.camera.position) > particles.trailReach) continue;
    velocityAt(velocity, missiles.velocity, row);
    for (const tick of pulse.beats(MISSILE.trailEveryTicks)) {
      addScaled(tail, head, velocity, tick - stage.tick);
      particles.emit(VAPOUR, tick, tail, undefined, MISSILE.trailSize);
    }
  }
}

export function drawCountermeasures(
  { stage, sprites, particles }: SceneTools,
  bodies: Bodies,
  pulse: Pulse,
): void {
  const { countermeasures } = bodies.now;
  for (let row = 0; row < countermeasures.count; row++) {
    placeBack(head, countermeasures, row, 1 - bodies.blend);
    if (!stage.camera.sees(head, DECOY.radius)) continue;
    sprites.point(SpriteShape.star, head, DECOY.radius, EXHAUST, 1.2 + 0.3 * Math.sin(stage.tick + row));
    if (distance(head, stage.camera.position) > particles.trailReach) continue;
    for (const tick of pulse.beats(DECOY.sparkEveryTicks)) {
      particles.emit(SPARK, tick, head, scale(velocity, particles.anyDirection(velocity), 9), 14);
    }
  }
}

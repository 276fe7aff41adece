import { rotate } from '../../../sim/math/matrix.ts';
import type { Vec3 } from '../../../sim/math/vector.ts';
import {
  add,
  addScaled,
  copy,
  distance,
  mix,
  normalize,
  scale,
  set,
  vec3,
} from '../../../sim/math/vector.ts';
import type { ReadonlyTriple } from '../../../sim/world/model-types.ts';
import type { BurningHull } from '../../../sim/world/snapshot.ts';
import { rowOf } from '../../whereabouts.ts';
import { EMBER, FIRELIGHT, FLAME, HULL_SMOKE } from '../effects/kinds.ts';
import type { Pulse } from '../effects/pulse.ts';
import { SpriteShape } from '../effects/sprite-shaders.ts';
import type { Colour } from '../stage/lighting.ts';
import type { SceneTools } from '../tools.ts';
import { type Bodies, createBody } from './bodies.ts';
import { isShown, type ShipFilter } from './ships.ts';

/** Speeds are in the fire's radii a tick, and sizes in its radii. */
const FIRE = {
  everyTicks: 14,
  flameSize: 0.55,
  flameSpeed: 0.012,
  smokeSpeed: 0.014,
  emberSpeed: 0.02,
  stray: 0.5,
};
/** A hull's fires are seen from this many of its radii beyond where a fighter's smoke is. */
const SEEN_RADII = 4;
const ARC = { joints: 6, stray: 0.12, width: 0.012, litShare: 0.3, flickerTicks: 5 };
const ARC_BLUE: Colour = [0.7, 1.1, 2.4];
const GLOW = { brightness: 2.5, reachRadii: 1.2, sizeRadii: 0.35 };

const body = createBody();
const place = vec3();
const heading = vec3();
const stray = vec3();
const start = vec3();
const end = vec3();
const joint = vec3();

/** Flames and smoke where a component was, and the fires, arcs and glow of a wreck. */
export function drawHullFires(tools: SceneTools, bodies: Bodies, pulse: Pulse, filter: ShipFilter): void {
  const { stage, particles } = tools;
  const { objects } = bodies;
  for (const hull of bodies.burning.values()) {
    if (
      !bodies.read(body, hull.slot) ||
      !isShown(hull.slot, objects.flags[rowOf(objects, hull.slot)], filter)
    )
      continue;
    if (distance(body.position, stage.camera.position) > particles.trailReach + SEEN_RADII * body.radius)
      continue;
    for (const fire of hull.fires) burn(tools, fire, pulse);
    for (let at = 0; at + 1 < hull.arcs.length; at += 2)
      arc(tools, hull.arcs[at], hull.arcs[at + 1], hull.slot + at);
    for (const light of hull.lights) glow(tools, light);
  }
}

function onHull(out: Vec3, point: ReadonlyTriple): Vec3 {
  return add(out, rotate(out, body.orientation, set(out, ...point)), body.position);
}

function burn(
  { particles, stage }: SceneTools,
  { position, radius }: BurningHull['fires'][number],
  pulse: Pulse,
): void {
  for (const tick of pulse.beats(FIRE.everyTicks)) {
    addScaled(place, onHull(place, position), body.velocity, tick - stage.tick);
    normalize(heading, rotate(heading, body.orientation, set(heading, ...position)));
    addScaled(heading, heading, particles.anyDirection(stray), FIRE.stray);
    particles.emit(
      FLAME,
      tick,
      place,
      scale(stray, heading, radius * FIRE.flameSpeed),
      radius * FIRE.flameSize,
      body.velocity,
    );
    particles.emit(
      HULL_SMOKE,
      tick,
      place,
      scale(stray, heading, radius * FIRE.smokeSpeed),
      radius,
      body.velocity,
    );
    scale(stray, particles.anyDirection(stray), radius * FIRE.emberSpeed);
    particles.emit(EMBER, tick, place, stray, Math.sqrt(radius), body.velocity);
  }
}

/** From -1 to 1, and the same whenever the same moment is drawn. */
function jitter(seed: number): number {
  return (Math.sin(seed * 12.9898) * 43758.5453) % 1;
}

function arc({ sprites, stage }: SceneTools, from: ReadonlyTriple, to: ReadonlyTriple, phase: number): void {
  const seed = Math.floor(stage.tick / ARC.flickerTicks) * 31 + phase * 7;
  if (!stage.settings.flashes || Math.abs(jitter(seed)) > ARC.litShare) return;
  const span = distance(onHull(start, from), onHull(end, to));
  copy(place, start);
  for (let step = 1; step <= ARC.joints; step++) {
    set(stray, jitter(seed + step + 0.1), jitter(seed + step + 0.2), jitter(seed + step + 0.3));
    addScaled(
      joint,
      mix(joint, start, end, step / ARC.joints),
      stray,
      step < ARC.joints ? span * ARC.stray : 0,
    );
    sprites.streak(SpriteShape.spark, place, joint, span * ARC.width, ARC_BLUE, 1.5);
    copy(place, joint);
  }
}

function glow({ sprites, stage }: SceneTools, point: ReadonlyTriple): void {
  const flicker = 0.8 + 0.2 * Math.sin(stage.tick * 0.21) * Math.sin(stage.tick * 0.067);
  stage.lighting.add(
    onHull(place, point),
    FIRELIGHT,
    GLOW.brightness * flicker,
    GLOW.reachRadii * body.radius,
  );
  sprites.point(SpriteShape.glow, place, GLOW.sizeRadii * body.radius, FIRELIGHT, 0.4 * flicker);
}

// A jump's lights, trails and flash. All follow from the snapshot, so a seek finds them as they were.

import { noseOf, rightOf, rotate } from '../../../sim/math/matrix.ts';
import { clamp } from '../../../sim/math/scalar.ts';
import {
  add,
  addScaled,
  distance,
  fromTriple,
  set,
  subtract,
  type Vec3,
  vec3,
} from '../../../sim/math/vector.ts';
import type { ReadonlyTriple } from '../../../sim/world/model-types.ts';
import { JUMP_TICKS, type JumpSnapshot } from '../../../sim/world/snapshot.ts';
import { SpriteShape } from '../effects/sprite-shaders.ts';
import type { ShipModel } from '../ships/fleet.ts';
import type { Colour } from '../stage/lighting.ts';
import type { SceneTools } from '../tools.ts';
import { type Bodies, createBody } from './bodies.ts';
import type { ModelOf } from './ships.ts';

const BLUE: Colour = [0.35, 0.6, 1.3];
const WHITE: Colour = [0.9, 1.1, 1.5];
/** Lengths are in the ship's radii. */
const TRAIL = { charged: 2.5, longest: 28, halo: 0.3 };
const FLASH = { ticks: 110, star: 7, ring: 5, bar: 9, light: 12 };
/** Rings that close on the ship, from ahead of it, as its drive charges. */
const CHARGE = { rings: 3, laps: 2, ahead: 4 };

const ship = createBody();
const nose = vec3();
const head = vec3();
const tail = vec3();
const across = vec3();

export function drawJumps(tools: SceneTools, bodies: Bodies, modelOf: ModelOf): void {
  for (const jump of bodies.now.jumps ?? []) {
    const model = bodies.read(ship, jump.slot) && modelOf(ship.type);
    if (model) drawJump(tools, model, jump);
  }
}

function drawJump(tools: SceneTools, model: ShipModel, { stage, since, flash }: JumpSnapshot): void {
  const ticks = Math.max(0, tools.stage.tick - since);
  const share = Math.min(1, ticks / JUMP_TICKS[stage]);
  noseOf(nose, ship.orientation);
  switch (stage) {
    case 'charge':
      drawCharge(tools, model, share);
      drawTrails(tools, model, TRAIL.charged * share * ship.radius, share);
      break;
    case 'go':
      drawFlash(tools, fromTriple(flash), ticks);
      // The trails reach all the way back, which is all that is seen of a ship so far off.
      drawTrails(
        tools,
        model,
        TRAIL.charged * ship.radius + distance(ship.position, fromTriple(flash)),
        1 - share,
      );
      break;
    case 'fade':
      tools.sprites.point(
        SpriteShape.star,
        ship.position,
        FLASH.star ** 2 * ship.radius * (1 - share),
        WHITE,
        2,
      );
      break;
    case 'flash':
      drawFlash(tools, fromTriple(flash), ticks);
      break;
    case 'arrive': {
      const flown = distance(ship.position, fromTriple(flash));
      drawFlash(tools, fromTriple(flash), JUMP_TICKS.flash + ticks);
      drawTrails(tools, model, Math.min(flown, TRAIL.longest * ship.radius), 1 - share * share);
    }
  }
}

function onShip({ meshes }: ShipModel, point: ReadonlyTriple): Vec3 {
  subtract(head, set(head, ...point), fromTriple(meshes.centre));
  return add(head, ship.position, rotate(head, ship.orientation, head));
}

function drawCharge({ sprites, stage }: SceneTools, model: ShipModel, share: number): void {
  const { radius, position } = ship;
  for (let ring = 0; ring < CHARGE.rings; ring++) {
    const along = (CHARGE.laps * share * share + ring / CHARGE.rings) % 1;
    addScaled(head, position, nose, radius * (CHARGE.ahead * (1 - along) - 1));
    sprites.ring(head, nose, radius * (2 - along), BLUE, share * Math.sin(Math.PI * along));
  }
  for (const lamp of model.meshes.lamps)
    sprites.point(SpriteShape.star, onShip(model, lamp.position), radius * 0.3, WHITE, share);
  stage.lighting.add(addScaled(head, position, nose, radius), BLUE, 2 * share, FLASH.star * radius);
}

/** One from each engine, in a wider glow from the whole ship. */
function drawTrails({ sprites }: SceneTools, model: ShipModel, length: number, brightness: number): void {
  for (const { position, radius } of model.meshes.engineGlows) {
    const from = onShip(model, position);
    sprites.streak(
      SpriteShape.spark,
      from,
      addScaled(tail, from, nose, -length),
      radius * 1.4,
      BLUE,
      1.5 * brightness,
    );
  }
  addScaled(tail, ship.position, nose, -length);
  sprites.streak(SpriteShape.spark, ship.position, tail, TRAIL.halo * ship.radius, BLUE, 0.2 * brightness);
}

/** It flares up in the time of the `flash` stage, and dies away as a ring spreads. */
function drawFlash({ sprites, stage }: SceneTools, place: Vec3, ticks: number): void {
  const age = ticks / FLASH.ticks;
  if (age >= 1) return;
  const { radius } = ship;
  const strength =
    clamp(ticks / JUMP_TICKS.flash, 0, 1) * (1 - age) ** 2 * (stage.settings.flashes ? 1 : 0.4);
  sprites.point(SpriteShape.star, place, FLASH.star * radius * Math.sqrt(strength), WHITE, 2 * strength);
  sprites.ring(place, nose, FLASH.ring * radius * Math.sqrt(age), BLUE, 2 * (1 - age) ** 2);
  rightOf(across, ship.orientation);
  const reach = FLASH.bar * radius * Math.sqrt(age);
  addScaled(tail, place, across, reach);
  sprites.streak(
    SpriteShape.glow,
    addScaled(head, place, across, -reach),
    tail,
    0.3 * radius * (1 - age),
    BLUE,
    1.5 * strength,
  );
  if (!stage.quality.original) stage.lighting.add(place, WHITE, 3 * strength, FLASH.light * radius);
}

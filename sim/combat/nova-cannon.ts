// The Nova Cannon charges while the trigger is held, and fires a beam as it is let go.

import { noseOf, unrotate } from '../math/matrix.ts';
import { TICKS_PER_MOVE } from '../math/time.ts';
import { addScaled, dot, normalize, scale, subtract, toTriple, vec3 } from '../math/vector.ts';
import type { Battery } from '../world/armament.ts';
import type { Guns } from '../world/arms.ts';
import { speedOf, toWorld } from '../world/body.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { LEAST_NOVA_CHARGE } from '../world/types.ts';
import type { World } from '../world/world.ts';
import { isLarge, seatOf } from '../world/world.ts';
import { rangeOf } from './aiming.ts';
import { strike } from './damage.ts';
import { courseAsSeen, lagOf } from './lag.ts';
import { struckAt, struckPart, sweep } from './sweep.ts';

/** At even power it is full in four seconds. */
const CHARGE_PER_MOVE = 0.0025 * TICKS_PER_MOVE;

const from = vec3();
const direction = vec3();
const path = vec3();

/** Runs once a move while the cannon is the chosen group. */
export function workNovaCannon(
  world: World,
  ship: SpaceObject,
  guns: Guns,
  cannon: Battery,
  held: boolean,
): void {
  if (held) {
    guns.novaCharge = Math.min(1, guns.novaCharge + CHARGE_PER_MOVE * ship.helm.power.guns);
    return;
  }
  if (guns.novaCharge >= LEAST_NOVA_CHARGE) fireBeam(world, ship, guns, cannon);
  guns.novaCharge = 0;
}

/** The beam goes through every small ship in its way, and ends on a large hull. */
function fireBeam(world: World, ship: SpaceObject, guns: Guns, { stats, muzzles }: Battery): void {
  const charge = guns.novaCharge;
  const share = charge * ship.defences.condition.guns;
  const blow = { shieldDamage: stats.shieldDamage * share, hullDamage: stats.hullDamage * share };
  const muzzle = toWorld(vec3(), ship.body, muzzles[0]);
  if (guns.converging) normalize(direction, subtract(direction, guns.convergeOn, muzzle));
  else noseOf(direction, ship.body.orientation);
  const lag = lagOf(seatOf(world, ship.id));
  let reach = rangeOf(stats);
  for (let passed = 0; passed < reach; ) {
    addScaled(from, muzzle, direction, passed);
    const struck = sweep(world, from, scale(path, direction, reach - passed), ship.id, lag);
    if (!struck) break;
    const since = subtract(vec3(), struck.body.position, courseAsSeen(world, struck, lag).position);
    const along = Math.max(passed, dot(subtract(path, struckAt, muzzle), direction) - dot(since, direction));
    strike(world, struck, struckAt, blow, 'shot', ship.id, struckPart.index);
    if (isLarge(world, struck)) reach = along;
    passed = along + 2 * (struck.body.radius + speedOf(struck.body));
  }
  world.emit({
    event: 'nova-beam',
    object: ship.slot,
    charge,
    muzzle: toTriple(muzzles[0]),
    beam: toTriple(unrotate(path, ship.body.orientation, scale(path, direction, reach))),
  });
}

import { advanceCloak } from '../combat/cloak.ts';
import { rechargeShields } from '../combat/damage.ts';
import { workGuns } from '../combat/guns.ts';
import { sufferImpact } from '../combat/impacts.ts';
import { rememberPlaces } from '../combat/lag.ts';
import { moveMissiles } from '../combat/missiles.ts';
import { moveShots } from '../combat/shots.ts';
import { keepTarget } from '../combat/targeting.ts';
import { workTurrets } from '../combat/turrets.ts';
import { resolveCollisions } from '../flight/collisions.ts';
import { manoeuvre } from '../flight/flight-model.ts';
import { orthonormalize } from '../math/matrix.ts';
import { add, copy } from '../math/vector.ts';
import { DISRUPTED } from '../orders/disrupted.ts';
import { explode } from '../orders/explode.ts';
import { lurchFrom } from '../orders/list.ts';
import { newOrder, pushOrder } from '../orders/stack.ts';
import { measureSpheres } from '../world/grid.ts';
import { carryHeld } from '../world/hold.ts';
import type { Incident } from '../world/incidents.ts';
import { isMarker } from '../world/marker.ts';
import { advanceParts } from '../world/parts.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { World } from '../world/world.ts';
import { designOf, isDue, isMoveTick, steeredBy } from '../world/world.ts';

/** Rounding builds up slowly, so each object's axes are squared up this seldom. */
const MOVES_BETWEEN_SQUARING = 256;

/** Runs one tick of space: the orders that run on every tick, and on every fourth a whole move. */
export function stepSpace(world: World): void {
  if (isMoveTick(world)) {
    move(world);
    return;
  }
  const { objects } = world.state;
  for (let slot = 0; slot < objects.length; slot++) {
    const object = world.running[slot]?.pace === 'tick' ? objects[slot] : null;
    if (object && !object.status.disabled) runOrder(world, object);
  }
}

/** What follows from an incident where the mission has nothing to say of it. */
export function answerPlainly(world: World, incident: Incident): void {
  const { kind, object } = incident;
  if (kind === 'armour-gone' || kind === 'detonated') explode(world, object);
  else if (kind === 'ion-struck') explode(world, object, { style: 'spin-out' });
  else if (kind === 'disrupted') pushOrder(world, object, newOrder(DISRUPTED));
  else if (kind === 'torpedoed') lurchFrom(world, object, incident.point);
}

/** Every pilot acts before anything moves, so that all of them see the same moment. */
function move(world: World): void {
  const { state } = world;
  const { objects } = state;
  for (let slot = 0; slot < objects.length; slot++) {
    const object = objects[slot];
    if (object && !object.status.disabled && (object.orders.length > 0 || !isMarker(object)))
      takeTurn(world, object);
  }
  for (let slot = 0; slot < objects.length; slot++) {
    const object = objects[slot];
    if (object && !object.body.frozen && !object.status.heldStill && !object.status.disabled)
      add(object.body.position, object.body.position, object.body.velocity);
  }
  carryHeld(world);
  state.spheres = measureSpheres(objects, state.spheres);
  world.grid.build(state.spheres);
  rememberPlaces(world);
  for (const seat of world.seats) {
    const ship = steeredBy(world, seat);
    if (ship) copy(seat.lastPosition, ship.body.position);
    keepTarget(world, seat);
  }
  moveShots(world);
  moveMissiles(world);
  for (const impact of resolveCollisions(world)) sufferImpact(world, impact);
}

function runOrder(world: World, object: SpaceObject): void {
  const { helm, arms, orders } = object;
  if (object.status.heldStill && world.running[object.slot]?.priority === undefined) return;
  helm.afterburner = false;
  helm.reverseThrust = false;
  if (arms) arms.guns.converging = false;
  world.running[object.slot]?.tick(world, object, orders[orders.length - 1]);
}

function takeTurn(world: World, object: SpaceObject): void {
  runOrder(world, object);
  if (object.status.gone) return;
  const design = designOf(world, object);
  const { arms, parts } = object;
  if (parts) advanceParts(design.model, parts);
  if (object.status.heldStill) return;
  rechargeShields(object.defences, object.helm.power, design.stats);
  advanceCloak(world, object, design.stats);
  if (arms && !object.crew.gunsDisabled) {
    workGuns(world, object, arms.guns, design);
    workTurrets(world, object, arms, design);
  }
  manoeuvre(object, design.stats);
  if (isDue(world, object, MOVES_BETWEEN_SQUARING)) orthonormalize(object.body.orientation);
}

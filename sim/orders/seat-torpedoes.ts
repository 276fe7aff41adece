// What a player does with torpedoes: launching their own, and picking out the enemy's.

import { setCloak } from '../combat/cloak.ts';
import { armedRack } from '../combat/seat-weapons.ts';
import { setTarget } from '../combat/targeting.ts';
import { wasPressed } from '../controls.ts';
import { cheapest } from '../math/cheapest.ts';
import { distance } from '../math/vector.ts';
import type { Seat } from '../world/seat.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { areEnemies, canBeAimedAt } from '../world/space-object.ts';
import { playOnAll } from '../world/tracks.ts';
import type { World } from '../world/world.ts';
import { findObject, isLarge } from '../world/world.ts';
import { startLaunch, waitingTorpedoes } from './launch.ts';
import { launchTorpedo, torpedoesAgainst } from './torpedo.ts';

/** Answers this tick's controls. Returns whether LAUNCH MISSILE was spent on a torpedo. */
export function workSeatTorpedoes(world: World, seat: Seat, ship: SpaceObject): boolean {
  if (wasPressed(seat.controls, 'target-torpedo')) {
    const inbound = torpedoesAgainst(world, seat.side).filter(canBeAimedAt);
    const nearest = cheapest(inbound, ({ body }) => distance(body.position, ship.body.position));
    if (nearest) setTarget(world, seat, nearest);
  }
  if (!wasPressed(seat.controls, 'launch-missile') || !areTorpedoesArmed(world, seat, ship)) return false;
  const target = findObject(world, seat.target);
  const [waiting] = waitingTorpedoes(world, ship);
  if (waiting) {
    setCloak(world, ship, false);
    playOnAll(world, ship, 'deploy', {});
    startLaunch(waiting);
  } else launchTorpedo(world, ship, target && areEnemies(target, ship) ? target : null, seat.component);
  return true;
}

/** Its own, or those that a mission has put aboard, which the mission's script aims. */
export function torpedoesAboard(world: World, ship: SpaceObject): number {
  return ship.arms?.torpedoes.left || waitingTorpedoes(world, ship).length;
}

/** A bomber's torpedoes go first against an enemy warship, and against anything once its missiles are gone. */
export function areTorpedoesArmed(world: World, seat: Seat, ship: SpaceObject): boolean {
  if (torpedoesAboard(world, ship) === 0) return false;
  const target = findObject(world, seat.target);
  return (
    armedRack(seat, ship) === null || (target !== null && isLarge(world, target) && areEnemies(target, ship))
  );
}

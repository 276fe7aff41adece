// Keeps a fight going at a constant size and density, in a ball that starts just ahead of the players.

import { lookAlong, mat3 } from '../math/matrix.ts';
import type { Vec3 } from '../math/vector.ts';
import { add, addScaled, distance, fromTriple, normalize, vec3 } from '../math/vector.ts';
import { PILOT_GRADES } from '../world/skills.ts';
import { hasRoom, spawnObject } from '../world/spawn.ts';
import { Side } from '../world/types.ts';
import type { World } from '../world/world.ts';
import { giveOrder } from './flight-orders.ts';
import type { Mission } from './mission.ts';
import type { MeleeState } from './mission-state.ts';
import { inBall } from './placing.ts';
import { ANYONE } from './schema/names.ts';
import type { MeleePlan, SpacePlan } from './schema/space.ts';

/** Each ship has the room of a ball this wide in radius, however many there are. */
const ROOM_PER_SHIP = 18_000;
/** Nobody appears nearer a player than this, if the arena has room elsewhere. */
const PERSONAL_SPACE = 25_000;
const PLACE_TRIES = 8;
const WINGMEN = ['Bandit', 'Diceman', 'Viper'];

export function startMelee({ world, setup, state }: Mission, { player }: SpacePlan, plan: MeleePlan): void {
  const ships = setup.ships ?? plan.ships;
  const radius = ROOM_PER_SHIP * cubeRoot(ships);
  const ahead = normalize(vec3(), fromTriple(player.facing));
  state.melee = { radius, centre: addScaled(ahead, fromTriple(player.at), ahead, radius), losses: [] };
  // Even numbers are friends, and the first of those are the players.
  for (let ship = 1; ship < ships; ship++) {
    const friend = ship / 2 - world.seats.length;
    if (ship % 2 === 1) launch(world, plan, state.melee, Side.hostile);
    else if (friend >= 0) launch(world, plan, state.melee, Side.friendly, WINGMEN.at(friend));
  }
}

export function replaceLosses(world: World, plan: MeleePlan, melee: MeleeState): void {
  while (melee.losses.length > 0 && hasRoom(world)) launch(world, plan, melee, melee.losses.pop() as Side);
}

function launch(world: World, plan: MeleePlan, melee: MeleeState, side: Side, callsign?: string): void {
  const { random } = world;
  const ship = spawnObject(world, {
    type: random.pick(side === Side.hostile ? plan.hostile : plan.friendly),
    side,
    position: placeIn(world, melee),
    orientation: lookAlong(mat3(), inBall(random, 1)),
    pilot: random.pick(PILOT_GRADES),
    wingman: callsign !== undefined,
    callsign,
  });
  ship.crew.inMelee = true;
  giveOrder(world, [ship], ship.crew.wingman ? undefined : { attack: ANYONE });
}

function placeIn({ random, seats }: World, { centre, radius }: MeleeState): Vec3 {
  const place = vec3();
  for (let tries = 0; tries < PLACE_TRIES; tries++) {
    add(place, centre, inBall(random, radius));
    if (seats.every((seat) => distance(place, seat.lastPosition) > PERSONAL_SPACE)) break;
  }
  return place;
}

/** By square roots alone, which give the same answer on every machine: 1/3 is 1/4 + 1/16 + 1/64 and so on. */
function cubeRoot(value: number): number {
  let product = 1;
  let root = value;
  while (root > 1) {
    root = Math.sqrt(Math.sqrt(root));
    product *= root;
  }
  return product;
}

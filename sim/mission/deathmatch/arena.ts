// Where a deathmatch's ships come in, and what keeps them from running away.

import { doom } from '../../combat/damage.ts';
import { fitLoadout } from '../../combat/loadout.ts';
import { setArmourShare } from '../../combat/part-damage.ts';
import { cheapest } from '../../math/cheapest.ts';
import { lookAlong, mat3 } from '../../math/matrix.ts';
import { TICKS_PER_SECOND } from '../../math/time.ts';
import type { Vec3 } from '../../math/vector.ts';
import { add, distance, fromTriple, subtract, vec3 } from '../../math/vector.ts';
import { PLAYER_CONTROL } from '../../orders/player-control.ts';
import { newOrder, pushOrder } from '../../orders/stack.ts';
import { notePilot } from '../../world/pilots.ts';
import type { SpaceObject } from '../../world/space-object.ts';
import { areEnemies, isActive } from '../../world/space-object.ts';
import { putInSlot, spawnObject } from '../../world/spawn.ts';
import type { Allegiance } from '../../world/types.ts';
import { RIVAL_SIDES } from '../../world/types.ts';
import { objectsOf } from '../../world/world.ts';
import type { MissionSeat } from '../mission-state.ts';
import { inBall } from '../placing.ts';
import { PLAYER_FLIGHT } from '../schema/names.ts';
import type { SpacePlan } from '../schema/space.ts';
import { shipOfSeat } from '../setup.ts';
import type { Match } from './scoring.ts';
import { teamOf } from './scoring.ts';

export const FORFEIT_TICKS = 15 * TICKS_PER_SECOND;
/** Ships come in within this share of the arena's radius, and one that strayed is pointed back until there. */
const INNER_SHARE = 0.7;
const PLACE_TRIES = 24;
/** The best place is this far from the nearest enemy: out of gun range, and a few seconds from the fight. */
const SAFE_GAP = 65_000;
/** What a unit nearer a team-mate is worth, beside a unit nearer that. */
const TEAM_PULL = 0.2;
/** A place this near anything's edge is the last to be chosen. */
const LEAST_CLEARANCE = 6000;
const CROWDED_COST = 1e9;
const WAY_BACK = 'Arena';

/** Gives a seat a new ship, clear of its enemies and facing the middle. It keeps the id of the last. */
export function bringInContestant(match: Match, space: SpacePlan, seat: MissionSeat): void {
  const { world, setup } = match.mission;
  const side = RIVAL_SIDES[teamOf(match.plan, seat.number)];
  const centre = fromTriple(space.player.at);
  const position = safestPlace(match, centre, side);
  const options = {
    type: shipOfSeat(setup, seat.number),
    side,
    position,
    orientation: lookAlong(mat3(), subtract(vec3(), centre, position)),
    seat: seat.number,
    flight: PLAYER_FLIGHT,
  };
  const ship = seat.ship === null ? spawnObject(world, options) : putInSlot(world, seat.ship, options);
  ship.body.teleportedAt = world.tick;
  notePilot(world, ship.id, { state: 'flying', ship: 'whole' });
  fitLoadout(world, seat, ship, setup.loadouts?.[seat.number] ?? {}, space.missiles);
  setArmourShare(world, ship, space.player.armour);
  pushOrder(world, ship, newOrder(PLAYER_CONTROL));
}

/** A ship that stays outside is doomed, or whoever led could run until the time was up. */
export function keepInArena(match: Match, space: SpacePlan, seat: MissionSeat, ship: SpaceObject): void {
  const contestant = match.state.contestants[seat.number];
  const { at } = space.player;
  const share = distance(ship.body.position, fromTriple(at)) / match.plan.radius;
  contestant.outsideTicks = share > 1 ? contestant.outsideTicks + 1 : 0;
  if (contestant.outsideTicks === 1) seat.waypoint = { label: WAY_BACK, at: [...at] };
  else if (share <= INNER_SHARE && seat.waypoint?.label === WAY_BACK) seat.waypoint = null;
  if (contestant.outsideTicks < FORFEIT_TICKS) return;
  ship.defences.lastAttacker = null;
  doom(match.mission.world, ship, 0);
}

function safestPlace({ mission: { world }, plan }: Match, centre: Vec3, side: Allegiance): Vec3 {
  const objects = objectsOf(world);
  const enemies = objects.filter((other) => isActive(other) && areEnemies(other, { side }));
  const friends = objects.filter((other) => isActive(other) && other.side === side);
  const places = Array.from({ length: PLACE_TRIES }, () =>
    add(vec3(), centre, inBall(world.random, INNER_SHARE * plan.radius)),
  );
  const costOf = (place: Vec3): number => {
    const gapTo = (others: readonly SpaceObject[]): number =>
      Math.min(2 * plan.radius, ...others.map(({ body }) => distance(body.position, place) - body.radius));
    const crowded = gapTo(objects) < LEAST_CLEARANCE ? CROWDED_COST : 0;
    return crowded + TEAM_PULL * gapTo(friends) + Math.abs(gapTo(enemies) - SAFE_GAP);
  };
  return cheapest(places, costOf) ?? centre;
}

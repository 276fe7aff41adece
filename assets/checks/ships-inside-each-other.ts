import { isSolid } from '../../sim/flight/collisions.ts';
import { MISS, nearestOnHull, segmentMeetsHull } from '../../sim/flight/hull-tests.ts';
import { createGame } from '../../sim/game.ts';
import { add, distance, scale, vec3 } from '../../sim/math/vector.ts';
import { PLAYER_FLIGHT } from '../../sim/mission/schema/names.ts';
import type { Fault } from '../../sim/mission/schema/walk.ts';
import { shipsOf } from '../../sim/world/flights.ts';
import type { SpaceObject } from '../../sim/world/space-object.ts';
import type { World } from '../../sim/world/world.ts';
import { isLarge } from '../../sim/world/world.ts';
import type { SortieCheck } from './types.ts';

const SIDES = [1, -1].flatMap((way) => [vec3(way, 0, 0), vec3(0, way, 0), vec3(0, 0, way)]);

/** Places the ships as the game does. Where a late flight will find room cannot be known beforehand. */
export const shipsInsideEachOther: SortieCheck = ({ sortie, data, weapons }) => {
  if (!sortie.space) return [];
  const { world } = createGame({ sortie, data, weapons, seed: 1, difficulty: 'medium' }).mission;
  const { player, flights } = sortie.space;
  // A flight that launches, jumps in or is scattered does not start where `at` says.
  const placed = Object.entries({ [PLAYER_FLIGHT]: player, ...flights })
    .filter(([, plan]) => !plan.launch && !plan.jumpIn && !('scatter' in plan))
    .flatMap(([flight]) => shipsOf(world, flight).map((ship) => ({ flight, ship })))
    .filter(({ ship }) => isSolid(world, ship))
    .sort((a, b) => b.ship.body.radius - a.ship.body.radius);

  const faults = new Map<string, Fault>();
  for (const [place, { flight, ship }] of placed.entries()) {
    if (faults.has(flight)) continue;
    const outer = placed.find(
      (other, otherPlace) =>
        otherPlace < place && other.flight !== flight && overlaps(world, ship, other.ship),
    );
    if (!outer) continue;
    const message = `${nameOf(flight)} starts inside ${nameOf(outer.flight)}`;
    faults.set(flight, {
      path: ['space', 'flights', flight === PLAYER_FLIGHT ? outer.flight : flight, 'at'],
      message,
    });
  }
  return [...faults.values()];
};

const nameOf = (flight: string): string => (flight === PLAYER_FLIGHT ? 'the player' : `"${flight}"`);

function overlaps(world: World, ship: SpaceObject, larger: SpaceObject): boolean {
  const { position, radius } = ship.body;
  if (distance(position, larger.body.position) >= radius + larger.body.radius) return false;
  if (!isLarge(world, larger)) return true;
  // A large ship is far from filling its sphere, so only its middle is tried.
  if (!isLarge(world, ship) && nearestOnHull(vec3(), world, larger, position, radius)) return true;
  return SIDES.every((side) => {
    const outward = scale(vec3(), side, 2 * larger.body.radius);
    const inward = scale(vec3(), outward, -1);
    return segmentMeetsHull(world, larger, add(vec3(), position, outward), inward) !== MISS;
  });
}

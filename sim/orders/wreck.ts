import { rotate } from '../math/matrix.ts';
import { add, scale, set, subtract, vec3 } from '../math/vector.ts';
import { toWorld } from '../world/body.ts';
import { loosePart } from '../world/parts.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { randomOf } from '../world/space-object.ts';
import { hasRoom, spawnObject } from '../world/spawn.ts';
import { recentre } from '../world/split.ts';
import { Side } from '../world/types.ts';
import type { World } from '../world/world.ts';
import { designFor, designOf, objectsOf, ownParts, partsOf } from '../world/world.ts';
import { retire } from './retire.ts';

/** In a fight that never ends, the oldest wreck makes way for the newest. */
const MAX_WRECKS = 64;
/** How the bow leaves the stern, in the ship's radii a move. The stern takes the opposite. */
const PARTING = vec3(0.00008, 0.00005, 0.0004);
/** Radians a move, either way about each axis. */
const FASTEST_TUMBLE = 0.0006;

/** Puts a ship's broken hull where the ship stands: its own damaged model, and its other half if that is a model apart. */
export function leaveWreck(world: World, ship: SpaceObject): void {
  const { layout, data } = designOf(world, ship);
  const bow = spawnHalf(world, ship, ship.type, 1);
  if (!bow) return;
  bow.parts = partsOf(world, ship).map((part, index) => loosePart(part, layout.wreckParts.includes(index)));
  recentre(world, bow);
  const stern = data.otherHalfType === undefined ? null : spawnHalf(world, ship, data.otherHalfType, -1);
  if (stern) {
    // The original's models may hold it as a damaged part, which starts hidden.
    ownParts(world, stern)[0].present = true;
    recentre(world, stern);
    bow.body.passesThrough = stern.id;
  }

  const wrecks = objectsOf(world).filter(({ status }) => status.wreck);
  for (const old of wrecks.sort((a, b) => b.id - a.id).slice(MAX_WRECKS)) retire(world, old);
}

function spawnHalf(world: World, ship: SpaceObject, type: number, way: 1 | -1): SpaceObject | null {
  if (!hasRoom(world)) return null;
  const { orientation, centre, velocity, radius } = ship.body;
  // The two models share an origin, but each stands at its own centre of mass.
  const position = toWorld(vec3(), ship.body, subtract(vec3(), designFor(world, type).centre, centre));
  const half = spawnObject(world, { type, position, orientation, side: Side.neutral });
  Object.assign(half.status, { wreck: true, exploding: true, targetable: false, destroyedReported: true });
  half.arms = null;
  const { body } = half;
  const random = randomOf(half);
  body.unpowered = true;
  add(body.velocity, velocity, rotate(body.velocity, orientation, scale(vec3(), PARTING, way * radius)));
  set(
    body.turnRate,
    random.spread(FASTEST_TUMBLE),
    random.spread(FASTEST_TUMBLE),
    random.spread(FASTEST_TUMBLE),
  );
  return half;
}

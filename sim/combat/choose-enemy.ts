import type { Vec3 } from '../math/vector.ts';
import { distance } from '../math/vector.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { areEnemies, canBeAimedAt } from '../world/space-object.ts';
import type { Allegiance } from '../world/types.ts';
import { ShipClass } from '../world/types.ts';
import type { World } from '../world/world.ts';
import { designOf } from '../world/world.ts';

/** In a crowd, a pilot weighs those this near, and only failing them a sample of the rest. */
const NEIGHBOURHOOD = 24_000;
const SAMPLE_SIZE = 128;
/** A pilot would rather fight a fighter, unless something bigger is this many times nearer. */
const BIG_SHIP_HANDICAP = 4;
/** Each pilot already on a target makes it seem this much farther off, so that a wing spreads out. */
const CROWDING_DISTANCE = 15_000;

/** A ship or a missile. */
interface Chooser {
  side: Allegiance;
}

const choice = { target: null as SpaceObject | null, cost: 0 };

/** The enemy most worth attacking within `range` of a point. Its cost does not grow with the size of the fight. */
export function chooseEnemy(world: World, chooser: Chooser, from: Vec3, range: number): SpaceObject | null {
  const { grid } = world;
  const { objects } = world.state;
  choice.target = null;
  if (objects.length > SAMPLE_SIZE) {
    const count = grid.search(from, Math.min(range, NEIGHBOURHOOD));
    for (let index = 0; index < count; index++)
      weighEnemy(world, chooser, objects[grid.found[index]], from, range);
    if (choice.target !== null) return choice.target;
  }
  const stride = Math.ceil(objects.length / SAMPLE_SIZE);
  const first = stride > 1 ? world.random.below(stride) : 0;
  for (let slot = first; slot < objects.length; slot += stride)
    weighEnemy(world, chooser, objects[slot], from, range);
  return choice.target;
}

/** The one of some ships most worth attacking, whatever their side. */
export function chooseAmong(
  world: World,
  ship: SpaceObject,
  candidates: readonly SpaceObject[],
): SpaceObject | null {
  choice.target = null;
  for (const other of candidates) {
    if (other !== ship && canBeAimedAt(other))
      weigh(world, other, distance(other.body.position, ship.body.position));
  }
  return choice.target;
}

function weighEnemy(
  world: World,
  chooser: Chooser,
  other: SpaceObject | null,
  from: Vec3,
  range: number,
): void {
  if (other === null || !areEnemies(chooser, other) || !canBeAimedAt(other)) return;
  const gap = distance(other.body.position, from) - other.body.radius;
  if (gap <= range) weigh(world, other, Math.max(0, gap));
}

function weigh(world: World, other: SpaceObject, gap: number): void {
  const handicap = designOf(world, other).data.class === ShipClass.fighter ? 1 : BIG_SHIP_HANDICAP;
  const cost = (gap + CROWDING_DISTANCE * (1 + other.defences.attackers)) * handicap;
  if (choice.target !== null && cost >= choice.cost) return;
  choice.target = other;
  choice.cost = cost;
}

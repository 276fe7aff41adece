import { distance, type Vec3 } from '../math/vector.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { ShipClass } from '../world/types.ts';

/** In a crowd, a pilot weighs those this near, and only failing them a sample of the rest. */
const NEIGHBOURHOOD = 24_000;
const SAMPLE_SIZE = 128;
/** A pilot would rather fight a fighter, unless something bigger is this many times nearer. */
const BIG_SHIP_HANDICAP = 4;
/** Each pilot already on a target makes it seem this much farther off, so that a wing spreads out. */
const CROWDING_DISTANCE = 15_000;

const choice = { target: null as SpaceObject | null, cost: 0 };

/** The enemy most worth attacking within `range` of a point. Its cost does not grow with the size of the fight. */
export function chooseEnemy(ship: SpaceObject, from: Vec3, range: number): SpaceObject | null {
  const { slots, grid } = ship.world;
  choice.target = null;
  const crowded = slots.length > SAMPLE_SIZE;
  if (crowded) {
    const count = grid.search(from, Math.min(range, NEIGHBOURHOOD));
    for (let index = 0; index < count; index++) weighEnemy(ship, slots[grid.found[index]], from, range);
    if (choice.target !== null) return choice.target;
  }
  const stride = Math.floor(slots.length / SAMPLE_SIZE) + 1;
  for (let slot = crowded ? ship.random.below(stride) : 0; slot < slots.length; slot += stride) {
    weighEnemy(ship, slots[slot], from, range);
  }
  return choice.target;
}

/** The one of some ships most worth attacking, whatever their side. */
export function chooseAmong(ship: SpaceObject, candidates: readonly SpaceObject[]): SpaceObject | null {
  choice.target = null;
  for (const other of candidates) {
    if (other !== ship && other.canBeAimedAt) weigh(other, distance(other.position, ship.position));
  }
  return choice.target;
}

function weighEnemy(ship: SpaceObject, other: SpaceObject | null, from: Vec3, range: number): void {
  if (other === null || !ship.isEnemyOf(other) || !other.canBeAimedAt) return;
  const gap = distance(other.position, from) - other.radius;
  if (gap <= range) weigh(other, Math.max(0, gap));
}

function weigh(other: SpaceObject, gap: number): void {
  const handicap = other.data.class === ShipClass.fighter ? 1 : BIG_SHIP_HANDICAP;
  const cost = (gap + CROWDING_DISTANCE * (1 + other.attackers)) * handicap;
  if (choice.target !== null && cost >= choice.cost) return;
  choice.target = other;
  choice.cost = cost;
}

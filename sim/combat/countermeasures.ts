import { rotate } from '../math/matrix.ts';
import { add, addScaled, toTriple, vec3 } from '../math/vector.ts';
import { toWorld } from '../world/body.ts';
import type { Ordnance } from '../world/ordnance.ts';
import { skillsOf } from '../world/skills.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { randomOf } from '../world/space-object.ts';
import type { World } from '../world/world.ts';
import { isWatched } from '../world/world.ts';

const LIFE_TICKS = 1000;
const VELOCITY_SHARE = 0.25;
/** Down and back from the ship, per move. */
const TOSS = vec3(0, 20, -20);
/** Added to a missile's chance of being drawn away, in percent. */
const PLAYERS_BONUS = 30;
const ACES_BONUS = 50;
/** An ace is a pilot who waits no longer than this between countermeasures. */
const ACES_WAIT_TICKS = 50;

/** Drops one, which draws away one homing missile at most. Returns false if the ship has none left. */
export function dropCountermeasure(world: World, ship: SpaceObject): boolean {
  const { arms, body } = ship;
  if (!arms || arms.countermeasures <= 0) return false;
  arms.countermeasures--;
  const { ordnance } = world.state;
  const id = ++ordnance.decoysDropped;
  const position = toWorld(vec3(), body, vec3(0, 0, -body.radius));
  const velocity = rotate(vec3(), body.orientation, TOSS);
  addScaled(velocity, velocity, body.velocity, VELOCITY_SHARE);
  ordnance.decoys.push({ id, position, velocity, endsAt: world.tick + LIFE_TICKS });

  const bonus = bonusOf(world, ship);
  const lured = ordnance.missiles.find(
    ({ target, decoy, type }) =>
      target === ship.id &&
      decoy === null &&
      randomOf(ship).below(100) < world.data.missile(type).decoyPercent + bonus,
  );
  if (lured) lured.decoy = id;
  if (isWatched(world, position)) {
    world.emit({ event: 'countermeasure', object: ship.slot, position: toTriple(position) });
  }
  return true;
}

export function moveDecoys(ordnance: Ordnance, tick: number): void {
  ordnance.decoys = ordnance.decoys.filter(({ endsAt }) => tick < endsAt);
  for (const { position, velocity } of ordnance.decoys) add(position, position, velocity);
}

function bonusOf(world: World, { crew }: SpaceObject): number {
  if (crew.seat !== null) return PLAYERS_BONUS;
  return skillsOf(world.data, crew.pilot).countermeasureWait[0] <= ACES_WAIT_TICKS ? ACES_BONUS : 0;
}

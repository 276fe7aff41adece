import type { Impact } from '../flight/collisions.ts';
import { isFixed } from '../flight/collisions.ts';
import type { Vec3 } from '../math/vector.ts';
import { toTriple } from '../math/vector.ts';
import { memberFor } from '../world/flights.ts';
import { NO_PART } from '../world/layout.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { ShipClass } from '../world/types.ts';
import type { World } from '../world/world.ts';
import { designOf, isWatched } from '../world/world.ts';
import type { Blow } from './damage.ts';
import { strike } from './damage.ts';

/** A tenth of the impulse over the lighter mass. */
const DAMAGE_SHARE = 0.1;
const TORPEDO_DAMAGE = 5001;
const MINE_DAMAGE = 500;

/** Deals the damage of a collision. */
export function sufferImpact(world: World, { object, other, point, speed, yields, part }: Impact): void {
  if (detonate(world, object, other, point, part) || detonate(world, other, object, point) || speed === 0)
    return;
  if (isWatched(world, point)) {
    world.emit({
      event: 'collision',
      object: object.slot,
      other: other.slot,
      speed,
      position: toTriple(point),
    });
  }
  const blow = evenBlow(DAMAGE_SHARE * 2 * speed * Math.max(yields, 1 - yields));
  strike(world, object, point, blow, 'collision', other.id);
  if (!isFixed(world, other)) strike(world, other, point, blow, 'collision', object.id);
}

/** A torpedo goes off against whatever it meets, and a mine against a fighter. */
function detonate(
  world: World,
  weapon: SpaceObject,
  victim: SpaceObject,
  point: Vec3,
  part = NO_PART,
): boolean {
  const [kind, victimKind] = [weapon, victim].map((object) => designOf(world, object).data.class);
  const armed =
    kind === ShipClass.torpedo
      ? victimKind !== ShipClass.torpedo
      : kind === ShipClass.mine && victimKind === ShipClass.fighter;
  if (!armed) return false;
  const blow = evenBlow(kind === ShipClass.torpedo ? TORPEDO_DAMAGE : MINE_DAMAGE);
  if (kind === ShipClass.mine) strike(world, victim, point, blow, 'collision', weapon.id);
  else strikeWithTorpedo(world, weapon, victim, point, blow, part);
  world.incidents.push({ kind: 'detonated', object: weapon });
  return true;
}

/** The blow counts for the ship that launched it, which is the one that it passes through. */
function strikeWithTorpedo(
  world: World,
  torpedo: SpaceObject,
  victim: SpaceObject,
  point: Vec3,
  blow: Blow,
  part: number,
): void {
  const member = memberFor(world, victim);
  if (member) member.torpedoHits++;
  world.emit({ event: 'torpedo-hit', object: victim.slot, torpedo: torpedo.slot, position: toTriple(point) });
  strike(world, victim, point, blow, 'torpedo', torpedo.body.passesThrough ?? torpedo.id, part);
  torpedo.defences.lastAttacker = null;
  world.incidents.push({ kind: 'torpedoed', object: victim, point });
}

function evenBlow(damage: number): Blow {
  return { shieldDamage: damage, hullDamage: damage };
}

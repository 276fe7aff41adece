import { unrotate } from '../math/matrix.ts';
import { subtract, toTriple, type Vec3, vec3 } from '../math/vector.ts';
import { explode } from '../orders/explode.ts';
import type { Difficulty } from '../types.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { MOVES_PER_SECOND, Quadrant, Side } from '../world/types.ts';

const ON_THE_PLAYER: Record<Difficulty, number> = { easy: 0.375, medium: 0.5, hard: 0.75 };
const SHOT_ON_A_HOSTILE: Record<Difficulty, number> = { easy: 1.5, medium: 1, hard: 0.75 };
const RECENT_TICKS = 500;
/** The share of armour below which each level of smoke begins. */
const SMOKE_BELOW = [0.7, 0.45, 0.2];

export type BlowKind = 'shot' | 'missile' | 'collision';

/** A gun's or a missile's stats serve as this. */
export interface Blow {
  shieldDamage: number;
  hullDamage: number;
}

const local = vec3();

/** Strikes an object at a point in the world: its shield on that side first, and then its armour. */
export function strike(
  object: SpaceObject,
  point: Vec3,
  blow: Blow,
  kind: BlowKind,
  by: SpaceObject | null,
): void {
  if (object.exploding || object.gone) return;
  const { world, shields } = object;
  const quadrant = quadrantAt(object, point);
  const factor = difficultyFactor(object, kind);
  const shield = object.large ? 0 : shields[quadrant];
  let throughShield = blow.hullDamage;
  if (shield > 0) {
    const taken = blow.shieldDamage * factor;
    shields[quadrant] = Math.max(0, shield - taken);
    // As in the original, what gets through is reckoned from the blow before difficulty scales it.
    throughShield *= taken > shield ? Math.max(0, 1 - shield / blow.shieldDamage) : 0;
  }
  const damage = (throughShield > 0 ? blow.hullDamage : blow.shieldDamage) * factor;

  if (!object.doomed && by) object.lastAttacker = by;
  if (kind !== 'collision') {
    object.recentDamage = (world.tick - object.lastHitAt > RECENT_TICKS ? 0 : object.recentDamage) + damage;
    object.lastHitAt = world.tick;
  }
  if (world.isWatched(point)) {
    const event = throughShield > 0 ? 'hull-hit' : 'shield-hit';
    world.emit({
      event,
      object: object.slot,
      by: by?.slot ?? null,
      quadrant,
      damage,
      position: toTriple(point),
    });
  }
  if (throughShield <= 0 || object.doomed) return;

  // The original scales armour damage by the difficulty twice over.
  const left = object.armour[quadrant] - throughShield * factor * factor;
  if (left < 0 && !canBeKilledBy(object, by)) return;
  object.armour[quadrant] = Math.max(0, left);
  assessCondition(object);
  if (left >= 0) return;
  if (world.rules.armourGone?.(object, throughShield)) object.doomed = !object.pod;
  else explode(object);
}

export function rechargeShields(object: SpaceObject): void {
  const { shields, fullShield } = object;
  const gain =
    (object.stride * fullShield * object.power.shields * object.condition.shields) /
    (object.stats.shieldRechargeSeconds * MOVES_PER_SECOND);
  for (let quadrant = 0; quadrant < shields.length; quadrant++) {
    if (shields[quadrant] < fullShield) shields[quadrant] = Math.min(fullShield, shields[quadrant] + gain);
  }
}

/** The weakest quadrant's armour, from 0 to 1. A pod, which has none to lose, counts as whole. */
export function healthOf({ armour, fullArmour }: SpaceObject): number {
  return fullArmour > 0 ? Math.min(armour[0], armour[1], armour[2], armour[3]) / fullArmour : 1;
}

/** From 0, none, to 3. */
export function smokeLevel(object: SpaceObject): number {
  const health = healthOf(object);
  let level = 0;
  while (level < SMOKE_BELOW.length && health < SMOKE_BELOW[level]) level++;
  return level;
}

function quadrantAt(object: SpaceObject, point: Vec3): Quadrant {
  unrotate(local, object.orientation, subtract(local, point, object.position));
  if (Math.abs(local.z) >= Math.abs(local.x)) return local.z >= 0 ? Quadrant.fore : Quadrant.aft;
  return local.x >= 0 ? Quadrant.right : Quadrant.left;
}

function difficultyFactor(object: SpaceObject, kind: BlowKind): number {
  const { difficulty } = object.world;
  if (object.isPlayer) return ON_THE_PLAYER[difficulty];
  return kind === 'shot' && object.side === Side.hostile ? SHOT_ON_A_HOSTILE[difficulty] : 1;
}

function canBeKilledBy({ invulnerability }: SpaceObject, by: SpaceObject | null): boolean {
  return invulnerability === 'none' || (invulnerability === 'player-can-hit' && by?.isPlayer === true);
}

/** Damage to the nose and wings slows the guns, damage to the tail the engines, and any the shields. */
function assessCondition({ armour, fullArmour, condition }: SpaceObject): void {
  if (fullArmour === 0) return;
  const sides = (armour[Quadrant.left] + armour[Quadrant.right]) / fullArmour;
  const fore = armour[Quadrant.fore] / fullArmour;
  const aft = armour[Quadrant.aft] / fullArmour;
  condition.shields = (sides + fore + aft) / 4;
  condition.guns = fore / 2 + sides / 4;
  condition.engines = 0.25 + 0.75 * aft;
}

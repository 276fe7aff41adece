import type { Vec3 } from '../math/vector.ts';
import { toTriple, vec3 } from '../math/vector.ts';
import type { Body } from '../world/body.ts';
import { toBody } from '../world/body.ts';
import type { Defences } from '../world/defences.ts';
import { healthOf } from '../world/defences.ts';
import type { Systems } from '../world/helm.ts';
import type { ObjectId } from '../world/ids.ts';
import { slotOf } from '../world/ids.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { Difficulty, ShipStats } from '../world/types.ts';
import { MOVES_PER_SECOND, Quadrant, Side } from '../world/types.ts';
import type { World } from '../world/world.ts';
import { isLarge, isWatched, seatOf } from '../world/world.ts';

const ON_A_PLAYER: Record<Difficulty, number> = { easy: 0.375, medium: 0.5, hard: 0.75 };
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
  world: World,
  object: SpaceObject,
  point: Vec3,
  blow: Blow,
  kind: BlowKind,
  by: ObjectId | null,
): void {
  const { status, defences } = object;
  if (status.exploding || status.gone) return;
  const quadrant = quadrantAt(object.body, point);
  const factor = difficultyFactor(world.difficulty, object, kind);
  const shield = isLarge(world, object) ? 0 : defences.shields[quadrant];
  let throughShield = blow.hullDamage;
  if (shield > 0) {
    const taken = blow.shieldDamage * factor;
    defences.shields[quadrant] = Math.max(0, shield - taken);
    // As in the original, what gets through is reckoned from the blow before difficulty scales it.
    throughShield *= taken > shield ? Math.max(0, 1 - shield / blow.shieldDamage) : 0;
  }
  const damage = (throughShield > 0 ? blow.hullDamage : blow.shieldDamage) * factor;

  if (!status.doomed && by !== null) defences.lastAttacker = by;
  if (kind !== 'collision') rememberHit(defences, world.tick, damage);
  if (isWatched(world, point)) {
    world.emit({
      event: throughShield > 0 ? 'hull-hit' : 'shield-hit',
      object: object.slot,
      by: by === null ? null : slotOf(by),
      quadrant,
      damage,
      position: toTriple(point),
    });
  }
  if (throughShield <= 0 || status.doomed) return;

  // The original scales armour damage by the difficulty twice over.
  const left = defences.armour[quadrant] - throughShield * factor * factor;
  if (left < 0 && !canBeKilledBy(world, defences, by)) return;
  defences.armour[quadrant] = Math.max(0, left);
  assessCondition(defences);
  if (left < 0) doom(world, object, throughShield);
}

/** Records that an object's armour is gone. Whether its pilot ejects is for the layers above. */
export function doom(world: World, object: SpaceObject, blow: number): void {
  object.status.doomed = true;
  world.incidents.push({ kind: 'armour-gone', object, blow });
}

export function rechargeShields(defences: Defences, power: Systems, stats: ShipStats): void {
  const { shields, fullShield } = defences;
  for (let quadrant = 0; quadrant < shields.length; quadrant++) {
    if (shields[quadrant] >= fullShield) continue;
    const gain =
      (fullShield * power.shields * defences.condition.shields) /
      (stats.shieldRechargeSeconds * MOVES_PER_SECOND);
    shields[quadrant] = Math.min(fullShield, shields[quadrant] + gain);
  }
}

/** From 0, none, to 3. */
export function smokeLevel(defences: Defences): number {
  const health = healthOf(defences);
  let level = 0;
  while (level < SMOKE_BELOW.length && health < SMOKE_BELOW[level]) level++;
  return level;
}

export function canBeKilledBy(world: World, { invulnerability }: Defences, by: ObjectId | null): boolean {
  return invulnerability === 'none' || (invulnerability === 'player-can-hit' && seatOf(world, by) !== null);
}

function rememberHit(defences: Defences, tick: number, damage: number): void {
  defences.recentDamage = (tick - defences.lastHitAt > RECENT_TICKS ? 0 : defences.recentDamage) + damage;
  defences.lastHitAt = tick;
}

function quadrantAt(body: Body, point: Vec3): Quadrant {
  toBody(local, body, point);
  if (Math.abs(local.z) >= Math.abs(local.x)) return local.z >= 0 ? Quadrant.fore : Quadrant.aft;
  return local.x >= 0 ? Quadrant.right : Quadrant.left;
}

function difficultyFactor(difficulty: Difficulty, object: SpaceObject, kind: BlowKind): number {
  if (object.crew.seat !== null) return ON_A_PLAYER[difficulty];
  return kind === 'shot' && object.side === Side.hostile ? SHOT_ON_A_HOSTILE[difficulty] : 1;
}

/** Damage to the nose and wings slows the guns, damage to the tail the engines, and any the shields. */
function assessCondition({ armour, fullArmour, condition }: Defences): void {
  if (fullArmour === 0) return;
  const sides = (armour[Quadrant.left] + armour[Quadrant.right]) / fullArmour;
  const fore = armour[Quadrant.fore] / fullArmour;
  const aft = armour[Quadrant.aft] / fullArmour;
  condition.shields = (sides + fore + aft) / 4;
  condition.guns = fore / 2 + sides / 4;
  condition.engines = 0.25 + 0.75 * aft;
}

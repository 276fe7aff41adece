import type { Vec3 } from '../math/vector.ts';
import { roundedTriple, vec3 } from '../math/vector.ts';
import { announce } from '../world/announcements.ts';
import type { Body } from '../world/body.ts';
import { toBody } from '../world/body.ts';
import { componentsOf, isComponentLost } from '../world/components.ts';
import type { Defences } from '../world/defences.ts';
import { healthOf } from '../world/defences.ts';
import type { Systems } from '../world/helm.ts';
import type { ObjectId } from '../world/ids.ts';
import { slotOf } from '../world/ids.ts';
import { assemblyOf, kindOfPart, NO_PART } from '../world/layout.ts';
import type { ModelData } from '../world/model-types.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { isActive, isPlayedPod } from '../world/space-object.ts';
import type { Structure } from '../world/structure.ts';
import type { Difficulty, ShipStats } from '../world/types.ts';
import { isRival, MOVES_PER_SECOND, Quadrant, Side } from '../world/types.ts';
import type { World } from '../world/world.ts';
import { designOf, isLarge, isWatched, partsOf, seatOf } from '../world/world.ts';
import { noteFriendlyFire } from './friendly-fire.ts';
import type { BlowKind } from './part-damage.ts';
import { assessHull, loseAssembly, setArmourShare, wearOf } from './part-damage.ts';
import { hitPod } from './pod-damage.ts';

const ON_A_PLAYER: Record<Difficulty, number> = { easy: 0.375, medium: 0.5, hard: 0.75 };
const SHOT_ON_A_HOSTILE: Record<Difficulty, number> = { easy: 1.5, medium: 1, hard: 0.75 };
/** A large ship's stats give no more armour than this where its parts are meant to hold it. */
const MOST_TOKEN_ARMOUR = 100;
/** A torpedo that strikes a part with no more armour than this goes on into the hull. */
const MOST_PIERCED_ARMOUR = 999;
const RECENT_TICKS = 500;
/** The share of armour below which each level of smoke begins. */
const SMOKE_BELOW = [0.7, 0.45, 0.2];

/** A gun's or a missile's stats serve as this. */
export interface Blow {
  shieldDamage: number;
  hullDamage: number;
  /** It steered itself, so a friend in its way is not held against whoever launched it. */
  guided?: boolean;
}

const local = vec3();

/**
 * Strikes an object at a point in the world: its shield on that side first, and then its armour. A large
 * ship takes it on `part`, or else on its hull.
 */
export function strike(
  world: World,
  object: SpaceObject,
  point: Vec3,
  blow: Blow,
  kind: BlowKind,
  by: ObjectId | null,
  part = NO_PART,
): void {
  const { status, defences } = object;
  if (status.exploding || status.gone || status.sheltered || status.heldStill || status.disabled) return;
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
  if (!blow.guided) noteFriendlyFire(world, object, by, kind, damage);
  if (kind !== 'collision') rememberHit(defences, world.tick, damage);
  announce(world, 'ShotAt', object, by);
  if (isWatched(world, point)) {
    world.emit({
      event: throughShield > 0 ? 'hull-hit' : 'shield-hit',
      object: object.slot,
      by: by === null ? null : slotOf(by),
      quadrant,
      damage,
      position: roundedTriple(point),
    });
  }
  if (throughShield <= 0 || status.doomed) return;
  if (isPlayedPod(object)) {
    if (hitPod(world, object, kind, by)) doom(world, object, throughShield);
    return;
  }

  const { structure } = object;
  if (structure) {
    const pierced = kind === 'torpedo' && isPierced(world, object, part);
    if (pierced) strikePart(world, object, structure, part, damage, kind, by);
    if (strikePart(world, object, structure, pierced ? NO_PART : part, damage, kind, by)) return;
  }

  // The original scales armour damage by the difficulty twice over.
  const left = defences.armour[quadrant] - throughShield * factor * factor;
  if (left < 0 && !canBeKilledBy(world, defences, by)) return;
  defences.armour[quadrant] = Math.max(0, left);
  assessCondition(defences);
  if (left < 0) doom(world, object, throughShield);
}

/** Destroys a component, whatever its armour. If it is the hull, that dooms the ship. */
export function destroyComponent(
  world: World,
  ship: SpaceObject,
  component: number,
  leavesStump = true,
): void {
  if (isComponentLost(ship, component) || ship.status.doomed || !isActive(ship)) return;
  destroyPart(world, ship, componentsOf(world, ship)[component].part, leavesStump);
}

function destroyPart(world: World, ship: SpaceObject, part: number, leavesStump: boolean): void {
  if (includesHull(designOf(world, ship).model, part)) {
    setArmourShare(world, ship, 0);
    doom(world, ship, 0);
  } else loseAssembly(world, ship, part, leavesStump);
}

function isPierced(world: World, ship: SpaceObject, part: number): boolean {
  const { layout, model } = designOf(world, ship);
  if (part === NO_PART) return false;
  const armoured = layout.armouredBy[part];
  if (armoured === NO_PART) return true;
  return !includesHull(model, part) && model.parts[armoured].armour <= MOST_PIERCED_ARMOUR;
}

function includesHull(model: ModelData, part: number): boolean {
  const assembly = assemblyOf(model, part).map((index) => model.parts[index]);
  return assembly.some((each) => !each.damagedModel && kindOfPart(each) === 'hull');
}

/** Returns false where the blow is for the quadrants, as on a model whose hull has its armour in its stats. */
function strikePart(
  world: World,
  ship: SpaceObject,
  structure: Structure,
  part: number,
  damage: number,
  kind: BlowKind,
  by: ObjectId | null,
): boolean {
  const { layout, model } = designOf(world, ship);
  const struck = part === NO_PART ? (layout.hullParts[0] ?? NO_PART) : part;
  const hit = layout.componentHit[struck] ?? null;
  if (hit !== null && kind !== 'collision') {
    structure.components[hit].lastHitAt = world.tick;
    announce(world, 'ShotAt', ship, by, hit);
  }
  const armoured = layout.armouredBy[struck] ?? NO_PART;
  if (armoured === NO_PART)
    return layout.hullParts.length > 0 || ship.defences.fullArmour <= MOST_TOKEN_ARMOUR;
  if (!partsOf(world, ship)[armoured].present) return true;

  const left = structure.armour[armoured] - wearOf(model.parts[armoured], structure, damage, kind);
  if (left >= 0) {
    structure.armour[armoured] = left;
    assessHull(world, ship, structure);
    return true;
  }
  const own = structure.components[layout.components.findIndex((component) => component.part === armoured)];
  if (canBeKilledBy(world, ship.defences, by) && (!own || canBeKilledBy(world, own, by))) {
    destroyPart(world, ship, armoured, true);
  }
  return true;
}

/** Records that an object's armour is gone. Whether its pilot ejects is for the layers above. */
export function doom(world: World, object: SpaceObject, blow: number): void {
  object.status.doomed = true;
  world.incidents.push({ kind: 'armour-gone', object, blow });
}

/** Gives a ship back all its shields and armour. Lost components stay lost. */
export function mend(world: World, ship: SpaceObject): void {
  const { defences } = ship;
  defences.shields.fill(defences.fullShield);
  setArmourShare(world, ship, 1);
  assessCondition(defences);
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

export function canBeKilledBy(
  world: World,
  { invulnerability }: Pick<Defences, 'invulnerability'>,
  by: ObjectId | null,
): boolean {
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
  // A player's ship is otherwise meant to last a whole sortie, which would make a deathmatch a stalemate.
  if (isRival(object.side)) return 1;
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

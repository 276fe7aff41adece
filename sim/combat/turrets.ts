// An aimed turret picks its own target, turns to lead it, and fires in bursts.

import { distance, length, normalize, subtract, vec3 } from '../math/vector.ts';
import type { AimedTurretDesign, Gun, Salvo } from '../world/armament.ts';
import { FIRE_TRACK_SPEED, isCapitalGun } from '../world/armament.ts';
import type { Arms, Turret } from '../world/arms.ts';
import { partPoint } from '../world/body.ts';
import { aimPointOf, isComponentLost } from '../world/components.ts';
import type { Design } from '../world/design.ts';
import { NO_PART } from '../world/layout.ts';
import { TrackMode } from '../world/model-types.ts';
import { playTrack, swivelPart } from '../world/parts.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { areEnemies, canBeAimedAt, isActive, isCloaked, randomOf } from '../world/space-object.ts';
import { baseType, GunType } from '../world/types.ts';
import type { World } from '../world/world.ts';
import { designOf, findObject, isLarge, ownParts, partsOf } from '../world/world.ts';
import { leadPoint, rangeOf } from './aiming.ts';
import { chooseComponent } from './choose-component.ts';
import { workMissileTurret } from './missile-turrets.ts';
import { fireShot } from './shots.ts';
import { sweep } from './sweep.ts';
import type { Angles } from './turret-aim.ts';
import { areTurretsSeen, findAngles, isHullInTheWay, pivotOf, turnToward } from './turret-aim.ts';

/** Only a capital gun fires as far as its shots fly. Beyond these, a small target has too long to move. */
const REACH = { warship: 40_000, tailGun: 20_000 };
const LOOK_AGAIN_TICKS = [100, 200] as const;
/** A departure: radians either way, so that a fighter that keeps turning is seldom hit. */
const SCATTER = 0.04;
const FLAK_SCATTER = 0.06;
/** A target seems this many times farther off: a warship, and the ship that it has been ordered to attack. */
const HANDICAP = { warship: 4, ordered: 0.25 };
/** Each target also seems up to this many times farther by chance, so that a ship's turrets share the work. */
const WHIM = 2;

const pivot = vec3();
const lead = vec3();
const direction = vec3();
const muzzle = vec3();
const wanted: Angles = { yaw: 0, pitch: 0 };

/** Runs once a move. */
export function workTurrets(
  world: World,
  ship: SpaceObject,
  arms: Arms,
  { turrets, missileTurrets }: Design,
): void {
  if (
    turrets.length + missileTurrets.length === 0 ||
    !isActive(ship) ||
    ship.status.hidden ||
    isCloaked(ship)
  )
    return;
  const seen = areTurretsSeen(world, ship);
  for (let index = 0; index < turrets.length; index++)
    workTurret(world, ship, arms.turrets[index], turrets[index], seen);
  for (let index = 0; index < missileTurrets.length; index++) {
    workMissileTurret(world, ship, arms.missileTurrets[index], missileTurrets[index], seen);
  }
}

/** Sets the aimed turrets of one component, or all of a ship's, on a target. Each keeps it while it can reach it. */
export function orderTurrets(
  world: World,
  ship: SpaceObject,
  component: number | null,
  target: Pick<Turret, 'target' | 'component'>,
): void {
  const { turrets, layout } = designOf(world, ship);
  for (const [index, turret] of ship.arms?.turrets.entries() ?? []) {
    const chosen =
      component === null || turrets[index].slots.some((part) => layout.componentHit[part] === component);
    if (chosen) Object.assign(turret, target, { ordered: true });
  }
}

/** Out of everyone's sight it keeps only its angles, and moves its parts just to fire. That keeps a fleet's snapshots small. */
function workTurret(
  world: World,
  ship: SpaceObject,
  turret: Turret,
  design: AimedTurretDesign,
  seen: boolean,
): void {
  const { tick } = world;
  const { salvos } = design;
  if (!partsOf(world, ship)[design.slots[0]].present) return;
  if (!track(world, ship, turret, design, seen)) {
    turret.salvosFired = salvos.length;
    return;
  }
  if (turret.salvosFired === salvos.length && tick >= turret.burstAt + design.burstTicks) {
    pose(world, ship, turret, design);
    if (!isLineClear(world, ship, turret, design)) {
      turret.target = null;
      return;
    }
    turret.burstAt = tick;
    turret.salvosFired = 0;
    if (seen) recoil(world, ship, design);
  }
  while (
    turret.salvosFired < salvos.length &&
    tick >= turret.burstAt + salvos[turret.salvosFired].afterTicks
  ) {
    fire(world, ship, design, salvos[turret.salvosFired++]);
  }
}

/** Turns toward its target, and returns whether it points at the lead. */
function track(
  world: World,
  ship: SpaceObject,
  turret: Turret,
  design: AimedTurretDesign,
  seen: boolean,
): boolean {
  turret.ordered &&= turret.target !== null;
  const looking = !turret.ordered && world.tick >= turret.looksAt;
  if (turret.target === null && !looking) return false;
  pivotOf(pivot, world, ship, design.cradle);
  if (looking) chooseTarget(world, ship, turret, design);
  const target = findObject(world, turret.target);
  if (!target || !canBeAimedAt(target) || !canReach(world, ship, design, target, turret.component)) {
    turret.target = null;
    return false;
  }
  turret.yaw = turnToward(turret.yaw, wanted.yaw);
  turret.pitch = turnToward(turret.pitch, wanted.pitch);
  if (seen) pose(world, ship, turret, design);
  return turret.yaw === wanted.yaw && turret.pitch === wanted.pitch;
}

/** The nearest enemy that it can reach. The original takes the first in the list, and keeps it. */
function chooseTarget(world: World, ship: SpaceObject, turret: Turret, design: AimedTurretDesign): void {
  const { grid } = world;
  const random = randomOf(ship);
  const capital = isCapitalGun(design.type);
  const attacksWarships = isLarge(world, ship) && designOf(world, ship).data.turretsAttackWarships;
  turret.looksAt = world.tick + Math.floor(random.between(...LOOK_AGAIN_TICKS));
  let chosen: SpaceObject | null = null;
  let least = Number.POSITIVE_INFINITY;
  const count = grid.search(pivot, reachOf(world, ship, design));
  for (let index = 0; index < count; index++) {
    const other = world.state.objects[grid.found[index]];
    if (other === null || !areEnemies(ship, other) || !canBeAimedAt(other)) continue;
    const large = isLarge(world, other);
    const ordered = other.id === ship.arms?.orderedTarget;
    if (large ? !(capital || attacksWarships || ordered) : capital) continue;
    const handicap = (large ? HANDICAP.warship : 1) * (ordered ? HANDICAP.ordered : 1);
    const cost = distance(pivot, other.body.position) * handicap * random.between(1, WHIM);
    if (cost >= least || !canReach(world, ship, design, other, null)) continue;
    chosen = other;
    least = cost;
  }
  // Choosing a component tests lines of sight, which is costly, so one that still stands is kept.
  const kept =
    chosen?.id === turret.target && turret.component !== null && !isComponentLost(chosen, turret.component);
  if (!kept)
    turret.component = chosen && isLarge(world, chosen) ? chooseComponent(world, pivot, chosen) : null;
  turret.target = chosen?.id ?? null;
}

function reachOf(world: World, ship: SpaceObject, { type, stats }: AimedTurretDesign): number {
  if (isCapitalGun(type)) return rangeOf(stats);
  return Math.min(rangeOf(stats), isLarge(world, ship) ? REACH.warship : REACH.tailGun);
}

/** It leaves the place to shoot at in `lead`, and the angles for that in `wanted`. */
function canReach(
  world: World,
  ship: SpaceObject,
  design: AimedTurretDesign,
  target: SpaceObject,
  component: number | null,
): boolean {
  const { position, velocity, radius } = aimPointOf(world, target, component);
  subtract(direction, leadPoint(lead, pivot, design.stats.speed, position, velocity), pivot);
  return (
    length(direction) - radius <= reachOf(world, ship, design) &&
    findAngles(wanted, world, ship, design, direction, isLarge(world, target))
  );
}

function pose(
  world: World,
  ship: SpaceObject,
  { yaw, pitch }: Turret,
  { slots, cradle, reversed }: AimedTurretDesign,
): void {
  const { model } = designOf(world, ship);
  const parts = ownParts(world, ship);
  const tilt = reversed ? -pitch : pitch;
  swivelPart(model, parts, slots[0], yaw, cradle === slots[0] ? tilt : 0);
  if (cradle !== slots[0]) swivelPart(model, parts, cradle, 0, tilt);
  if (slots[2] !== NO_PART) swivelPart(model, parts, slots[2], 0, tilt);
}

function recoil(world: World, ship: SpaceObject, { slots }: AimedTurretDesign): void {
  const { model } = designOf(world, ship);
  for (const part of slots) {
    if (part === NO_PART) continue;
    playTrack(model, ownParts(world, ship), part, 'fire', {
      from: 0,
      speed: FIRE_TRACK_SPEED,
      mode: TrackMode.once,
    });
  }
}

/** Improvement: it holds its fire for its own hull, which the coarse firing arc can miss, and for a friend in the way. */
function isLineClear(
  world: World,
  ship: SpaceObject,
  { target }: Turret,
  { salvos: [{ part, muzzles }] }: AimedTurretDesign,
): boolean {
  partPoint(muzzle, ship.body, partsOf(world, ship)[part], muzzles[0]);
  const inLine = sweep(world, muzzle, subtract(direction, lead, muzzle), ship.id);
  if (inLine?.side === ship.side && inLine.id !== target) return false;
  return !isHullInTheWay(world, ship, muzzle, normalize(direction, direction));
}

function fire(world: World, ship: SpaceObject, gun: Gun, { part, muzzles }: Salvo): void {
  const barrels = partsOf(world, ship)[part];
  if (!barrels.present) return;
  const random = randomOf(ship);
  const scatter = isCapitalGun(gun.type)
    ? 0
    : baseType(gun.type) === GunType.turretFlak
      ? FLAK_SCATTER
      : SCATTER;
  for (const place of muzzles) {
    normalize(direction, subtract(direction, lead, partPoint(muzzle, ship.body, barrels, place)));
    direction.x += random.spread(scatter);
    direction.y += random.spread(scatter);
    direction.z += random.spread(scatter);
    fireShot(world, ship, gun, muzzle, normalize(direction, direction));
  }
}

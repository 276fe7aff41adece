// A missile turret turns flat toward a small enemy, now and then launches a Screamer, and stops to reload.

import { lookAlong, mat3 } from '../math/matrix.ts';
import { atan2 } from '../math/trig.ts';
import { addScaled, copy, length, normalize, subtract, vec3 } from '../math/vector.ts';
import type { MissileTurretDesign } from '../world/armament.ts';
import type { MissileTurret } from '../world/arms.ts';
import { TrackMode } from '../world/model-types.ts';
import { playTrack, swivelPart } from '../world/parts.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { canBeAimedAt, randomOf } from '../world/space-object.ts';
import { MissileType } from '../world/types.ts';
import type { World } from '../world/world.ts';
import { designOf, findObject, isLarge, ownParts, partsOf } from '../world/world.ts';
import { chooseEnemy } from './choose-enemy.ts';
import { launchMissileFrom } from './missiles.ts';
import { isHullInTheWay, pivotOf, toCarrier, toOwnAxes, turnToward } from './turret-aim.ts';

const LOAD = 6;
/** How long each stage of a reload lasts, and which follows it. */
const RELOAD = {
  empty: { ticks: 100, next: 'opening' },
  opening: { ticks: 800, next: 'closing' },
  closing: { ticks: 300, next: 'loaded' },
} as const;
const RELOAD_TRACK_SPEED = 4;
/** The share of the Screamer's lock range within which it holds a target. */
const RANGE_SHARE = 0.5;
/** The sine of the steepest angle off its deck, and the cosine of the widest off its launcher. */
const CONE = 0.7;
const LOOK_AGAIN_TICKS = 100;
const LAUNCH_PERCENT = 20;
const LAUNCH_WAIT_TICKS = { usual: 2000, hurried: 1000 };
/** The launcher's own box, which does not block its missiles. */
const HOUSING = 800;

const pivot = vec3();
const direction = vec3();
const local = vec3();
const clearOfHousing = vec3();

export function workMissileTurret(
  world: World,
  ship: SpaceObject,
  turret: MissileTurret,
  design: MissileTurretDesign,
  seen: boolean,
): void {
  const { tick } = world;
  if (!partsOf(world, ship)[design.base].present) return;
  if (turret.stage !== 'loaded') {
    if (tick >= turret.waitsUntil) enterReloadStage(world, ship, turret, design, RELOAD[turret.stage].next);
    return;
  }
  pivotOf(pivot, world, ship, design.launcher);
  const range = RANGE_SHARE * world.data.missile(MissileType.screamer).lockRange;
  if (turret.target === null && tick >= turret.looksAt) {
    turret.looksAt = tick + LOOK_AGAIN_TICKS;
    turret.target = chooseEnemy(world, ship, pivot, range)?.id ?? null;
  }
  const target = findObject(world, turret.target);
  if (!target || !canTrack(world, ship, design, target, range)) {
    turret.target = null;
    return;
  }
  const bearing = atan2(local.x, local.z);
  turret.yaw = turnToward(turret.yaw, bearing);
  if (seen) swivelPart(designOf(world, ship).model, ownParts(world, ship), design.base, 0, turret.yaw);
  if (tick < turret.waitsUntil || turret.yaw !== bearing || ship.crew.missilesDisabled) return;
  if (isHullInTheWay(world, ship, addScaled(clearOfHousing, pivot, direction, HOUSING), direction)) {
    turret.target = null;
    return;
  }
  turret.waitsUntil = tick + LAUNCH_WAIT_TICKS[world.state.turretsHurried ? 'hurried' : 'usual'];
  if (randomOf(ship).below(100) >= LAUNCH_PERCENT) return;
  const start = { position: copy(vec3(), pivot), orientation: lookAlong(mat3(), direction) };
  launchMissileFrom(world, ship, MissileType.screamer, start, target);
  if (--turret.missiles === 0) enterReloadStage(world, ship, turret, design, 'empty');
}

/** It leaves the way to the target in `direction`, and the same in the base's axes in `local`. */
function canTrack(
  world: World,
  ship: SpaceObject,
  { base }: MissileTurretDesign,
  target: SpaceObject,
  range: number,
): boolean {
  if (!canBeAimedAt(target) || isLarge(world, target)) return false;
  if (length(subtract(direction, target.body.position, pivot)) > range) return false;
  toCarrier(local, world, ship, base, normalize(direction, direction));
  return Math.abs(toOwnAxes(local, designOf(world, ship).model.parts[base], local).y) <= CONE;
}

function enterReloadStage(
  world: World,
  ship: SpaceObject,
  turret: MissileTurret,
  { launcher }: MissileTurretDesign,
  stage: MissileTurret['stage'],
): void {
  turret.stage = stage;
  if (stage === 'loaded') turret.missiles = LOAD;
  else turret.waitsUntil = world.tick + RELOAD[stage].ticks;
  if (stage !== 'opening' && stage !== 'closing') return;
  const speed = stage === 'opening' ? RELOAD_TRACK_SPEED : -RELOAD_TRACK_SPEED;
  playTrack(designOf(world, ship).model, ownParts(world, ship), launcher, 'reload', {
    speed,
    mode: TrackMode.once,
  });
}

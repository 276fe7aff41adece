import { add, copy, distance, toTriple, vec3 } from '../math/vector.ts';
import { toWorld } from '../world/body.ts';
import { aimPointOf } from '../world/components.ts';
import type { Decoy, Missile } from '../world/ordnance.ts';
import type { Rack } from '../world/racks.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { canBeAimedAt, isActive } from '../world/space-object.ts';
import { baseType, MissileType } from '../world/types.ts';
import type { World } from '../world/world.ts';
import { designOf, findObject, isLarge, isWatched, seatOf } from '../world/world.ts';
import { chooseEnemy } from './choose-enemy.ts';
import { moveDecoys } from './countermeasures.ts';
import { strike } from './damage.ts';
import { guideMissile } from './guidance.ts';
import { spreadShockwaves, startShockwave } from './shockwave.ts';
import { struckAt, struckPart, sweep } from './sweep.ts';
import { warnSeat } from './warnings.ts';

/** A Havoc or an Imp bursts this near to its target. */
const PROXIMITY = 10_000;
const DECOY_CAUGHT_WITHIN = 1000;

/** With no target it flies straight, unless it is a Solomon, which finds its own. */
export function launchMissile(
  world: World,
  ship: SpaceObject,
  rack: Rack,
  target: SpaceObject | null,
  component: number | null = null,
): void {
  if (ship.crew.missilesDisabled) return;
  rack.count--;
  const start = {
    position: toWorld(vec3(), ship.body, designOf(world, ship).hardpoints[rack.hardpoint].position),
    orientation: ship.body.orientation.slice(),
  };
  launchMissileFrom(world, ship, rack.missileType, start, target, component);
}

/** The missile keeps the position and orientation, which are in the world, for its own. */
export function launchMissileFrom(
  world: World,
  ship: SpaceObject,
  type: number,
  { position, orientation }: Pick<Missile, 'position' | 'orientation'>,
  target: SpaceObject | null,
  component: number | null = null,
): void {
  const { ordnance } = world.state;
  const id = ++ordnance.missilesLaunched;
  ordnance.missiles.push({
    id,
    type,
    owner: ship.id,
    side: ship.side,
    launchedAt: world.tick,
    position,
    velocity: copy(vec3(), ship.body.velocity),
    orientation,
    turnRate: vec3(),
    target: target?.id ?? null,
    component,
    decoy: null,
  });
  const hunted = target && seatOf(world, target.id);
  if (hunted) warnSeat(world, hunted, 'missile-incoming');
  if (!isWatched(world, position)) return;
  world.emit({
    event: 'missile-launched',
    object: ship.slot,
    missile: id,
    type: baseType(type),
    position: toTriple(position),
  });
}

/** Moves the missiles, the countermeasures that lure them and the shockwaves that they leave. */
export function moveMissiles(world: World): void {
  const { ordnance } = world.state;
  moveDecoys(ordnance, world.tick);
  let kept = 0;
  for (const missile of ordnance.missiles) {
    if (fly(world, missile)) ordnance.missiles[kept++] = missile;
    else burst(world, missile);
  }
  ordnance.missiles.length = kept;
  spreadShockwaves(world);
}

/** Returns whether the missile flies on. */
function fly(world: World, missile: Missile): boolean {
  const { position, velocity } = missile;
  const stats = world.data.missile(missile.type);
  const ageTicks = world.tick - missile.launchedAt;
  if (ageTicks > stats.flightTicks) return false;
  let target = heldTarget(world, missile);
  if (!target && baseType(missile.type) === MissileType.solomon) {
    target = chooseEnemy(world, missile, position, stats.lockRange);
    missile.target = target?.id ?? null;
    missile.component = null;
  }
  if (!target && missile.target !== null) return false;

  const decoy = followedDecoy(world, missile);
  if (decoy && distance(position, decoy.position) < DECOY_CAUGHT_WITHIN) {
    decoy.endsAt = world.tick;
    return false;
  }
  if (target && !decoy) {
    target.defences.homedOnAt = world.tick;
    if (makesShockwave(missile) && distance(position, target.body.position) < PROXIMITY) return false;
  }

  guideMissile(
    missile,
    stats,
    ageTicks,
    decoy,
    target ? aimPointOf(world, target, missile.component) : undefined,
  );
  const struck = sweep(world, position, velocity, missile.owner);
  if (!struck) {
    add(position, position, velocity);
    return true;
  }
  copy(position, struckAt);
  const hullDamage = isLarge(world, struck) ? stats.componentDamage : stats.hullDamage;
  const blow = {
    shieldDamage: stats.shieldDamage,
    hullDamage,
    guided: baseType(missile.type) !== MissileType.screamer,
  };
  if (!makesShockwave(missile))
    strike(world, struck, position, blow, 'missile', missile.owner, struckPart.index);
  return false;
}

/** Its target, unless it has lost that. A Vagabond alone sees through a cloak. */
function heldTarget(world: World, missile: Missile): SpaceObject | null {
  const target = findObject(world, missile.target);
  const holds = baseType(missile.type) === MissileType.vagabond ? isActive : canBeAimedAt;
  return target && holds(target) ? target : null;
}

function followedDecoy(world: World, missile: Missile): Decoy | undefined {
  if (missile.decoy === null) return undefined;
  const decoy = world.state.ordnance.decoys.find(({ id }) => id === missile.decoy);
  if (!decoy) missile.decoy = null;
  return decoy;
}

function burst(world: World, missile: Missile): void {
  const { id, type, position, velocity } = missile;
  if (makesShockwave(missile)) startShockwave(world, missile);
  if (!isWatched(world, position)) return;
  world.emit({
    event: 'missile-exploded',
    missile: id,
    type: baseType(type),
    position: toTriple(position),
    velocity: toTriple(velocity),
  });
}

function makesShockwave({ type }: Missile): boolean {
  return baseType(type) === MissileType.havoc || baseType(type) === MissileType.imp;
}

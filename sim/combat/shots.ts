import type { Vec3 } from '../math/vector.ts';
import { add, put, roundedTriple, scale, set, toTriple, vec3 } from '../math/vector.ts';
import type { Gun } from '../world/armament.ts';
import { isCapitalGun } from '../world/armament.ts';
import { slotOf } from '../world/ids.ts';
import type { Shots } from '../world/ordnance.ts';
import type { ShotColumns } from '../world/snapshot.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { randomOf } from '../world/space-object.ts';
import type { Allegiance } from '../world/types.ts';
import { baseType, GunType, Side, sideSeenBy } from '../world/types.ts';
import type { World } from '../world/world.ts';
import { isWatched, seatOf } from '../world/world.ts';
import { strike } from './damage.ts';
import { lagOf } from './lag.ts';
import { struckAt, struckPart, sweep } from './sweep.ts';

// The columns of a shot's row. Its velocity is per move.
const POSITION = 0;
const VELOCITY = 3;
const ENDS_AT = 6;
const OWNER = 7;
const GUN_TYPE = 8;
const SIDE = 9;
const ROW = 10;
const FIRST_ROWS = 64;
/** A flak gun fires this many shots in a hundred as Turret Lasers. */
const FLAK_LASER_PERCENT = 40;
/** The share of its life after which a flak shell bursts. */
const FLAK_FUSE = [0.2, 1] as const;
/** An event gives a shot's direction to four decimal places. */
const DIRECTION_STEPS = 10_000;

const position = vec3();
const velocity = vec3();

export function fireShot(world: World, owner: SpaceObject, fitted: Gun, from: Vec3, direction: Vec3): void {
  const gun = baseType(fitted.type) === GunType.turretFlak ? loadFlak(world, owner, fitted) : fitted;
  const { shots } = world.state.ordnance;
  const row = shots.count * ROW;
  if (row === shots.rows.length) {
    const larger = new Float64Array(Math.max(FIRST_ROWS * ROW, 2 * row));
    larger.set(shots.rows);
    shots.rows = larger;
  }
  const { rows } = shots;
  put(rows, row + POSITION, from);
  put(rows, row + VELOCITY, scale(velocity, direction, gun.stats.speed));
  rows[row + ENDS_AT] = world.tick + gun.stats.lifeTicks;
  rows[row + OWNER] = owner.id;
  rows[row + GUN_TYPE] = gun.type;
  rows[row + SIDE] = owner.side;
  shots.count++;
  shots.fired++;
  if (!isCapitalGun(gun.type) && !isWatched(world, from)) return;
  world.emit({
    event: 'shot',
    object: owner.slot,
    gunType: baseType(gun.type),
    side: sideSeenBy(Side.friendly, owner.side),
    position: roundedTriple(from),
    direction: roundedTriple(direction, DIRECTION_STEPS),
  });
}

export function moveShots(world: World): void {
  const { shots } = world.state.ordnance;
  for (let row = 0; row < shots.count * ROW; ) {
    if (fly(world, shots.rows, row)) row += ROW;
    else {
      // The last shot takes its place.
      const last = --shots.count * ROW;
      shots.rows.copyWithin(row, last, last + ROW);
    }
  }
}

/** Copies out the shots whose positions pass a test, for a viewer on one side. */
export function shotsWhere(
  { rows, count }: Shots,
  viewer: Allegiance,
  wanted: (position: Vec3) => boolean,
): ShotColumns {
  const chosen: number[] = [];
  for (let row = 0; row < count * ROW; row += ROW) {
    read(rows, row);
    if (wanted(position)) chosen.push(row);
  }
  const { length } = chosen;
  const columns = {
    count: length,
    position: new Float64Array(3 * length),
    velocity: new Float32Array(3 * length),
    gunType: new Uint8Array(length),
    side: new Uint8Array(length),
    owner: new Uint16Array(length),
  };
  chosen.forEach((row, at) => {
    read(rows, row);
    put(columns.position, 3 * at, position);
    put(columns.velocity, 3 * at, velocity);
    columns.gunType[at] = baseType(rows[row + GUN_TYPE]);
    columns.side[at] = sideSeenBy(viewer, rows[row + SIDE] as Allegiance);
    columns.owner[at] = slotOf(rows[row + OWNER]);
  });
  return columns;
}

/** Returns whether the shot flies on. */
function fly(world: World, rows: Float64Array, row: number): boolean {
  read(rows, row);
  const owner = rows[row + OWNER];
  const type = rows[row + GUN_TYPE];
  if (world.tick >= rows[row + ENDS_AT]) {
    if (baseType(type) === GunType.turretFlak && isWatched(world, position))
      world.emit({ event: 'flak-burst', position: toTriple(position) });
    return false;
  }
  const lag = world.state.pastPlaces ? lagOf(seatOf(world, owner)) : 0;
  const struck = sweep(world, position, velocity, owner, lag);
  if (!struck) {
    put(rows, row + POSITION, add(position, position, velocity));
    return true;
  }
  if (isCapitalGun(type))
    world.emit({ event: 'capital-hit', object: struck.slot, position: toTriple(struckAt) });
  strike(world, struck, struckAt, world.data.gun(type), 'shot', owner, struckPart.index);
  return false;
}

function loadFlak(world: World, owner: SpaceObject, { type, stats }: Gun): Gun {
  const random = randomOf(owner);
  if (random.below(100) < FLAK_LASER_PERCENT)
    return { type: GunType.turretLasers, stats: world.data.gun(GunType.turretLasers) };
  return { type, stats: { ...stats, lifeTicks: Math.ceil(stats.lifeTicks * random.between(...FLAK_FUSE)) } };
}

function read(rows: Float64Array, row: number): void {
  set(position, rows[row + POSITION], rows[row + POSITION + 1], rows[row + POSITION + 2]);
  set(velocity, rows[row + VELOCITY], rows[row + VELOCITY + 1], rows[row + VELOCITY + 2]);
}

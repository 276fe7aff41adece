/** The four stat tables: records of 352 bytes, a name and then numbers, with no header. */
import { DataError } from '../../sim/data-error.ts';
import { clamp } from '../../sim/math/scalar.ts';
import { TICKS_PER_SECOND } from '../../sim/math/time.ts';
import type { GunStats, MissileStats, PilotStats, ShipStats } from '../../sim/world/types.ts';
import { requireSize, viewOf } from './bytes.ts';
import { RecordReader, writeRecords } from './record.ts';

export type Named<Stats> = Stats & { name: string };

const RECORD_BYTES = 0x160;
const NAME_BYTES = 0x40;
const SHIP_TYPES = 256;
const GUN_TYPES = 15;
/** The original never reads the file's last five. */
const MISSILE_TYPES = 11;
const PILOTS = 194;
const DEFAULT_SHIELD_RECHARGE_SECONDS = 10;
/** About 23 hours. The original overflows on a fire rate of 0. */
const LONGEST_TICKS = 2 ** 23;

/** Reads up to `most` records, and refuses a file of fewer than `least`. */
function readTable<Stats>(
  bytes: Uint8Array,
  place: string,
  [least, most]: [number, number],
  read: (record: RecordReader) => Stats,
): Named<Stats>[] {
  requireSize(place, bytes.length, least * RECORD_BYTES, `${least} records`);
  if (bytes.length % RECORD_BYTES !== 0 && bytes.length < most * RECORD_BYTES) {
    throw new DataError(place, `its ${bytes.length} bytes are not whole records of ${RECORD_BYTES}`);
  }
  const view = viewOf(bytes);
  return Array.from({ length: Math.min(most, bytes.length / RECORD_BYTES) }, (_, index) => {
    const record = new RecordReader(
      view,
      index * RECORD_BYTES,
      RECORD_BYTES,
      () => `${place}: record ${index}`,
    );
    return { name: record.text(0, NAME_BYTES), ...read(record) };
  });
}

/** Writes `values` after each name, and empty records up to `least`. */
function writeTable<Stats>(
  table: readonly (Named<Stats> | undefined)[],
  least: number,
  kind: 'floats' | 'ints',
  values: (stats: Stats) => number[],
): Uint8Array {
  const records = Array.from({ length: Math.max(least, table.length) }, (_, index) => table[index]);
  return writeRecords(records, RECORD_BYTES, (record, stats) => {
    record.text(0, NAME_BYTES - 1, stats.name);
    record[kind](NAME_BYTES, ...values(stats));
  });
}

/** An inertia is the share of its speed that a ship keeps. Outside 0 to 1 it would grow without end. */
function share(inertia: number): number {
  return clamp(inertia, 0, 1);
}

function wholeTicks(ticks: number): number {
  return clamp(Math.trunc(ticks), 0, LONGEST_TICKS);
}

/** Half a tick over, so that rounding to 32 bits and truncating gives the same ticks back. */
function safeSeconds(ticks: number): number {
  return (ticks + 0.5) / TICKS_PER_SECOND;
}

/** By ship type. */
export function readShipStats(bytes: Uint8Array, place: string): Named<ShipStats>[] {
  return readTable(bytes, place, [SHIP_TYPES, SHIP_TYPES], (record) => ({
    maxSpeed: record.limitedFloat(0x40, 'the top speed', 'units a move'),
    inertia: share(record.float(0x44, 'the inertia')),
    yawRate: record.float(0x48, 'the yaw rate'),
    yawInertia: share(record.float(0x4c, 'the yaw inertia')),
    pitchRate: record.float(0x50, 'the pitch rate'),
    pitchInertia: share(record.float(0x54, 'the pitch inertia')),
    rollRate: record.float(0x58, 'the roll rate'),
    rollInertia: share(record.float(0x5c, 'the roll inertia')),
    shieldPower: Math.trunc(record.float(0x60, 'the shield power')),
    armourClass: Math.trunc(record.float(0x64, 'the armour class')),
    afterburnerSeconds: Math.trunc(record.float(0x68, 'the afterburner fuel')),
    shieldRechargeSeconds: record.float(0x6c, 'the shield recharge') || DEFAULT_SHIELD_RECHARGE_SECONDS,
    gunEnergy: record.float(0x70, 'the gun energy'),
    gunRechargeSeconds: record.float(0x74, 'the gun recharge'),
    rounds: Math.trunc(record.float(0x78, 'the number of rounds')),
  }));
}

export function writeShipStats(ships: readonly (Named<ShipStats> | undefined)[]): Uint8Array {
  return writeTable<ShipStats>(ships, SHIP_TYPES, 'floats', (ship) => [
    ...[ship.maxSpeed, ship.inertia, ship.yawRate, ship.yawInertia],
    ...[ship.pitchRate, ship.pitchInertia, ship.rollRate, ship.rollInertia],
    ...[ship.shieldPower, ship.armourClass, ship.afterburnerSeconds, ship.shieldRechargeSeconds],
    ...[ship.gunEnergy, ship.gunRechargeSeconds, ship.rounds],
  ]);
}

/** The first record is gun type 1. */
export function readGunStats(bytes: Uint8Array, place: string): GunStats[] {
  return readTable(bytes, place, [1, GUN_TYPES], (record) => ({
    lifeTicks: wholeTicks(record.float(0x40, 'the range')),
    speed: record.limitedFloat(0x44, 'the speed', 'units a move'),
    shieldDamage: record.float(0x48, 'the shield damage'),
    hullDamage: record.float(0x4c, 'the hull damage'),
    intervalTicks: wholeTicks(TICKS_PER_SECOND / record.float(0x50, 'the fire rate')),
    shotEnergy: Math.trunc(record.float(0x54, 'the shot energy')),
  }));
}

export function writeGunStats(guns: readonly (GunStats | undefined)[]): Uint8Array {
  return writeTable<GunStats>(guns, 1, 'floats', (gun) => [
    ...[gun.lifeTicks, gun.speed, gun.shieldDamage, gun.hullDamage],
    ...[1 / safeSeconds(gun.intervalTicks), gun.shotEnergy],
  ]);
}

/** By missile type. */
export function readMissileStats(bytes: Uint8Array, place: string): MissileStats[] {
  return readTable(bytes, place, [1, MISSILE_TYPES], (record) => ({
    speed: record.limitedFloat(0x40, 'the speed', 'units a move'),
    turnRate: record.float(0x44, 'the turn rate'),
    flightTicks: wholeTicks(record.float(0x48, 'the flight time') * TICKS_PER_SECOND),
    shieldDamage: record.float(0x4c, 'the shield damage'),
    hullDamage: record.float(0x50, 'the hull damage'),
    lockTicks: wholeTicks(record.float(0x54, 'the lock time')),
    decoyPercent: Math.trunc(record.float(0x58, 'the decoy chance')),
    lockRange: record.float(0x5c, 'the lock range'),
    componentDamage: record.float(0x60, 'the component damage'),
  }));
}

export function writeMissileStats(missiles: readonly (MissileStats | undefined)[]): Uint8Array {
  return writeTable<MissileStats>(missiles, MISSILE_TYPES, 'floats', (missile) => [
    ...[
      missile.speed,
      missile.turnRate,
      safeSeconds(missile.flightTicks),
      missile.shieldDamage,
      missile.hullDamage,
    ],
    ...[missile.lockTicks, missile.decoyPercent, missile.lockRange, missile.componentDamage],
  ]);
}

/** A selector other than 0, 1 or 2 keeps the default, which is all but the same as 1. */
function selector(value: number): number {
  return value >= 0 && value <= 2 ? value : 1;
}

/** By pilot number. */
export function readPilotStats(bytes: Uint8Array, place: string): Named<PilotStats>[] {
  return readTable(bytes, place, [1, PILOTS], (record) => ({
    triggerTier: selector(record.i32(0x40)),
    aimTier: selector(record.i32(0x44)),
    steeringTier: selector(record.i32(0x48)),
    // The original copies only the low half of this word.
    skill: selector(record.i16(0x4c)),
  }));
}

export function writePilotStats(pilots: readonly (Named<PilotStats> | undefined)[]): Uint8Array {
  return writeTable<PilotStats>(pilots, 1, 'ints', (pilot) => [
    pilot.triggerTier,
    pilot.aimTier,
    pilot.steeringTier,
    pilot.skill,
  ]);
}

// What a ship, gun, missile or pilot file may say. `docs/ship-files.md` describes each field.
// A stat is written in everyday units, and its schema turns it into the simulation's.

import { z } from 'zod';
import { TICKS_PER_SECOND } from '../../sim/math/time.ts';
import { list } from '../../sim/mission/schema/values.ts';
import { MAX_RACKS } from '../../sim/world/loadout-types.ts';
import { MOVES_PER_SECOND } from '../../sim/world/types.ts';
import { UNITS_PER_METRE } from '../formats/shp-types.ts';
import { FACINGS } from '../models/frame.ts';

const FASTEST_METRES_PER_SECOND = 25_000;
const FASTEST_RADIANS_PER_SECOND = 25;
const FARTHEST_METRES = 100_000;
const LONGEST_SECONDS = 3600;
const LARGEST_AMOUNT = 1_000_000;
const SHORTEST_SHIP_METRES = 1;
const LONGEST_SHIP_METRES = 5000;
const LONGEST_PATH = 200;
const LONGEST_TITLE = 40;
const MOST_GUN_GROUPS = 20;
const TIERS = ['rookie', 'regular', 'ace'] as const;

type Stat = z.ZodType<number>;

/** The stat tables hold 32 bits, so a file that repeats a table's number flies the same. */
const real = (least: number, most: number, scale = 1): Stat =>
  z
    .number()
    .min(least)
    .max(most)
    .transform((value) => Math.fround(value * scale));
const whole = (most: number): Stat => z.int().min(0).max(most);
const ticks = (leastTicks: number): Stat =>
  z
    .number()
    .min(leastTicks / TICKS_PER_SECOND)
    .max(LONGEST_SECONDS)
    .transform((seconds) => Math.round(seconds * TICKS_PER_SECOND));

/** The rules divide by a speed and by a turning rate, so neither may be nothing. */
const SLOWEST = 0.01;
const speed = real(SLOWEST, FASTEST_METRES_PER_SECOND, UNITS_PER_METRE / MOVES_PER_SECOND);
const turnRate = real(SLOWEST, FASTEST_RADIANS_PER_SECOND, 1 / MOVES_PER_SECOND);
const inertia = real(0, 0.999);
const amount = real(0, LARGEST_AMOUNT);
const recharge = real(SLOWEST, LONGEST_SECONDS);
const tier = z.enum(TIERS).transform((grade) => TIERS.indexOf(grade));

/** Another ship, gun, missile or pilot: its name, or the original's number for it. */
const reference = z.union(
  [z.string().toLowerCase(), z.int().min(0).transform(String)],
  'expected a name, or a number of the original game',
);
const references = (most: number): z.ZodType<string[]> =>
  list(reference).refine((names) => names.length <= most, `the most is ${most}`);
const title = z.string().trim().min(1).max(LONGEST_TITLE);

export const shipFields = z
  .strictObject({
    like: reference,
    name: title,
    side: z.enum(['friendly', 'hostile', 'neutral']),
    model: z
      .string()
      .max(LONGEST_PATH)
      .regex(/\.(glb|gltf|shp)$/i, 'expected the name of a .glb, .gltf or .shp file'),
    lengthMetres: real(SHORTEST_SHIP_METRES, LONGEST_SHIP_METRES, UNITS_PER_METRE),
    facing: z.enum(FACINGS),
    cockpit: reference,
    guns: references(MOST_GUN_GROUPS),
    turretGuns: reference,
    missiles: references(MAX_RACKS),
    speedMetresPerSecond: speed,
    inertia,
    pitchRadiansPerSecond: turnRate,
    pitchInertia: inertia,
    yawRadiansPerSecond: turnRate,
    yawInertia: inertia,
    rollRadiansPerSecond: turnRate,
    rollInertia: inertia,
    afterburnerSeconds: whole(LONGEST_SECONDS),
    shieldPower: whole(LARGEST_AMOUNT),
    shieldRechargeSeconds: recharge,
    armourClass: z.int().min(1).max(LARGEST_AMOUNT),
    gunEnergy: amount,
    gunRechargeSeconds: recharge,
    rounds: whole(LARGEST_AMOUNT),
  })
  .partial();

export const gunFields = z
  .strictObject({
    like: reference,
    name: title,
    speedMetresPerSecond: speed,
    flightSeconds: ticks(1),
    reloadSeconds: ticks(1),
    shieldDamage: amount,
    hullDamage: amount,
    shotEnergy: whole(LARGEST_AMOUNT),
  })
  .partial();

export const missileFields = z
  .strictObject({
    like: reference,
    name: title,
    speedMetresPerSecond: speed,
    turnRadiansPerSecond: turnRate,
    flightSeconds: ticks(1),
    lockSeconds: ticks(0),
    lockRangeMetres: real(0, FARTHEST_METRES, UNITS_PER_METRE),
    decoyPercent: whole(100),
    shieldDamage: amount,
    hullDamage: amount,
    componentDamage: amount,
  })
  .partial();

export const pilotFields = z
  .strictObject({ like: reference, trigger: tier, aim: tier, steering: tier, skill: tier })
  .partial();

export interface FieldsByKind {
  ship: z.output<typeof shipFields>;
  gun: z.output<typeof gunFields>;
  missile: z.output<typeof missileFields>;
  pilot: z.output<typeof pilotFields>;
}
export type DefinitionKind = keyof FieldsByKind;

export const FIELDS: { [Kind in DefinitionKind]: z.ZodType<FieldsByKind[Kind]> } = {
  ship: shipFields,
  gun: gunFields,
  missile: missileFields,
  pilot: pilotFields,
};
export const FIELD_NAMES: Record<DefinitionKind, string[]> = {
  ship: Object.keys(shipFields.shape),
  gun: Object.keys(gunFields.shape),
  missile: Object.keys(missileFields.shape),
  pilot: Object.keys(pilotFields.shape),
};
export const DEFINITION_KINDS = Object.keys(FIELDS) as DefinitionKind[];

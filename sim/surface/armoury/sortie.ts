import { z } from 'zod';
import { coordinateSchema, tileSchema } from '../tile-schema.ts';
import { FUEL_CAPACITY } from '../types.ts';

const MAX_CRATES = 256;
const MAX_CARRIED = 32;
const MAX_RELOADS = 99;
const MAX_RACK_TILES = 16;

/** An item's ID in the weapon scripts. */
export const itemId = z.string().min(1).max(200);
const rackSide = z.int().min(1).max(MAX_RACK_TILES);

const crateSchema = z.union(
  [
    z.strictObject({ at: tileSchema, item: itemId }),
    z.strictObject({ at: tileSchema, reloads: z.int().min(1).max(MAX_RELOADS) }),
    z.strictObject({ at: tileSchema, fuel: z.int().min(1).max(FUEL_CAPACITY) }),
  ],
  { error: 'a crate has `at`, and one of `item`, `reloads` and `fuel`' },
);

export const armourySchema = z.strictObject({
  /** The IDs of the items that the pod starts with. */
  carried: z.array(itemId).max(MAX_CARRIED).default([]),
  reloads: z.int().min(0).max(MAX_RELOADS).default(0),
  crates: z.array(crateSchema).max(MAX_CRATES).default([]),
  /** A rectangle to fill with a crate of every item that the scripts define, a mod's too. */
  rack: z
    .strictObject({ x: coordinateSchema, y: coordinateSchema, width: rackSide, height: rackSide })
    .optional(),
});

export type ArmouryPlan = z.output<typeof armourySchema>;
export type Crate = z.output<typeof crateSchema>;

import { z } from 'zod';
import { contains } from '../math/tiles/geometry.ts';
import { armourySchema } from './armoury/sortie.ts';
import { groundAltitude } from './landscape.ts';
import { searchSchema } from './teams/sortie.ts';
import { coordinateSchema, tileSchema } from './tile-schema.ts';
import { FUEL_CAPACITY, SEA_LEVEL, WHOLE_WORLD, WORLD_TILES, WRECK_OFFSET } from './types.ts';

const MAX_LIVES = 9;
const MAX_SCORE = 1_000_000;
const MAX_TUNNELS = 64;
const MAX_PLACED_OBJECTS = 4096;
const MAX_DROP_ZONES = 64;
const MAX_DROP_HEIGHT = 50;
const MAX_SITE_RADIUS = 16;

const side = z.int().min(1).max(WORLD_TILES);
const fuel = z.int().min(0).max(FUEL_CAPACITY);

/** How the pod arrives when the pilot ejects above the moon, and what it has left. */
const downedSchema = z.strictObject({
  /** It falls over open land near one of these, each as likely. */
  dropZones: z
    .array(tileSchema)
    .min(1)
    .max(MAX_DROP_ZONES)
    .default([[128, 128]]),
  dropHeight: z.number().min(2).max(MAX_DROP_HEIGHT).default(20),
  fuel: fuel.default(200),
  /** Lost each frame in flight from the cracked tank, once the chute is gone. */
  leak: fuel.default(1),
  /** On open land the pod's still makes `stillRate` fuel a second, until the tank holds `reserve`. */
  reserve: fuel.default(560),
  stillRate: z.number().min(0).max(FUEL_CAPACITY).default(11),
  /** The separation bends the gimbal, and a pod that cannot lean cannot go far on a tank. */
  maxTiltDegrees: z.number().min(5).max(45).default(18),
  beaconRange: z.int().min(1).max(WORLD_TILES).default(WORLD_TILES),
  /** After this long the air runs low, which lights the beacon for good. */
  quietSeconds: z.int().min(0).default(300),
});

const siteSchema = z.strictObject({
  at: tileSchema,
  radius: z.int().min(1).max(MAX_SITE_RADIUS).default(3),
});

const planSchema = z.strictObject({
  lives: z.int().min(1).max(MAX_LIVES).default(3),
  score: z.int().min(0).max(MAX_SCORE).default(500),
  fuel: fuel.default(3413),
  /** Landing on the pad with this score wins the sortie. */
  winningScore: z.int().min(1).max(MAX_SCORE).optional(),
  /** Where teams may search. The whole moon, unless given. */
  playable: z
    .strictObject({ x: coordinateSchema, y: coordinateSchema, width: side, height: side })
    .optional(),
  tunnels: z
    .array(z.strictObject({ from: tileSchema, to: tileSchema }))
    .max(MAX_TUNNELS)
    .default([]),
  /** Placed after the scattered ones. Type 0 clears the tile. */
  objects: z
    .array(
      z.strictObject({
        at: tileSchema,
        type: z
          .int()
          .min(0)
          .max(WRECK_OFFSET - 1),
      }),
    )
    .max(MAX_PLACED_OBJECTS)
    .default([]),
  /** Places that a sortie's triggers can name. No scattered object stands in one. */
  sites: z.record(z.string(), siteSchema).default({}),
  downed: downedSchema.prefault({}),
  search: searchSchema.optional(),
  armoury: armourySchema.optional(),
  /** Destroying the last enemy unit wins the sortie. */
  clearToWin: z.boolean().default(false),
});

/** Refuses what would be read without complaint and then do nothing. */
export const surfaceSchema = planSchema.superRefine((plan, context) => {
  const refuse = (message: string, ...path: (string | number)[]): void =>
    context.addIssue({ code: 'custom', message, path });
  plan.tunnels.forEach((tunnel, index) => {
    for (const mouth of ['from', 'to'] as const) {
      if (!contains(plan.playable ?? WHOLE_WORLD, ...tunnel[mouth]))
        refuse('this mouth is outside the playable area', 'tunnels', index, mouth);
      else if (groundAltitude(...tunnel[mouth]) === SEA_LEVEL)
        refuse('this mouth is in the sea', 'tunnels', index, mouth);
    }
  });
  for (const [name, { at }] of Object.entries(plan.sites))
    if (groundAltitude(...at) === SEA_LEVEL) refuse('this site is in the sea', 'sites', name, 'at');
  const teams = plan.search?.teams ?? [];
  if (!plan.armoury && teams.some(({ members }) => members.some(({ weapon }) => weapon)))
    refuse('a team has a weapon, so the surface needs `armoury: {}` at least', 'armoury');
  if (plan.clearToWin && !teams.some(({ house }) => plan.search?.houses[house] === 'enemy'))
    refuse('there is no enemy team to clear', 'clearToWin');
});

export type SurfacePlan = z.output<typeof planSchema>;
export type DownedPlan = SurfacePlan['downed'];

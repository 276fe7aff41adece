import { z } from 'zod';
import { COMPONENT_KINDS, MAX_OBJECTS, MissileType, ShipType } from '../../world/types.ts';

/** Half the world's room, because each ship that ejects becomes two objects. One slot is the cutaway's. */
export const MAX_SHIPS = MAX_OBJECTS / 2 - 1;
/** Half the way to the cutaway, which must stay out of everything's way. */
const FARTHEST = 5_000_000;
const LAST_SHIP_TYPE = 255;

/** A name where it is declared. `names.ts` has those that refer to one. */
export const name = z.string().regex(/^[a-z][a-z0-9_-]*$/, 'use lower-case letters, digits, - and _');
export const text = z.string().trim().min(1);
export const lengthValue = z.number().min(0).max(FARTHEST);
export const count = z.int().min(1);
export const seconds = z.number().min(0);
export const objectiveState = z.enum(['open', 'done', 'failed']);
export const shipCount = z.int().min(1).max(MAX_SHIPS, `a sortie holds at most ${MAX_SHIPS} ships`);

const coordinate = z.number().min(-FARTHEST).max(FARTHEST);
export const point = z.tuple([coordinate, coordinate, coordinate]);
export const direction = point.refine((axes) => axes.some(Boolean), 'a direction cannot be [0, 0, 0]');

export const odds = z.tuple([z.int32(), z.int32(), z.int32()]);

/** The number of something that a mod defines. The file's reader puts one in the place of each such name. */
export class Defined {
  constructor(readonly type: number) {}
}
export const defined = z.instanceof(Defined).transform(({ type }) => type);

export const SHIPS_BY_NAME = Object.fromEntries(
  Object.entries(ShipType).map(([ship, type]) => [ship.toLowerCase(), type]),
);
const shipNames = Object.keys(SHIPS_BY_NAME);
export const shipType = z.union(
  [
    z.int().min(0).max(LAST_SHIP_TYPE),
    z
      .string()
      .toLowerCase()
      .pipe(z.enum(shipNames))
      .transform((ship): number => SHIPS_BY_NAME[ship]),
    defined,
  ],
  `expected a ship type from 0 to ${LAST_SHIP_TYPE}, or one of ${shipNames.join(', ')}`,
);

const { jackHammer, fuelPod, ...plainlyNamed } = MissileType;
export const MISSILES_BY_NAME: Readonly<Record<string, number>> = {
  ...plainlyNamed,
  'jack-hammer': jackHammer,
  'fuel-pod': fuelPod,
};
const rackNames = Object.keys(MISSILES_BY_NAME).filter((missile) => missile !== 'torpedo');
export const rackType = z.union(
  [
    z
      .string()
      .toLowerCase()
      .pipe(z.enum(rackNames))
      .transform((missile) => MISSILES_BY_NAME[missile]),
    defined,
  ],
  `expected one of ${rackNames.join(', ')}`,
);

/** Every component of a kind, or the one of that number. */
export const components = z.union(
  [z.enum(COMPONENT_KINDS), z.int().min(0)],
  `expected a component's number or one of ${COMPONENT_KINDS.join(', ')}`,
);

/** A list that may be written as its only member. */
export function list<Member extends z.ZodType>(member: Member): z.ZodType<z.output<Member>[]> {
  return z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(member).min(1));
}

/** A mapping with exactly one of `shape`'s keys. Unlike a union, it reports a fault at the key that has it. */
export function oneOf<Shape extends z.ZodRawShape>(
  shape: Shape,
  choices = Object.keys(shape).join(', '),
): z.ZodType<{ [Key in keyof Shape]?: z.output<Shape[Key]> }> {
  const keys = z.strictObject(shape).partial();
  return keys.refine((value) => Object.keys(value).length === 1, {
    error: `expected exactly one of ${choices}`,
    when: ({ issues }) => issues.length === 0,
  }) as z.ZodType<{ [Key in keyof Shape]?: z.output<Shape[Key]> }>;
}

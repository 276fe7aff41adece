import { z } from 'zod';
import { lengthValue, name, point } from './values.ts';

const MOST_ROUTE_POINTS = 64;

/** Each becomes unseen markers in the world, so that its name serves wherever a ship's gives a place. */
export const PLACES = {
  points: z.record(name, point).default({}),
  areas: z.record(name, z.strictObject({ at: point, radius: lengthValue })).default({}),
  routes: z.record(name, z.array(point).min(2).max(MOST_ROUTE_POINTS)).default({}),
};

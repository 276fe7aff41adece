import { z } from 'zod';
import { WORLD_TILES } from './types.ts';

/** Below zero is allowed, so that a place west or south of the pad can be written as such. */
export const coordinateSchema = z.int().min(-WORLD_TILES).max(WORLD_TILES);
export const tileSchema = z.tuple([coordinateSchema, coordinateSchema]).readonly();

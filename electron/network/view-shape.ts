import { z } from 'zod';
import { MAX_OBJECTS } from '../../sim/world/types.ts';

const bytes = z.custom<Uint8Array>((value) => value instanceof Uint8Array);
const slots = z.custom((value) => value instanceof Uint16Array && value.length <= MAX_OBJECTS);

/** The parts of a guest's view that say how much memory and work the rest will take. */
export const viewShape = z.object({
  space: z
    .object({
      objects: z.object({ count: z.int().max(MAX_OBJECTS), slot: slots, grain: bytes }),
      missiles: z.object({ count: z.int(), grain: bytes }),
      shots: z.object({ count: z.int(), gunType: bytes }),
      unpredicted: z.array(z.int()).max(MAX_OBJECTS).optional(),
    })
    .refine(
      ({ objects, missiles, shots }) =>
        objects.count === objects.grain.length &&
        missiles.count === missiles.grain.length &&
        shots.count === shots.gunType.length,
      'a count does not match its columns',
    )
    .nullable(),
});

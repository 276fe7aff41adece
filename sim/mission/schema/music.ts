import { z } from 'zod';

const piece = z.string().min(1).optional();

export const chosenMusic = z.strictObject({ calm: piece, combat: piece, pod: piece });

import { z } from 'zod';
import { readLimitedText } from '../../assets/library/disk.ts';
import { ACTIONS, type Input, quantizeAxis, STICK_AXES } from '../../sim/actions.ts';
import { DataError } from '../../sim/data-error.ts';
import { causeOf, firstIssue } from '../host/explain.ts';

const INPUT_LIMIT_BYTES = 64 * 1024 * 1024;

const inputLine = z
  .object({
    tick: z.int().min(0),
    action: z.enum(ACTIONS, { error: ({ input }) => `there is no action ${JSON.stringify(input)}` }),
    seat: z.int().min(0).default(0),
    down: z.boolean().optional(),
    value: z.number().optional(),
  })
  .refine(
    ({ down, value }) => (down === undefined) !== (value === undefined),
    'give either "down" or "value"',
  );

/** Reads `--input`: JSON Lines in any order, into each tick's inputs. */
export function readInputFile(path: string, seats: number): Map<number, Input[]> {
  const lines = readLimitedText(path, INPUT_LIMIT_BYTES).split(/\r\n?|\n/);
  const byTick = new Map<number, Input[]>();
  for (const [index, text] of lines.entries()) {
    if (text.trim() === '') continue;
    const place = `${path}:${index + 1}`;
    const { tick, seat, action, down, value = Number(down) } = parseLine(place, text);
    if (seat >= seats) throw new DataError(place, `there is no seat ${seat}: the last is ${seats - 1}`);
    const isStick = STICK_AXES.some((axis) => axis === action);
    const inputs = byTick.get(tick) ?? [];
    inputs.push({ action, value: isStick ? quantizeAxis(value) : value, ...(seat > 0 && { seat }) });
    byTick.set(tick, inputs);
  }
  return byTick;
}

function parseLine(place: string, text: string): z.infer<typeof inputLine> {
  try {
    return inputLine.parse(JSON.parse(text));
  } catch (error) {
    throw new DataError(place, error instanceof z.ZodError ? firstIssue(error) : causeOf(error));
  }
}

import { DataError } from '../../sim/data-error.ts';
import { faultOf, type Problem } from '../formats/problem.ts';
import { attempt } from '../library/memo.ts';

/** What a check finds, or else the fault that kept it from reading its file. */
export function orItsFault(check: () => Problem[]): Problem[] {
  const found = attempt(check);
  return found instanceof DataError ? [faultOf(found)] : found;
}

import type { Input } from './actions.ts';
import type { Snapshot } from './types.ts';

/** What a seat's side of a network game sends, unasked by its player, for each snapshot that it is given. */
export function acknowledge({ mission: { awaitedSync } }: Snapshot): Input[] {
  return awaitedSync === undefined ? [] : [{ action: 'reached', value: awaitedSync }];
}

import type { Fate } from './types.ts';

/** The original's names for takes `first` to `last` of a line. */
export function takes(stem: string, first: number, last = first): string[] {
  return Array.from(
    { length: last - first + 1 },
    (_, take) => `${stem}_${String(first + take).padStart(3, '0')}`,
  );
}

/** What Moose, in the back seat, says through the player's ejection. */
export const EJECTION_LINES: Record<Fate | 'warning' | 'call', readonly string[]> = {
  warning: takes('ejt', 1, 8),
  call: takes('ejt', 15, 16),
  rescued: takes('nanpkup', 1, 2),
  captured: takes('antpkup', 1, 2),
  killed: takes('ejtkll', 1, 2),
};

/** What Moose, the pilot and the carrier's bridge say of launches, jumps and landings. */
export const PASSAGE_LINES = {
  launch: takes('relbdg', 1, 3),
  jump: takes('jmp', 1, 2),
  land: takes('moolnd', 1, 2),
  ask: takes('mphud', 12),
  won: takes('rel_lnd', 1, 2),
  lost: takes('rel_lnd', 17),
  refused: ['rel_lnd_den_01', 'rel_lnd_den_02'],
};

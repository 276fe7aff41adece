export const MAX_ACTION_POINTS = 10;
export const CRATE_KINDS = ['weapon', 'reload', 'fuel'] as const;
export type CrateKind = (typeof CRATE_KINDS)[number];
/** The player's `actor` in events. */
export const PLAYER = 0;

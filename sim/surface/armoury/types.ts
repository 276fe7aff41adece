export const MAX_ACTION_POINTS = 10;
export type CrateKind = 'weapon' | 'reload' | 'fuel';
/** The player's `actor` in events. */
export const PLAYER = 0;

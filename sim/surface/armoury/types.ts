export const MAX_ACTION_POINTS = 10;
export type CrateKind = 'weapon' | 'reload' | 'fuel';
/** The player's `actor` in events. */
export const PLAYER = 0;
/** Above this clearance the pod no longer occupies the tile beneath it. */
export const WEAPON_CEILING_TILES = 5;

export type CrateKind = 'weapon' | 'reload' | 'fuel';
/** Above this clearance the pod no longer occupies the tile beneath it. */
export const WEAPON_CEILING_TILES = 5;

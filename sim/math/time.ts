export const TICKS_PER_SECOND = 100;
/** Objects in space move on every fourth tick, as the original's do. */
export const TICKS_PER_MOVE = 4;
/** In place of the tick on which something last happened. */
export const NEVER = -1;

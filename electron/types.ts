// Limits that the host checks and the menus offer.

export const QUALITIES = ['auto', 'low', 'medium', 'high'] as const;
export const FIELD_OF_VIEW_DEGREES = { min: 45, max: 100 };
export const DISPLAY_SCALE = { min: 0.75, max: 1.5 };
export const DEAD_ZONE = { min: 0, max: 0.5 };
export const PLAYBACK_SPEEDS = [0.25, 0.5, 1, 2, 4, 8] as const;
/** A seek shows this much before its goal, so that the explosions and smoke of that moment have begun. */
export const SEEK_LEAD_IN_TICKS = 200;
/** Beyond this, the oldest unmarked recordings are deleted. */
export const RECORDINGS_BUDGET_MEGABYTES = 1000;
/** A mod's zip goes to the host in pieces, since a browser's messages to it are limited in size. */
export const INSTALL_PIECE_BYTES = 144 * 1024;
export const CALL_SIGN_MAX_LENGTH = 32;

/** Most laptops need Fn held for these. */
export function isFunctionKey(code: string): boolean {
  return /^F\d+$/.test(code);
}

/** Call signs that differ only by case would look like one pilot's. */
export function hasCallSign(pilots: readonly { callSign: string }[], callSign: string): boolean {
  const plain = (text: string): string => text.normalize().toLowerCase();
  return pilots.some((pilot) => plain(pilot.callSign) === plain(callSign));
}

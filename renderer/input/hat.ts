// Chromium gives a flight stick's hat as one axis, whose value says which of eight ways it is pushed.

const HAT_AXIS = 9;
/** The four ways become buttons from this number on, beyond any real one. */
export const FIRST_HAT_BUTTON = 128;
export const HAT_WAYS = ['up', 'right', 'down', 'left'] as const;
const POSITIONS = 8;

interface Reading {
  axes: readonly number[];
  buttons: readonly boolean[];
}

/** The devices that have shown a hat. It is known by resting above 1, where no true axis goes. */
const withHats = new Set<string>();

/** Turns a device's hat into four buttons. A diagonal presses two. */
export function withHatButtons(name: string, { axes, buttons }: Reading): Reading {
  if (axes[HAT_AXIS] > 1) withHats.add(name);
  if (!withHats.has(name)) return { axes, buttons };
  // From -1 for up, clockwise to 1.
  const position = Math.round(((axes[HAT_AXIS] + 1) * (POSITIONS - 1)) / 2);
  const pushed = HAT_WAYS.map(
    (_, way) => position < POSITIONS && (position - 2 * way + POSITIONS + 1) % POSITIONS <= 2,
  );
  const real = Array.from({ length: FIRST_HAT_BUTTON }, (_, button) => buttons[button] ?? false);
  return { axes: axes.with(HAT_AXIS, 0), buttons: [...real, ...pushed] };
}

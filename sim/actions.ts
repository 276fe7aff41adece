// Everything a player can do to the simulation. Recordings and `--input` files hold these names,
// so a name is never changed or taken away.

/** From -1 to 1. Positive is nose up, nose right, right wing down, and to the right. */
export const STICK_AXES = ['pitch', 'yaw', 'roll', 'strafe'] as const;

/** One way along an axis, as a key has it. */
export const AXIS_WAYS = STICK_AXES.flatMap((axis) => [`${axis}+`, `${axis}-`] as const);

export const AXES = [
  ...STICK_AXES,
  /** A lever from 0 to 1. It sets the throttle only as it moves, so the throttle keys work beside it. */
  'throttle',
  /** The tile under the pointer while a weapon is aimed. */
  'aim-x',
  'aim-y',
  /** The slot of the one ship that a wing command or a radio call on the same tick is for. */
  'radio-to',
  /** No control, but a window's answer to `awaitedSync` in its snapshot. */
  'reached',
] as const;

/** 1 while held and 0 once let go. */
export const BUTTONS = [
  'eject',
  'fire',
  'accelerate',
  'decelerate',
  'full-throttle',
  'zero-throttle',
  'afterburner',
  'reverse-thrust',
  'match-speed',
  'next-guns',
  'full-guns',
  'target-torpedo',
  'launch-missile',
  'next-missile',
  'previous-missile',
  'countermeasure',
  'cloak',
  'jump',
  /** Asks for permission to land. */
  'land',
  'power-to-guns',
  'power-to-engines',
  'power-to-shields',
  'equalize-power',
  'next-enemy',
  'previous-enemy',
  'next-friend',
  'previous-friend',
  'nearest-enemy',
  'nearest-friend',
  'target-ahead',
  'primary-target',
  'next-component',
  'previous-component',
  'attack-my-target',
  'back-off',
  'help-me',
  'cover-pod',
  /** Marks the target, or with none the pilot's own ship or pod, for the other players. */
  'ping',
  'view-cockpit',
  'view-left',
  'view-right',
  'view-rear',
  'view-flyby',
  'view-target',
  'view-external',
  'view-chase',
  /** The pod's belly thruster. In space it opens the throttle, as `accelerate` does. */
  'thrust',
  'hover',
  'beacon',
  'use-weapon',
  'next-weapon',
  'reload',
  'cancel-aim',
  /** The flight aid on the surface. */
  'hold-height',
  'set-down',
  /** In a pod whose fate is played, which has `thrust` and `beacon` too. */
  'run-dark',
  'cover-me',
  'hurry',
  'relaunch',
  'stand-down',
  /** In a network game: takes a nanny ship's controls, or goes back to the fighter. */
  'fly-nanny',
] as const;

/** Pressed as buttons are, but from the radio's menu. */
export const RADIO_CALLS = ['ask-status', 'scold', 'praise', 'taunt', 'request-backup'] as const;

/** Likewise: each picks one of the replies that a conversation offers. */
export const REPLIES = ['reply-1', 'reply-2', 'reply-3', 'reply-4'] as const;

/** All that a player's window may send. */
export const PLAYER_ACTIONS = [...AXES, ...BUTTONS, ...RADIO_CALLS, ...REPLIES] as const;

/**
 * Two are the host's alone. `vacant` at 1 hands a seat to the computer, and at 0 hands it back. `lag` is
 * how many ticks behind the present the seat's player sees other ships.
 */
export const ACTIONS = [...PLAYER_ACTIONS, 'vacant', 'lag'] as const;

/** A longer `lag` counts as this. */
export const MAX_LAG_TICKS = 40;

/** What a hint may name in braces, beside `AXIS_WAYS`. The map's key never reaches the simulation. */
export const HINT_KEYS = [...PLAYER_ACTIONS, 'map'] as const;

export type Axis = (typeof AXES)[number];
export type RadioCall = (typeof RADIO_CALLS)[number];
export type Button = (typeof BUTTONS)[number] | RadioCall | (typeof REPLIES)[number];
export type Action = (typeof ACTIONS)[number];

/** A change in one control. The control keeps the value until the next change. */
export interface Input {
  action: Action;
  value: number;
  /** Whose control it is: seat 0's unless given. */
  seat?: number;
}

/** A press and its release, within one tick. */
export function tap(action: Button): Input[] {
  return [1, 0].map((value) => ({ action, value }));
}

/** Axes move in steps of this size, which keeps a recording of an analogue stick small. */
const AXIS_STEP = 1 / 32;

export function quantizeAxis(value: number): number {
  // Adding zero turns -0 into 0, which is all that a JSON recording can hold.
  return Math.round(Math.max(-1, Math.min(1, value)) / AXIS_STEP) * AXIS_STEP + 0;
}

import type { Action, Button, Input } from './actions.ts';

/** One seat's controls, as they stand on a tick. */
export interface Controls {
  values: Partial<Record<Action, number>>;
  /** What went down on this tick, and what moved at all. */
  raised: Action[];
  moved: Action[];
}

export function createControls(): Controls {
  return { values: {}, raised: [], moved: [] };
}

/** Starts a tick. Call it on every tick, with or without inputs. */
export function applyInputs(controls: Controls, inputs: readonly Input[]): void {
  if (controls.moved.length > 0) controls.raised.length = controls.moved.length = 0;
  for (const { action, value } of inputs) {
    if (value !== 0 && controlValue(controls, action) === 0) controls.raised.push(action);
    controls.moved.push(action);
    controls.values[action] = value;
  }
}

export function controlValue(controls: Controls, action: Action): number {
  return controls.values[action] ?? 0;
}

/** A press and release within one tick still counts as held on that tick. */
export function isHeld(controls: Controls, button: Button): boolean {
  return controlValue(controls, button) !== 0 || wasPressed(controls, button);
}

/** True once a press, on the tick it went down. */
export function wasPressed(controls: Controls, button: Button): boolean {
  return controls.raised.includes(button);
}

export function wasMoved(controls: Controls, action: Action): boolean {
  return controls.moved.includes(action);
}

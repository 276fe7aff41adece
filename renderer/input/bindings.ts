import type { Binding, Settings } from '../../electron/protocol.ts';
import { isFunctionKey } from '../../electron/types.ts';
import { CONTROLS, type Control, isPodControl } from './controls.ts';
import { answersTo, type Device } from './devices.ts';
import { FIRST_CONTROLS } from './first-controls.ts';

export type Overrides = Settings['bindings'];
type KeyBinding = Extract<Binding, { kind: 'key' }>;

/** A newer control's default gives way where the player had already put that key to another use. */
export function bindingsOf(control: Control, overrides: Overrides): Binding[] {
  const chosen = overrides[control.id];
  if (chosen || FIRST_CONTROLS.has(control.id)) return chosen ?? control.defaults;
  const taken = CONTROLS.flatMap((other) =>
    overrides[other.id] && meet(control, other) ? overrides[other.id] : [],
  );
  return control.defaults.filter((own) => !taken.some((theirs) => overlap(own, theirs)));
}

/** Whether the two can be in use at the same time. */
function meet(one: Control, other: Control): boolean {
  if (one.place === 'pod' || other.place === 'pod') return isPodControl(one) && isPodControl(other);
  return one.place === other.place || one.place === 'everywhere' || other.place === 'everywhere';
}

/** All that is bound to anything, in space or on the surface. */
export function everyBinding(overrides: Overrides): Binding[] {
  return CONTROLS.flatMap((control) => bindingsOf(control, overrides));
}

export function needsFn(binding: Binding): boolean {
  return binding.kind === 'key' && isFunctionKey(binding.code);
}

export function modifierOf({ shiftKey, ctrlKey, altKey }: KeyboardEvent): KeyBinding['modifier'] {
  if (ctrlKey) return 'control';
  if (altKey) return 'alt';
  return shiftKey ? 'shift' : undefined;
}

/** Whether the two are worked by the same thing. `devices` says what "any gamepad" stands for today. */
export function overlap(a: Binding, b: Binding, devices: Device[] = []): boolean {
  if (a.kind === 'key' && b.kind === 'key') return a.code === b.code && a.modifier === b.modifier;
  if (a.kind === 'mouse' && b.kind === 'mouse') return a.button === b.button;
  if (!('device' in a && 'device' in b)) return false;
  const sameDevice =
    a.device === b.device || devices.some((one) => answersTo(one, a.device) && answersTo(one, b.device));
  if (a.kind === 'button' && b.kind === 'button') return sameDevice && a.button === b.button;
  return a.kind === 'axis' && b.kind === 'axis' && sameDevice && a.axis === b.axis;
}

/** The other controls that this binding would work at the same time. */
export function conflictsOf(
  control: Control,
  binding: Binding,
  overrides: Overrides,
  devices?: Device[],
): Control[] {
  // The two directions of one axis, such as a hat's, are separate buttons.
  const otherEnd = (other: Control, theirs: Binding): boolean =>
    !control.analogue &&
    !other.analogue &&
    binding.kind === 'axis' &&
    theirs.kind === 'axis' &&
    binding.inverted !== theirs.inverted;
  return CONTROLS.filter(
    (other) =>
      other !== control &&
      meet(control, other) &&
      bindingsOf(other, overrides).some(
        (theirs) => overlap(binding, theirs, devices) && !otherEnd(other, theirs),
      ),
  );
}

/**
 * Each imported key replaces its control's keys, and is taken from whatever else it worked.
 * A function key leaves the control its keys that need no Fn.
 */
export function withOriginalKeys(overrides: Overrides, keys: Record<string, Binding>): Overrides {
  const changed = { ...overrides };
  const imported = CONTROLS.flatMap((control) =>
    control.original && keys[control.original] ? [{ control, binding: keys[control.original] }] : [],
  );
  for (const { control, binding } of imported) {
    for (const other of conflictsOf(control, binding, changed)) {
      changed[other.id] = bindingsOf(other, changed).filter((theirs) => !overlap(binding, theirs));
    }
    const stays = (own: Binding): boolean => own.kind !== 'key' || (needsFn(binding) && !needsFn(own));
    changed[control.id] = [binding, ...bindingsOf(control, changed).filter(stays)];
  }
  return changed;
}

import type { Binding, Settings } from '../../electron/protocol.ts';
import { type Action, BUTTONS, type Input, quantizeAxis, STICK_AXES } from '../../sim/actions.ts';
import { bindingsOf, overlap } from './bindings.ts';
import { CONTROLS, type Control, type ControlId, type ControlPlace } from './controls.ts';
import { answersTo, type Device, pastDeadZone } from './devices.ts';

/** How far an axis that is bound to a button must go to press it. */
const AXIS_PRESS = 0.6;

export interface Changes {
  inputs: Input[];
  /** Every control that has just gone down, the simulation's or not. */
  pressed: ControlId[];
}

/** Mixes the keyboard, the mouse and every controller into one set of actions, and reports the changes. */
export class ActionReader {
  place: ControlPlace = 'space';
  /** Mouse flight's share of the stick. */
  readonly mouse = { pitch: 0, yaw: 0 };
  /** By key or mouse button, what it meant as it went down: a modifier let go first changes nothing. */
  private readonly down = new Map<string, Binding>();
  private readonly sent = new Map<Action, number>();
  private held = new Set<ControlId>();
  /** Controls that were already down when the flight took over, and do not count until let go. */
  private stale = new Set<ControlId>();
  private lever: number | null = null;

  constructor(public settings: Pick<Settings, 'bindings' | 'deadZone'>) {}

  /** Returns whether it is bound to anything. A modified key with no binding of its own counts as the plain one. */
  press(source: string, binding: Binding): boolean {
    const plain: Binding = binding.kind === 'key' ? { kind: 'key', code: binding.code } : binding;
    const meant = [binding, plain].find((one) => this.active().some((control) => this.boundTo(control, one)));
    if (meant) this.down.set(source, meant);
    return meant !== undefined;
  }

  release(source: string): void {
    this.down.delete(source);
  }

  /** Starts afresh, as the host does on a pause. The pad's button that closed the menu must not fire. */
  letGo(devices: Device[]): void {
    this.down.clear();
    this.sent.clear();
    this.held = new Set();
    this.stale = this.heldControls(devices);
  }

  read(devices: Device[]): Changes {
    const held = this.heldControls(devices);
    for (const id of this.stale) if (!held.delete(id)) this.stale.delete(id);
    const pressed = [...held].filter((id) => !this.held.has(id));
    this.held = held;

    const inputs: Input[] = [];
    const report = (action: Action, value: number): void => {
      if ((this.sent.get(action) ?? 0) !== value) inputs.push({ action, value });
      this.sent.set(action, value);
    };
    for (const button of BUTTONS) report(button, Number(held.has(button)));
    for (const axis of STICK_AXES) {
      const keys = Number(held.has(`${axis}+`)) - Number(held.has(`${axis}-`));
      const sticks = this.axisValues(axis, devices).reduce(
        (sum, value) => sum + pastDeadZone(value, this.settings.deadZone),
        0,
      );
      report(axis, quantizeAxis(keys + sticks + (axis === 'pitch' || axis === 'yaw' ? this.mouse[axis] : 0)));
    }
    return { inputs: [...inputs, ...this.readLever(devices)], pressed };
  }

  /** A lever pushed forward reads -1. Some read 0 until first touched, so only a move counts. */
  private readLever(devices: Device[]): Input[] {
    const [reading] = this.axisValues('throttle', devices);
    const before = this.lever;
    this.lever = reading === undefined ? null : quantizeAxis((1 - reading) / 2);
    return this.lever === null || before === null || before === this.lever
      ? []
      : [{ action: 'throttle', value: this.lever }];
  }

  private active(): Control[] {
    return CONTROLS.filter(({ place }) => place === this.place || place === 'everywhere');
  }

  private boundTo(control: Control, binding: Binding): boolean {
    return bindingsOf(control, this.settings.bindings).some((own) => overlap(own, binding));
  }

  private axisValues(id: ControlId, devices: Device[]): number[] {
    return this.active()
      .filter((control) => control.id === id)
      .flatMap((control) => bindingsOf(control, this.settings.bindings))
      .flatMap((binding) => readBinding(binding, devices));
  }

  private heldControls(devices: Device[]): Set<ControlId> {
    const isHeld = (control: Control): boolean =>
      [...this.down.values()].some((binding) => this.boundTo(control, binding)) ||
      bindingsOf(control, this.settings.bindings).some((own) =>
        readBinding(own, devices).some((value) => value > AXIS_PRESS),
      );
    return new Set(
      this.active()
        .filter((control) => !control.analogue && isHeld(control))
        .map(({ id }) => id),
    );
  }
}

/** A controller binding's value on each device that answers to it. */
function readBinding(binding: Binding, devices: Device[]): number[] {
  if (!('device' in binding)) return [];
  return devices
    .filter((device) => answersTo(device, binding.device))
    .map(({ axes, buttons }) =>
      binding.kind === 'button'
        ? Number(buttons[binding.button] ?? false)
        : (axes[binding.axis] ?? 0) * (binding.inverted ? -1 : 1),
    );
}

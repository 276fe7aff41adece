import type { Binding, Settings } from '../../electron/protocol.ts';
import { type Action, BUTTONS, type Input, quantizeAxis, STICK_AXES } from '../../sim/actions.ts';
import { bindingsOf, overlap } from './bindings.ts';
import { CONTROLS, type Control, type ControlId, type ControlPlace, isPodControl } from './controls.ts';
import { answersTo, type Device, pastDeadZone } from './devices.ts';
import type { LookRates } from './look.ts';

/** How far an axis that is bound to a button must go to press it. */
const AXIS_PRESS = 0.6;

const RADIO_CONTROLS = CONTROLS.filter(({ place }) => place === 'radio');
const POD_CONTROLS = CONTROLS.filter(isPodControl);
/** What each axis does while it looks instead of steering. Up looks up, although it lowers the nose. */
const LOOKS_BY = { yaw: 'yaw', pitch: 'pitch', roll: 'zoom' } as const;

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
  /** In a view that orbits, the steering keys swing the camera, as in the original. */
  orbiting = false;
  /** How the controls asked to turn the view when last read, and whether the look control was held. */
  readonly looking: LookRates & { held: boolean } = { yaw: 0, pitch: 0, zoom: 0, held: false };
  private radioOpen = false;
  private inPod = false;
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

  releaseAll(): void {
    this.down.clear();
  }

  /** Starts afresh, as the host does on a pause. The pad's button that closed the menu must not fire. */
  letGo(devices: Device[]): void {
    this.down.clear();
    this.sent.clear();
    this.held = new Set();
    this.stale = this.heldControls(devices);
  }

  /** The key that opens or shuts the radio's menu has another meaning afterwards, which must wait for a new press. */
  setRadioOpen(open: boolean, devices: Device[]): void {
    if (open === this.radioOpen) return;
    this.radioOpen = open;
    this.ignoreNewMeanings(devices);
  }

  /** Nor must a hand that is still on the afterburner speed the wait up, or one on Enter launch a missile. */
  setInPod(inPod: boolean, devices: () => Device[]): void {
    if (inPod === this.inPod) return;
    this.inPod = inPod;
    this.ignoreNewMeanings(devices());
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
    const between = (minus: ControlId, plus: ControlId): number =>
      Number(held.has(plus)) - Number(held.has(minus));
    const { looking } = this;
    looking.held = held.has('look');
    looking.yaw = between('look-left', 'look-right');
    looking.pitch = between('look-down', 'look-up');
    looking.zoom = between('zoom-in', 'zoom-out');
    for (const axis of STICK_AXES) {
      const keys = between(`${axis}-`, `${axis}+`);
      const sticks = this.axisValues(axis, devices).reduce(
        (sum, value) => sum + pastDeadZone(value, this.settings.deadZone),
        0,
      );
      const turns = axis === 'pitch' || axis === 'yaw';
      const lent = looking.held ? keys + sticks : this.orbiting && turns ? keys : 0;
      if (axis !== 'strafe') looking[LOOKS_BY[axis]] += axis === 'pitch' ? -lent : lent;
      const mouse = turns && !looking.held ? this.mouse[axis] : 0;
      report(axis, quantizeAxis(keys + sticks - (axis === 'strafe' ? 0 : lent) + mouse));
    }
    return { inputs: [...inputs, ...this.readLever(devices)], pressed };
  }

  private ignoreNewMeanings(devices: Device[]): void {
    for (const id of this.heldControls(devices)) if (!this.held.has(id)) this.stale.add(id);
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
    return CONTROLS.filter(
      (control) =>
        control.place === this.place ||
        control.place === 'everywhere' ||
        (control.place === 'radio' && this.radioOpen) ||
        (this.inPod && isPodControl(control)),
    );
  }

  /** A control's bindings, less those that the radio's menu or the pod has borrowed. */
  private bindings(control: Control): Binding[] {
    const own = bindingsOf(control, this.settings.bindings);
    if (control.place === 'radio') return own;
    const borrowers = [
      ...(this.radioOpen ? RADIO_CONTROLS : []),
      ...(this.inPod && !isPodControl(control) ? POD_CONTROLS : []),
    ];
    return own.filter((binding) => !borrowers.some((other) => this.boundTo(other, binding)));
  }

  private boundTo(control: Control, binding: Binding): boolean {
    return this.bindings(control).some((own) => overlap(own, binding));
  }

  private axisValues(id: ControlId, devices: Device[]): number[] {
    return this.active()
      .filter((control) => control.id === id)
      .flatMap((control) => this.bindings(control))
      .flatMap((binding) => readBinding(binding, devices));
  }

  private heldControls(devices: Device[]): Set<ControlId> {
    const isHeld = (control: Control): boolean =>
      [...this.down.values()].some((binding) => this.boundTo(control, binding)) ||
      this.bindings(control).some((own) => readBinding(own, devices).some((value) => value > AXIS_PRESS));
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

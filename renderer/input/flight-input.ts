import type { Settings } from '../../electron/protocol.ts';
import type { Action, Button, Input } from '../../sim/actions.ts';
import { tap } from '../../sim/actions.ts';
import { View } from '../../sim/mission/types.ts';
import type { Snapshot } from '../../sim/types.ts';
import type { FreeCamera } from '../presenter.ts';
import { ActionReader } from './action-reader.ts';
import { modifierOf } from './bindings.ts';
import type { ControlId } from './controls.ts';
import { POLL_EVERY_MS, readDevices } from './devices.ts';
import { FreeLook, isOrbit } from './look.ts';
import { MouseStick } from './mouse-stick.ts';
import { isRadioControl, RadioMenu } from './radio-menu.ts';

export interface InputListener {
  send(inputs: Input[]): void;
  pressed(control: ControlId): void;
}

/** What the control for the next view steps through. The target's view is passed over without a target. */
const VIEW_CYCLE: readonly (readonly [View, Button])[] = [
  [View.Cockpit, 'view-cockpit'],
  [View.Chase, 'view-chase'],
  [View.External, 'view-external'],
  [View.Target, 'view-target'],
];
const AID_ACTIONS: readonly Action[] = ['hold-height', 'set-down'];
const LONGEST_FRAME_SECONDS = 0.25;

/** Listens to the player's devices while they have the controls. */
export class FlightInput {
  /** The free pointer, from 0 to 1 across and down the window. */
  pointer: { x: number; y: number } | null = null;
  readonly radio = new RadioMenu((inputs) => this.listener.send(inputs));
  private readonly look = new FreeLook();
  private lookedAtMs = 0;
  private dragging = false;
  private nextView: Button = 'view-cockpit';
  private readonly reader: ActionReader;
  private readonly mouse = new MouseStick(() => this.listener.pressed('pause'));
  private poll: number | null = null;
  private aiming = false;
  private aided = false;
  private click: number | null = null;

  constructor(
    private settings: Settings,
    private readonly listener: InputListener,
  ) {
    this.reader = new ActionReader(settings);
    addEventListener('keydown', (event) => this.keyDown(event));
    addEventListener('keyup', ({ code }) => this.release(code));
    addEventListener('mousedown', ({ button }) => {
      if (this.poll !== null && !this.mouse.locked) this.click = button;
      if (this.poll === null || !this.mouse.locked) return;
      this.reader.press(`mouse ${button}`, { kind: 'mouse', button });
      this.flush();
    });
    addEventListener('mouseup', ({ button }) => this.release(`mouse ${button}`));
    addEventListener('mousemove', ({ clientX, clientY }) => {
      this.pointer = this.mouse.locked ? null : { x: clientX / innerWidth, y: clientY / innerHeight };
    });
    // A drag looks about only while the pointer is free, since a captured mouse's buttons fire.
    addEventListener('mousemove', ({ buttons, movementX, movementY }) => {
      this.dragging = this.poll !== null && buttons !== 0 && !this.mouse.locked;
      if (this.dragging || (this.poll !== null && this.reader.looking.held))
        this.look.drag(movementX, movementY);
    });
    addEventListener('mouseup', () => {
      this.dragging = false;
    });
    addEventListener('wheel', ({ deltaY }) => {
      if (this.poll !== null) this.look.wheel(deltaY);
    });
    addEventListener('contextmenu', (event) => {
      if (this.poll !== null) event.preventDefault();
    });
  }

  get mouseStick(): { x: number; y: number } | null {
    return this.mouse.locked ? this.mouse.position : null;
  }

  /** Mouse flight needs a click before the mouse can steer. */
  get awaitsClick(): boolean {
    return this.mouse.waiting.value;
  }

  takeClick(): number | null {
    const { click } = this;
    this.click = null;
    return click;
  }

  applySettings(settings: Settings): void {
    this.settings = settings;
    this.reader.settings = settings;
  }

  /** The keys follow the player down to the surface, and the pointer comes free to pick a tile. */
  follow({ mission, space, surface }: Snapshot): void {
    const view = mission.stage === 'space' && !mission.view.locked ? mission.view.view : null;
    const views = VIEW_CYCLE.filter(([each]) => each !== View.Target || space?.player?.target);
    [, this.nextView] = views[(views.findIndex(([each]) => each === view) + 1) % views.length];
    this.look.follow(view);
    this.radio.follow(view === null ? null : (space?.player ?? null));
    this.radio.followQuestion(mission.question);
    this.reader.orbiting = view !== null && isOrbit(view);
    this.reader.place = mission.stage;
    this.reader.setInPod(mission.pod !== undefined, readDevices);
    this.aided = Boolean(surface?.aid);
    this.aiming = Boolean(surface?.armoury?.aim);
    this.holdPointer();
  }

  /** Turns the view for the frame that is drawn at this time. */
  lookAt(nowMs: number): FreeCamera | null {
    const seconds = Math.min((nowMs - this.lookedAtMs) / 1000, LONGEST_FRAME_SECONDS);
    this.lookedAtMs = nowMs;
    const { looking } = this.reader;
    if (this.poll !== null) this.look.advance(seconds, looking, looking.held || this.dragging);
    return this.look.camera;
  }

  take(): void {
    if (this.poll !== null) return;
    this.reader.letGo(readDevices());
    this.poll = window.setInterval(() => this.flush(), POLL_EVERY_MS);
    this.holdPointer();
  }

  yield(): void {
    if (this.poll !== null) clearInterval(this.poll);
    this.poll = null;
    this.holdPointer();
  }

  /** For a window that loses the focus, and so will not hear the keys come up. */
  releaseKeys(): void {
    this.reader.releaseAll();
    if (this.poll !== null) this.flush();
  }

  private holdPointer(): void {
    this.mouse.want(this.poll !== null && this.settings.mouseFlight && !this.aiming);
  }

  private keyDown(event: KeyboardEvent): void {
    if (this.poll === null || event.metaKey || event.defaultPrevented) return;
    if (event.code === 'Escape') {
      event.preventDefault();
      if (!event.repeat) this.listener.pressed('pause');
    } else if (event.repeat) {
      event.preventDefault();
    } else if (
      this.reader.press(event.code, { kind: 'key', code: event.code, modifier: modifierOf(event) })
    ) {
      event.preventDefault();
      this.flush();
    }
  }

  private release(source: string): void {
    this.reader.release(source);
    if (this.poll !== null) this.flush();
  }

  private flush(): void {
    // On the surface the pod leans the way that the mouse is pushed, which lowers its nose.
    const inverted = this.settings.invertMouse || this.reader.place === 'surface';
    Object.assign(this.reader.mouse, this.mouse.steering(inverted));
    const devices = readDevices();
    this.reader.setRadioOpen(this.radio.shown.value !== null, devices);
    const { inputs, pressed } = this.reader.read(devices);
    this.mouse.lent = this.reader.looking.held;
    // The original has no flight aid, but one that is already on can still be turned off.
    const hasAid = !this.settings.original || this.aided;
    const sent = inputs.filter(({ action, value }) => hasAid || value === 0 || !AID_ACTIONS.includes(action));
    if (sent.length > 0) this.listener.send(sent);
    for (const control of pressed) {
      if (isRadioControl(control)) this.radio.press(control);
      else if (control === 'next-view') this.listener.send(tap(this.nextView));
      else this.listener.pressed(control);
    }
    this.reader.setRadioOpen(this.radio.shown.value !== null, devices);
  }
}

import { signal } from '@preact/signals';
import type { Catalogue } from '../../assets/media/types.ts';
import type { Debriefing, RunInfo, RunStart, SavedSortie, Settings } from '../../electron/protocol.ts';
import { headOf, StreamDecoder } from '../../electron/stream/stream.ts';
import { type PLAYBACK_SPEEDS, SEEK_LEAD_IN_TICKS } from '../../electron/types.ts';
import type { Input } from '../../sim/actions.ts';
import { TICKS_PER_SECOND } from '../../sim/math/time.ts';
import type { Snapshot } from '../../sim/types.ts';
import type { Engines } from '../engines.ts';
import type { ControlId } from '../input/controls.ts';
import { FlightInput } from '../input/flight-input.ts';
import { lastDevice } from '../input/last-device.ts';
import { promptLabels } from '../input/prompts.ts';
import type { Link } from '../link.ts';
import { isNetworkFlight } from '../network-state.ts';
import { showSeat } from '../own-seat.ts';
import type { FreeCamera, LoadedFlight, Presenter } from '../presenter.ts';
import { FrameBuilder } from './frame-builder.ts';
import { PresenterLoader } from './presenter-loader.ts';

/** The menus hear of the flight's time in steps of this many ticks. */
const MENU_CLOCK_TICKS = 10;
/** A picture this far behind a network flight, as after being cut off or hidden, skips to the present. */
const LONGEST_LAG_TICKS = 3 * TICKS_PER_SECOND;

export type FlightStatus =
  | { phase: 'none' }
  | { phase: 'loading'; info: RunInfo; share: number }
  | { phase: 'flying' | 'paused'; info: RunInfo }
  | { phase: 'ended'; info: RunInfo; debriefing: Debriefing };

/** Runs one flight in the window, flown or watched, from its loading to its end. */
export class FlightRunner {
  readonly status = signal<FlightStatus>({ phase: 'none' });
  readonly tick = signal(0);
  /** How the sortie stood at `tick`. */
  readonly mission = signal<Snapshot['mission'] | null>(null);
  readonly keysShown = signal(true);
  readonly logShown = signal(false);
  readonly scriptShown = signal(false);
  /** The player has let go of the controls to type a line of chat, and not for the pause menu. */
  readonly chatting = signal(false);
  readonly savedSortie = signal<SavedSortie | null>(null);
  frames: FrameBuilder | null = null;
  freeCamera: FreeCamera | null = null;
  readonly input: FlightInput;
  readonly loader = new PresenterLoader();
  private presenters: Presenter[] = [];
  private loading = new AbortController();
  private decoder = new StreamDecoder();
  private endedWhileLoading: Debriefing | null = null;
  private frameRequest = 0;
  private focusLost = false;

  constructor(
    private readonly link: Link,
    private settings: Settings,
    private readonly flyAgain: () => void,
  ) {
    this.input = new FlightInput(settings, {
      send: (inputs) => this.send(inputs),
      pressed: (control) => this.pressed(control),
    });
    link.on('update', (packet) => this.receive(packet));
    link.on('paused', () => this.pause(true));
    link.on('ranOut', () => {
      this.frames?.catchUp();
      this.pause(true);
    });
    link.on('ended', (debriefing) => this.end(debriefing));
    link.on('sortieSaved', (saved) => {
      this.savedSortie.value = saved;
    });
    const lookAway = (): void => {
      if (isNetworkFlight(this.info)) this.input.releaseKeys();
      else if (!this.info?.recording) this.pause(true);
    };
    addEventListener('blur', () => {
      this.focusLost = true;
      lookAway();
    });
    addEventListener('focus', () => {
      this.focusLost = false;
    });
    document.addEventListener('visibilitychange', lookAway);
  }

  get info(): RunInfo | null {
    return this.status.value.phase === 'none' ? null : this.status.value.info;
  }

  applySettings(settings: Settings): void {
    this.settings = settings;
    this.input.applySettings(settings);
  }

  /** Leaves the flight loaded, drawn, and paused unless it has ended. Returns false if it was unloaded meanwhile. */
  async load(
    { info, first, savedSortie = null }: RunStart,
    loading: Promise<[Engines, Catalogue]>,
  ): Promise<boolean> {
    this.unload();
    showSeat(info.seat ?? 0);
    this.decoder = new StreamDecoder();
    this.savedSortie.value = savedSortie;
    this.loading = new AbortController();
    const cancelled = this.loading.signal;
    this.status.value = { phase: 'loading', info, share: 0 };
    const [engines, catalogue] = await loading;
    const flight: LoadedFlight = {
      ...info,
      catalogue,
      first,
      keyLabel: (control) => promptLabels(control, this.settings, lastDevice.value).join(' or '),
      send: (input) => this.send([input]),
    };
    const progress = (share: number): void => {
      this.status.value = { phase: 'loading', info, share };
    };
    await this.loader.load(engines, flight, progress, cancelled);
    if (cancelled.aborted) return false;
    const { scene, hud, audio } = engines;
    this.presenters = [scene, hud, audio];
    this.frames = new FrameBuilder({ seen: [scene, hud], heard: audio }, first);
    this.frames.setPaused(true);
    this.draw(performance.now());
    this.status.value = { phase: 'paused', info };
    if (this.endedWhileLoading) this.end(this.endedWhileLoading);
    return true;
  }

  /** A player who turned to another window during the loading finds the sortie paused, unless others fly it too. */
  startUnlessAway(): void {
    const away = this.focusLost || document.hidden;
    if (!away || this.info?.recording || isNetworkFlight(this.info)) this.pause(false);
  }

  pause(paused: boolean): void {
    const status = this.status.value;
    if (status.phase !== (paused ? 'flying' : 'paused')) return;
    void this.link.ask('pause', paused);
    this.frames?.setPaused(paused && !isNetworkFlight(status.info));
    if (!paused) this.chatting.value = false;
    if (paused || status.info.recording) this.input.yield();
    else this.input.take();
    this.status.value = { phase: paused ? 'paused' : 'flying', info: status.info };
  }

  async seek(tick: number): Promise<void> {
    const packets = await this.link.ask('seek', Math.max(0, Math.round(tick)));
    const updates = packets.map((packet) => this.decoder.decode(packet));
    const reached = updates.at(-1)?.snapshot.tick;
    if (reached === undefined) return;
    this.frames?.jump(updates.filter(({ snapshot }) => snapshot.tick >= reached - SEEK_LEAD_IN_TICKS));
    if (this.status.value.phase === 'flying') await this.link.ask('pause', false);
  }

  setSpeed(speed: (typeof PLAYBACK_SPEEDS)[number]): void {
    void this.link.ask('setSpeed', speed);
    this.frames?.setSpeed(speed);
  }

  unload(): void {
    this.loading.abort();
    cancelAnimationFrame(this.frameRequest);
    this.input.yield();
    this.input.radio.follow(null);
    this.input.radio.followQuestion(undefined);
    for (const presenter of this.presenters.splice(0)) presenter.unload();
    this.frames = null;
    this.freeCamera = null;
    this.endedWhileLoading = null;
    this.chatting.value = false;
    this.mission.value = null;
    this.status.value = { phase: 'none' };
  }

  end(debriefing: Debriefing): void {
    const status = this.status.value;
    if (status.phase === 'loading') this.endedWhileLoading = debriefing;
    if (status.phase === 'loading' || status.phase === 'none') return;
    this.input.yield();
    this.status.value = { phase: 'ended', info: status.info, debriefing };
  }

  private receive(packet: Uint8Array): void {
    // A network flight goes on while this window loads it, so the stream is followed from its next key frame.
    if (!this.decoder.last && !headOf(packet).keyFrame) return;
    const update = this.decoder.decode(packet);
    if (!this.frames) return;
    const lagTicks = update.snapshot.tick - this.frames.frame.tick;
    if (isNetworkFlight(this.info) && lagTicks > LONGEST_LAG_TICKS) this.frames.jump([update]);
    this.frames.push(update);
    if (this.info?.recording) return;
    // A pilot who hurries the wait in a pod speeds the host's clock up, and the picture's must follow.
    this.frames.setSpeed(update.snapshot.mission.pod?.pace ?? 1);
    for (const event of update.events) if (event.event === 'radio-menu') this.input.radio.setOpen(event.open);
  }

  private send(inputs: Input[]): void {
    void this.link.ask('input', inputs);
  }

  private pressed(control: ControlId): void {
    if (control === 'pause') this.pause(true);
    else if (control === 'chat' && isNetworkFlight(this.info)) this.chat();
    else if (control === 'keys') this.keysShown.value = !this.keysShown.value;
    else if (control === 'message-log') this.logShown.value = !this.logShown.value;
    else if (control === 'script-panel') this.scriptShown.value = !this.scriptShown.value;
    else if (control === 'restart-saved' && this.savedSortie.value?.flyable) this.flyAgain();
    else if (control === 'radar-range' || control === 'objectives' || control === 'map') {
      for (const presenter of this.presenters) presenter.control?.(control);
    }
  }

  private chat(): void {
    this.chatting.value = true;
    this.pause(true);
  }

  private draw(nowMs: number): void {
    const { frames, input } = this;
    if (!frames) return;
    this.frameRequest = requestAnimationFrame((next) => this.draw(next));
    const { frame } = frames;
    frame.freeCamera = this.freeCamera;
    frame.look = input.lookAt(nowMs);
    frame.mouseStick = input.mouseStick;
    frame.pointer = input.pointer;
    frame.click = input.takeClick();
    frames.draw(nowMs);
    input.follow(frame.current);
    const tick = frame.current.tick - (frame.current.tick % MENU_CLOCK_TICKS);
    if (tick !== this.tick.value || !this.mission.value) this.mission.value = frame.current.mission;
    this.tick.value = tick;
  }
}

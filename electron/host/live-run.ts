import { acknowledge } from '../../sim/acknowledge.ts';
import { type Action, type Input, STICK_AXES } from '../../sim/actions.ts';
import type { GameEvent } from '../../sim/events.ts';
import { TICKS_PER_MOVE } from '../../sim/math/time.ts';
import type { Outcome } from '../../sim/mission/types.ts';
import type { ScriptStatus } from '../../sim/script/sortie/status-types.ts';
import type { ScriptFile } from '../../sim/types.ts';
import type { RunInfo, RunStart, SavedSortie } from '../protocol.ts';
import type { Packet } from '../stream/stream.ts';
import { type Checkpoint, hasCheckpoints } from './checkpoint.ts';
import { HeldControls, releasesOf } from './held-controls.ts';
import { type LoadedGame, sortieInfoOf } from './launch.ts';
import { Recorder } from './recorder.ts';
import type { RecordingBlock } from './recording.ts';
import { Run, type RunListener } from './run.ts';

const ANALOGUE: readonly Action[] = [...STICK_AXES, 'throttle'];

export interface RunSaver {
  append(block: RecordingBlock): void;
  checkpoint(reached: Checkpoint): void;
  /** Called once, after the last block, for a run that reached its end. */
  ended(last: RunStart): void;
  /** Called instead for a run that was left between its outcome being settled and its end. */
  left(outcome: Outcome): void;
}

/** The sortie that the player is flying. */
export class LiveRun extends Run {
  protected readonly recorder: Recorder;
  private savedSortie: SavedSortie | null = null;
  private readonly presses: Input[] = [];
  private readonly axes = new Map<Action, number>();
  private readonly held = new HeldControls();
  /** The recording so far, where a checkpoint may need it. */
  private readonly blocks: RecordingBlock[] | null;

  constructor(
    listener: RunListener,
    protected readonly launch: LoadedGame,
    /** What flies it again. */
    private readonly origin: Pick<RunInfo, 'sortie' | 'campaign'>,
    private readonly saver: RunSaver,
    earlier: readonly RecordingBlock[],
  ) {
    super(listener);
    this.blocks = hasCheckpoints(launch.sortie) ? [...earlier] : null;
    for (const block of earlier) saver.append(block);
    this.recorder = new Recorder(launch.game, {
      append: (block) => {
        this.blocks?.push(block);
        saver.append(block);
      },
      send: (packet, snapshot) => {
        this.show(packet);
        this.input(acknowledge(snapshot));
      },
    });
    // Whatever was held down at a checkpoint has long been let go.
    this.input(releasesOf(launch.game.state.mission.seats[0].controls));
  }

  protected get finished(): boolean {
    return this.launch.game.ending !== null;
  }

  start(): RunStart {
    this.recorder.restartStream();
    const info = { ...sortieInfoOf(this.launch), ...this.origin, recording: null };
    return { info, first: this.launch.game.snapshot(), savedSortie: this.savedSortie };
  }

  override input(inputs: readonly Input[]): void {
    for (const input of inputs) {
      if (ANALOGUE.includes(input.action)) this.axes.set(input.action, input.value);
      else this.presses.push(input);
    }
    this.held.note(inputs);
  }

  reloadWeapons(scripts: readonly ScriptFile[]): void {
    if (!this.finished) this.recorder.reloadWeapons(scripts);
  }

  announceSaved(sortie: SavedSortie | null): void {
    this.savedSortie = sortie;
    this.listener.notify('sortieSaved', sortie);
  }

  scriptStatus(): ScriptStatus {
    return this.launch.game.scriptStatus();
  }

  override pause(paused: boolean): void {
    super.pause(paused);
    if (!paused) return;
    this.letGo();
    this.recorder.save();
  }

  override close(): void {
    super.close();
    const { outcome } = this.launch.game.snapshot().mission;
    if (outcome && !this.finished) this.saver.left(outcome);
    if (this.launch.game.tick > 0) this.recorder.close();
  }

  protected step(): void {
    const { tick } = this.launch.game;
    const inputs = this.presses.splice(0);
    // A stick's every twitch between two moves would swell the recording and steer nothing.
    if (tick % TICKS_PER_MOVE === 0) {
      for (const [action, value] of this.axes) inputs.push({ action, value });
      this.axes.clear();
    }
    if (this.advance(inputs).some(({ event }) => event === 'checkpoint')) this.keepCheckpoint();
    this.clock.speed = this.launch.game.pace;
  }

  /** Runs a tick with the window's inputs. */
  protected advance(inputs: readonly Input[]): readonly GameEvent[] {
    return this.recorder.step(inputs);
  }

  protected show(packet: Packet): void {
    this.listener.notify('update', packet);
  }

  protected letGo(): void {
    this.input(this.held.releases);
  }

  protected override finish(): void {
    this.recorder.close();
    this.saver.ended(this.start());
  }

  private keepCheckpoint(): void {
    this.recorder.save();
    if (this.blocks) this.saver.checkpoint({ game: this.launch.game.copy(), blocks: [...this.blocks] });
  }
}

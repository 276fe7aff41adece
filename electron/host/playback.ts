import type { Library } from '../../assets/library/library.ts';
import type { Input } from '../../sim/actions.ts';
import { DataError } from '../../sim/data-error.ts';
import type { GameEvent } from '../../sim/events.ts';
import { RULES_VERSION } from '../../sim/types.ts';
import { type Launch, launch } from './launch.ts';
import { CHECKPOINT_TICKS, type Recording } from './recording.ts';

/** Runs a recording from its start. It throws rather than show a run that did not happen. */
export class Playback {
  readonly launch: Launch;
  private nextInput = 0;
  private lastInputTick = 0;

  constructor(
    library: Library,
    private readonly file: string,
    private readonly recording: Recording,
  ) {
    if (recording.rules !== RULES_VERSION) {
      throw new DataError(
        file,
        `it was made with other rules (version ${recording.rules}, now ${RULES_VERSION})`,
      );
    }
    this.launch = launch(library, recording.plan);
    if (recording.data !== this.launch.fingerprint) {
      throw new DataError(file, 'it was made with other game data: another install, or other mods');
    }
    this.reloadWeaponsIfDue();
  }

  get finished(): boolean {
    return this.launch.game.tick >= this.recording.ticks;
  }

  step(): readonly GameEvent[] {
    const { game } = this.launch;
    const { checkpoints, hash, ending } = this.recording;
    const events = game.step(this.inputsDue(game.tick));
    if (game.tick % CHECKPOINT_TICKS === 0)
      this.insist(game.hash() === checkpoints[game.tick / CHECKPOINT_TICKS - 1]);
    this.reloadWeaponsIfDue();
    this.insist(this.finished ? game.hash() === hash && game.ending === ending : game.ending === null);
    return events;
  }

  private inputsDue(tick: number): Input[] {
    const { waits, actions, values } = this.recording.inputs;
    const due: Input[] = [];
    while (this.nextInput < waits.length && this.lastInputTick + waits[this.nextInput] === tick) {
      due.push({ action: actions[this.nextInput], value: values[this.nextInput] });
      this.lastInputTick = tick;
      this.nextInput++;
    }
    return due;
  }

  private reloadWeaponsIfDue(): void {
    const { game } = this.launch;
    for (const { tick, weapons } of this.recording.reloads) {
      if (tick === game.tick) game.reloadWeapons(weapons);
    }
  }

  private insist(sameAsRecorded: boolean): void {
    if (sameAsRecorded) return;
    throw new DataError(
      this.file,
      `it plays differently from how it was recorded, by tick ${this.launch.game.tick}`,
    );
  }
}

import type { Input } from '../../sim/actions.ts';
import type { GameEvent } from '../../sim/events.ts';
import { RULES_VERSION, type ScriptFile } from '../../sim/types.ts';
import { type Launch, withoutFolder } from './launch.ts';
import { CHECKPOINT_TICKS, RECORDING_VERSION, type Recording } from './recording.ts';

/** Steps a game, and keeps all that it takes to play it again. */
export class Recorder {
  private readonly inputs: Recording['inputs'] = { waits: [], actions: [], values: [] };
  private readonly reloads: Recording['reloads'] = [];
  private readonly checkpoints: string[] = [];
  private lastInputTick = 0;

  constructor(private readonly launch: Launch) {}

  step(inputs: readonly Input[]): readonly GameEvent[] {
    const { game } = this.launch;
    for (const { action, value } of inputs) {
      this.inputs.waits.push(game.tick - this.lastInputTick);
      this.inputs.actions.push(action);
      this.inputs.values.push(value);
      this.lastInputTick = game.tick;
    }
    const events = game.step(inputs);
    if (game.tick % CHECKPOINT_TICKS === 0) this.checkpoints.push(game.hash());
    return events;
  }

  reloadWeapons(scripts: readonly ScriptFile[]): void {
    const weapons = scripts.map(withoutFolder);
    this.reloads.push({ tick: this.launch.game.tick, weapons });
    this.launch.game.reloadWeapons(weapons);
  }

  /** The run so far. */
  recording(): Recording {
    const { game, plan, sortie, fingerprint } = this.launch;
    return {
      format: 'mayday-recording',
      version: RECORDING_VERSION,
      rules: RULES_VERSION,
      data: fingerprint,
      title: sortie.title,
      plan,
      inputs: this.inputs,
      reloads: this.reloads,
      checkpoints: this.checkpoints,
      ticks: game.tick,
      ending: game.ending,
      ejectedAt: game.ejectedAt,
      hash: game.hash(),
    };
  }
}

import { wasMoved } from '../controls.ts';
import type { Hasher } from '../math/hash.ts';
import { TICKS_PER_SECOND } from '../math/time.ts';
import { run } from './commands.ts';
import { hold } from './conditions.ts';
import type { TriggerPlan } from './schema/triggers.ts';
import type { Space } from './space.ts';

/** The sortie's triggers. Each fires once, and those that are due together fire in the file's order. */
export class Script {
  private readonly waiting: Set<TriggerPlan>;
  private readonly firedAt = new Map<string, number>();
  /** The triggers whose `Pressed` has been met. */
  private readonly pressed = new Set<TriggerPlan>();

  constructor(private readonly space: Space) {
    this.waiting = new Set(space.plan.triggers);
  }

  tick(): void {
    for (const trigger of this.waiting) {
      if (!this.isDue(trigger)) continue;
      this.waiting.delete(trigger);
      if (trigger.name) this.firedAt.set(trigger.name, this.space.mission.tick);
      for (const command of trigger.do) run(command, this.space);
    }
  }

  hashInto(hasher: Hasher): void {
    hasher.number(this.waiting.size).numbers([...this.firedAt.values()]);
  }

  private isDue(trigger: TriggerPlan): boolean {
    const { after, unless, when } = trigger;
    const { mission, controls, world } = this.space;
    if (!after.every((name) => this.firedAt.has(name))) return false;
    if (when.Pressed?.some((action) => wasMoved(controls, action))) this.pressed.add(trigger);
    // A press lasts one tick. Everything else changes only as things move.
    if (!world.moving || (when.Pressed && !this.pressed.has(trigger))) return false;
    if (unless.some((name) => this.firedAt.has(name))) return false;
    const armedAt = Math.max(0, ...after.map((name) => this.firedAt.get(name) ?? 0));
    return mission.tick - armedAt >= (when.Time ?? 0) * TICKS_PER_SECOND && hold(when, this.space);
  }
}

import type { Action, Button, Input } from './actions.ts';

/** The state of the player's controls on one tick. */
export class Controls {
  private readonly values = new Map<Action, number>();
  private readonly raised = new Set<Action>();
  private readonly changes = new Set<Action>();

  /** Starts a tick. Call it on every tick, with or without inputs. */
  apply(inputs: readonly Input[]): void {
    if (this.changes.size > 0) {
      this.raised.clear();
      this.changes.clear();
    }
    for (const { action, value } of inputs) {
      if (value !== 0 && this.value(action) === 0) this.raised.add(action);
      this.changes.add(action);
      this.values.set(action, value);
    }
  }

  value(action: Action): number {
    return this.values.get(action) ?? 0;
  }

  /** A press and release within one tick still counts as held on that tick. */
  held(button: Button): boolean {
    return this.value(button) !== 0 || this.raised.has(button);
  }

  /** True once a press, on the tick it went down. */
  pressed(button: Button): boolean {
    return this.raised.has(button);
  }

  changed(action: Action): boolean {
    return this.changes.has(action);
  }
}

import { ACTIONS, type Action, type Input } from '../../sim/actions.ts';
import type { Controls } from '../../sim/controls.ts';

/** These are places, not presses, so a pause leaves them where they are. */
const STAYS_PUT: readonly Action[] = ['throttle', 'aim-x', 'aim-y', 'reached'];

/** What a window holds down, so that it can be let go if the window is lost. */
export class HeldControls {
  private readonly values = new Map<Action, number>();

  get inputs(): Input[] {
    return [...this.values].map(([action, value]) => ({ action, value }));
  }

  get releases(): Input[] {
    return [...this.values.keys()].map((action) => ({ action, value: 0 }));
  }

  note(inputs: readonly Input[]): void {
    for (const { action, value } of inputs) {
      if (value === 0 || STAYS_PUT.includes(action)) this.values.delete(action);
      else this.values.set(action, value);
    }
  }
}

/** What lets go of all that a seat's controls hold. */
export function releasesOf({ values }: Controls): Input[] {
  const held = new HeldControls();
  held.note(ACTIONS.map((action) => ({ action, value: values[action] ?? 0 })));
  return held.releases;
}

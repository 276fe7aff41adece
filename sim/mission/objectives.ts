import type { MissionEvent } from './events.ts';
import type { SpacePlan } from './schema/space.ts';
import type { ObjectiveSnapshot, ObjectiveState } from './snapshot.ts';

/** The sortie's objectives. One that is late has no state until it is given one. */
export class Objectives {
  private readonly states = new Map<string, ObjectiveState>();

  constructor(
    private readonly plans: SpacePlan['objectives'],
    private readonly emit: (event: MissionEvent) => void,
  ) {
    for (const [name, { late }] of Object.entries(plans)) if (!late) this.states.set(name, 'open');
  }

  set(objective: string, state: ObjectiveState): void {
    if (this.states.get(objective) === state) return;
    this.states.set(objective, state);
    this.emit({ event: 'objective', objective, state });
  }

  /** Those that the player knows of, in the order they became known. */
  snapshot(): ObjectiveSnapshot[] {
    return [...this.states].map(([name, state]) => ({ text: this.plans[name].text, state }));
  }
}

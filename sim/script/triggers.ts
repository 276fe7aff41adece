import { wasMoved } from '../controls.ts';
import { TICKS_PER_SECOND } from '../math/time.ts';
import type { Mission } from '../mission/mission.ts';
import type { SpacePlan } from '../mission/schema/space.ts';
import { isMoveTick } from '../world/world.ts';
import { runCommand } from './commands.ts';
import { conditionsHold } from './conditions.ts';

/** Where a sortie's triggers stand. Both lists go by a trigger's place in the file. */
export interface TriggerState {
  readonly firedAt: (number | null)[];
  /** Whether its `Pressed` has been met. */
  readonly pressed: boolean[];
}

const placesByName = new WeakMap<SpacePlan, Map<string | undefined, number>>();

export function createTriggerState(plan: SpacePlan | undefined): TriggerState {
  const triggers = plan?.triggers ?? [];
  return { firedAt: triggers.map(() => null), pressed: triggers.map(() => false) };
}

/** Each trigger fires once, and those that are due together fire in the file's order. */
export function fireTriggers(mission: Mission, plan: SpacePlan, state: TriggerState): void {
  const { triggers } = plan;
  for (let place = 0; place < triggers.length; place++) {
    if (state.firedAt[place] !== null || !isDue(mission, plan, state, place)) continue;
    state.firedAt[place] = mission.tick;
    for (const command of triggers[place].do) runCommand(mission, plan, command);
  }
}

function isDue(mission: Mission, plan: SpacePlan, state: TriggerState, place: number): boolean {
  const { after, unless, when } = plan.triggers[place];
  // A press lasts one tick. Everything else changes only as things move.
  if (!when.Pressed && !isMoveTick(mission.world)) return false;
  let armedAt = 0;
  for (const name of after) {
    const firedAt = state.firedAt[placeOf(plan, name)];
    if (firedAt === null) return false;
    armedAt = Math.max(armedAt, firedAt);
  }
  if (when.Pressed) {
    state.pressed[place] ||= when.Pressed.some((action) =>
      mission.seats.some(({ controls }) => wasMoved(controls, action)),
    );
    if (!state.pressed[place] || !isMoveTick(mission.world)) return false;
  }
  if (unless.some((name) => state.firedAt[placeOf(plan, name)] !== null)) return false;
  return mission.tick - armedAt >= (when.Time ?? 0) * TICKS_PER_SECOND && conditionsHold(mission, plan, when);
}

/** The sortie's reader has made sure that some trigger has the name. */
function placeOf(plan: SpacePlan, name: string): number {
  const places =
    placesByName.get(plan) ?? new Map(plan.triggers.map((trigger, place) => [trigger.name, place]));
  placesByName.set(plan, places);
  return places.get(name) as number;
}

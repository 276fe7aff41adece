import { wasMoved } from '../controls.ts';
import { TICKS_PER_SECOND } from '../math/time.ts';
import type { Mission } from '../mission/mission.ts';
import type { SpacePlan } from '../mission/schema/space.ts';
import { startMission } from '../mission/step.ts';
import { isMoveTick } from '../world/world.ts';
import { runCommand } from './commands.ts';
import type { Heard } from './conditions.ts';
import { conditionsHold, heardKey, lossKey } from './conditions.ts';
import type { Script } from './script.ts';

/** Where a sortie's triggers stand. The lists go by a trigger's place in the file. */
export interface TriggerState {
  readonly firedAt: (number | null)[];
  /** Whether its `Pressed` has been met. */
  readonly pressed: boolean[];
  readonly heard: Heard;
}

const placesByName = new WeakMap<SpacePlan, Map<string | undefined, number>>();

export function createTriggerState(plan: SpacePlan | undefined): TriggerState {
  const triggers = plan?.triggers ?? [];
  return { firedAt: triggers.map(() => null), pressed: triggers.map(() => false), heard: {} };
}

export function sortieScript(mission: Mission, state: TriggerState): Script {
  const { space } = mission.sortie;
  return {
    start: () => startMission(mission),
    step: () => space && fireTriggers(mission, space, state),
    listen: () => listen(mission, state),
  };
}

function listen({ world: { announcements } }: Mission, { heard }: TriggerState): void {
  for (const { condition, object, component } of announcements) {
    if (object.flight === null) continue;
    if (condition === 'Destroyed') heard[lossKey(object.id, component)] = 1;
    if (component !== null) continue;
    const key = heardKey(condition, object.flight);
    heard[key] = (heard[key] ?? 0) + 1;
  }
  announcements.length = 0;
}

/** Each trigger fires once, and those that are due together fire in the file's order. */
function fireTriggers(mission: Mission, plan: SpacePlan, state: TriggerState): void {
  const { triggers } = plan;
  for (let place = 0; place < triggers.length; place++) {
    if (state.firedAt[place] !== null || !isDue(mission, plan, state, place)) continue;
    state.firedAt[place] = mission.tick;
    mission.emit({ event: 'trigger', name: triggers[place].name ?? place });
    for (const command of triggers[place].do) runCommand(mission, plan, command);
    listen(mission, state);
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
  return (
    mission.tick - armedAt >= (when.Time ?? 0) * TICKS_PER_SECOND &&
    conditionsHold(mission, plan, when, state.heard)
  );
}

/** The sortie's reader has made sure that some trigger has the name. */
function placeOf(plan: SpacePlan, name: string): number {
  const places =
    placesByName.get(plan) ?? new Map(plan.triggers.map((trigger, place) => [trigger.name, place]));
  placesByName.set(plan, places);
  return places.get(name) as number;
}

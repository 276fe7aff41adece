import type { AutopilotState } from './autopilot/autopilot.ts';
import { createAutopilot } from './autopilot/autopilot.ts';
import type { MissionState } from './mission/mission-state.ts';
import { createMissionState } from './mission/mission-state.ts';
import type { GameSetup } from './mission/setup.ts';
import type { Ending } from './mission/types.ts';
import type { OriginalState } from './script/original/original-script.ts';
import { createOriginalState } from './script/original/original-script.ts';
import { isOriginal } from './script/original/plan.ts';
import type { SortieScriptState } from './script/sortie/state.ts';
import { createTriggerState } from './script/sortie/state.ts';

/**
 * All that the next tick depends on, beside the game's setup. It is one tree of plain data, and this
 * type is its only description: a save is the whole tree, and the hash walks the whole tree, so a new
 * field is in both as soon as it is here.
 */
export interface GameState {
  readonly mission: MissionState;
  readonly triggers: SortieScriptState;
  /** Null unless it is one of the original's missions. */
  readonly original: OriginalState | null;
  ending: Ending | null;
  /** By seat. The hash takes only a vacant seat's, so that a recording of the autopilot replays without one. */
  readonly autopilot: AutopilotState[];
}

export function createGameState(setup: GameSetup): GameState {
  const mission = createMissionState(setup);
  return {
    mission,
    triggers: createTriggerState(setup.sortie.space),
    original: isOriginal(setup.sortie) ? createOriginalState(setup.sortie, mission.seats.length) : null,
    ending: null,
    autopilot: mission.seats.map(({ number }) => createAutopilot(setup.seed + number)),
  };
}

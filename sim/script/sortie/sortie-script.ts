// Runs a sortie file: its waves, its objectives and its triggers.

import type { Mission } from '../../mission/mission.ts';
import { setObjective } from '../../mission/mission.ts';
import { startMission } from '../../mission/step.ts';
import { isMoveTick } from '../../world/world.ts';
import type { Script } from '../script.ts';
import { conditionsHold } from './conditions.ts';
import { hearReplies, holdEnding } from './conversation.ts';
import { hearAnnouncements, hearControls, hearEjections } from './hearing.ts';
import { orderGiver } from './orders.ts';
import type { Running, SortieScriptState } from './state.ts';
import { runningOf } from './state.ts';
import { runTriggers } from './triggers.ts';
import { followWaves } from './waves.ts';

export function sortieScript(mission: Mission, state: SortieScriptState): Script {
  const running = runningOf(mission, state);
  return {
    start: () => startMission(mission, orderGiver(mission)),
    step() {
      // A press lasts one tick. Everything else changes only as things move.
      hearControls(running);
      hearReplies(running);
      if (isMoveTick(mission.world)) {
        followWaves(running);
        judgeObjectives(running);
        runTriggers(running);
      }
      holdEnding(running);
    },
    listen() {
      hearAnnouncements(running);
      hearEjections(running);
    },
  };
}

/** Failure comes first, if both hold. */
function judgeObjectives(running: Running): void {
  const { mission, plan } = running;
  for (const [name, state] of Object.entries(mission.state.objectives)) {
    if (state !== 'open') continue;
    const { done, failed } = plan.objectives[name];
    if (failed && conditionsHold(running, failed)) setObjective(mission, name, 'failed');
    else if (done && conditionsHold(running, done)) setObjective(mission, name, 'done');
  }
}

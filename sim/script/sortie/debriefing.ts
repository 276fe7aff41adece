import type { Mission } from '../../mission/mission.ts';
import { writeOut } from '../../mission/sortie-variables.ts';
import type { Outcome } from '../../mission/types.ts';
import { conditionsHold } from './conditions.ts';
import type { SortieScriptState } from './state.ts';
import { runningOf } from './state.ts';

/** The sortie's words on an ending, as things stand. */
export function debrief(mission: Mission, state: SortieScriptState, ending: Outcome | 'sent-home'): string {
  const { debriefing } = mission.sortie;
  const running = runningOf(mission, state);
  const paragraphs = [debriefing[ending] ?? [], debriefing.always ?? []].flat();
  return writeOut(paragraphs, mission.state.sortieVariables, (condition) =>
    conditionsHold(running, condition),
  );
}

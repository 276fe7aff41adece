import { endNow } from '../../mission/mission.ts';
import { wholeMission } from '../../mission/original-tables.ts';
import { ratedOutcome } from '../../mission/variables.ts';
import type { Subject } from './types.ts';

/** From this mission on, TerminateMission does not count the player as lost. */
const FIRST_TERMINATED_SAFELY = 28;
const [YES, NO] = [1, 2];

const IDLE_IN_ORIGINAL = { missing: 'It does nothing in the original either.', idle: true } as const;
const FOR_DEATHMATCHES = { missing: 'The original uses it only in deathmatches.' };
const NEVER_RAISED = { missing: 'As far as the notes say, nothing in the original raises it either.' };

/** The script's own business, and the mission's end. */
export const FLOW: Subject = {
  commands: {
    CreateTimer: { does: 'Runs a part every so many seconds.', inMachine: true },
    DestroyTimer: { does: 'Stops a timer.', inMachine: true },
    Wait: { does: 'Waits so many whole seconds.', inMachine: true },
    SetTriggerState: { does: 'Arms or disarms the triggers of one condition.', inMachine: true },
    SetAnyTriggerState: { does: 'Arms or disarms one trigger, by its number.', inMachine: true },
    InterruptTriggerCode: { does: 'Waits until its trigger fires again.', inMachine: true },
    WhenPlayerLastJumped: { does: 'Answers how many seconds ago the player jumped.', inMachine: true },
    KillAllScriptExecutionExecptMe: { does: 'Ends every other thread.', inMachine: true },

    PrintDebugMessage: {
      does: 'Reports its text as the `debug` event.',
      run: (mission, text) => mission.emit({ event: 'debug', text }),
    },
    IsShipThisPlayer: {
      does: "Answers 1 for a player's ship, and otherwise 2.",
      run: (_mission, ship) => (ship && ship.object.crew.seat !== null ? YES : NO),
    },
    MultiPlayerSync: { does: 'Waits one tick.', run: () => 'yield' as const },
    TerminateMission: {
      does: 'Ends the mission by its rating. Before mission 28, the players count as destroyed.',
      run(mission) {
        const { missionNumber = FIRST_TERMINATED_SAFELY } = mission.sortie;
        const safely = wholeMission(missionNumber) >= FIRST_TERMINATED_SAFELY;
        endNow(mission, safely ? ratedOutcome(mission.state.variables) : 'destroyed');
      },
    },
    PrintShipName: IDLE_IN_ORIGINAL,
    ResetCodePriority: IDLE_IN_ORIGINAL,
    MultiplayerScriptSync: {
      missing: "It holds each machine's copy of the script in step. All seats here share one script.",
      idle: true,
    },
    ResetToSpawnPositions: { ...FOR_DEATHMATCHES, idle: true },
  },
  orders: {
    MoveToSpawn: FOR_DEATHMATCHES,
    MultiplayerControl: {
      missing: 'It marks a ship that another machine flies. Every seat here flies by PlayerControl.',
      idle: true,
    },
    DeathmatchRespawn: FOR_DEATHMATCHES,
    DeathmatchTarget: FOR_DEATHMATCHES,
  },
  conditions: {
    Targetted: NEVER_RAISED,
    PlayerL1DoubleTap: NEVER_RAISED,
    PlayerL2DoubleTap: NEVER_RAISED,
    PlayerR1DoubleTap: NEVER_RAISED,
    PlayerR2DoubleTap: NEVER_RAISED,
    PlayerL1L2R1R2Pressed: NEVER_RAISED,
    PlayerL1R1Pressed: NEVER_RAISED,
    GameTimerExpired: NEVER_RAISED,
    TractorBeamLocked: NEVER_RAISED,
    TractorBeamBroken: NEVER_RAISED,
    BeingChased: NEVER_RAISED,
    PlayerCallReinforcements: NEVER_RAISED,
  },
};

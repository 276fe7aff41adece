import { endNow } from '../../mission/mission.ts';
import { ratedOutcome } from '../../mission/variables.ts';
import type { Subject } from './types.ts';

/** From this mission on, TerminateMission does not count the player as lost. */
const FIRST_TERMINATED_SAFELY = 28;
const [YES, NO] = [1, 2];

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
        endNow(
          mission,
          missionNumber < FIRST_TERMINATED_SAFELY ? 'destroyed' : ratedOutcome(mission.state.variables),
        );
      },
    },
    PrintShipName: { missing: 'It does nothing in the original either.' },
    ResetCodePriority: { missing: 'It does nothing in the original either.' },
    MultiplayerScriptSync: { missing: 'All seats share one script, so there is nothing to wait for.' },
    ResetToSpawnPositions: { missing: 'It is for deathmatches.' },
  },
  orders: {
    MoveToSpawn: { missing: 'It is for the original multiplayer game.' },
    MultiplayerControl: { missing: 'It is for the original multiplayer game.' },
    DeathmatchRespawn: { missing: 'It is for the original multiplayer game.' },
    DeathmatchTarget: { missing: 'It is for the original multiplayer game.' },
  },
  conditions: {
    Targetted: { missing: 'The notes name nothing that raises it.' },
    PlayerL1DoubleTap: { missing: 'The notes name nothing that raises it.' },
    PlayerL2DoubleTap: { missing: 'The notes name nothing that raises it.' },
    PlayerR1DoubleTap: { missing: 'The notes name nothing that raises it.' },
    PlayerR2DoubleTap: { missing: 'The notes name nothing that raises it.' },
    PlayerL1L2R1R2Pressed: { missing: 'The notes name nothing that raises it.' },
    PlayerL1R1Pressed: { missing: 'The notes name nothing that raises it.' },
    GameTimerExpired: { missing: 'The notes name nothing that raises it.' },
    TractorBeamLocked: { missing: 'The notes name nothing that raises it.' },
    TractorBeamBroken: { missing: 'The notes name nothing that raises it.' },
    InsideObject: { missing: 'The notes name nothing that raises it.' },
    OutsideObject: { missing: 'The notes name nothing that raises it.' },
    BeingChased: { missing: 'The notes name nothing that raises it.' },
    PlayerCallReinforcements: { missing: 'The notes name nothing that raises it.' },
  },
};

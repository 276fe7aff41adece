import { disgrace } from '../../mission/friendly-fire.ts';
import type { Subject } from './types.ts';

/** Launching, jumping, gates, docking and landing. */
export const TRAVEL: Subject = {
  commands: {
    SetupLaunch: { missing: 'Not built yet.' },
    StartLaunch: { missing: 'Not built yet.' },
    Dock: { missing: 'Not built yet.' },
    WaitForJumpOrLaunch: { missing: 'Not built yet.' },
    FriendlyFire: {
      does: 'Sends the players home in disgrace, as destroying a friend does.',
      run(mission) {
        for (const seat of mission.seats) disgrace(mission, seat);
      },
    },
    DisableObjectAtNextJump: { missing: 'Not built yet.' },
  },
  orders: {
    WarpIn: { missing: 'Not built yet.' },
    WarpOut: { missing: 'Not built yet.' },
    Land: { missing: 'Not built yet.' },
    JumpIn: { missing: 'Not built yet.' },
    JumpOut: { missing: 'Not built yet.' },
    GateJumpIn: { missing: 'Not built yet.' },
    GateJumpOut: { missing: 'Not built yet.' },
    GateOpen: { missing: 'Not built yet.' },
    GateClose: { missing: 'Not built yet.' },
    GateCollapse: { missing: 'Not built yet.' },
    JumpInSpread: { missing: 'Not built yet.' },
    JumpOutSpread: { missing: 'Not built yet.' },
    Launch: { missing: 'Not built yet.' },
    Dock: { missing: 'Not built yet.' },
    FriendlyFire: { missing: 'Not built yet.' },
  },
  conditions: {
    Launched: { missing: 'Not built yet.' },
    PlayerReadyToJump: { missing: 'Not built yet.' },
    JumpedIn: { missing: 'Not built yet.' },
    FixedGateJumpedIn: { missing: 'Not built yet.' },
    PlayerReadyToWarp: { missing: 'Not built yet.' },
    Docked: { missing: 'Not built yet.' },
    UnDocked: { missing: 'Not built yet.' },
  },
};

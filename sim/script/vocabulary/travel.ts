import { disgrace } from '../../mission/friendly-fire.ts';
import { JUMP_IN } from '../../orders/jump-in.ts';
import { JUMP_OUT, jumpOut, jumpOutInFormation } from '../../orders/jump-out.ts';
import { LAUNCH, setUpLaunch, startLaunch } from '../../orders/launch.ts';
import { currentOrder } from '../../orders/stack.ts';
import { isActive } from '../../world/space-object.ts';
import type { Subject } from './types.ts';

const WAITED_FOR: (string | undefined)[] = [LAUNCH.name, JUMP_OUT.name, JUMP_IN.name];

/** Launching, jumping, gates, docking and landing. */
export const TRAVEL: Subject = {
  commands: {
    SetupLaunch: {
      does: 'Puts the ships in a carrier, from that gate on, to wait for StartLaunch.',
      lacks: 'A flight group or a squad of carriers: only its first is used.',
      run({ world }, ships, carriers, gate) {
        const carrier = carriers?.pieces.at(0)?.object;
        if (carrier)
          setUpLaunch(
            world,
            ships.map(({ object }) => object).filter((ship) => ship !== carrier),
            carrier,
            gate < 0 ? undefined : gate,
          );
      },
    },
    StartLaunch: {
      does: 'Launches those of the ships that wait in a carrier.',
      run(_mission, ships) {
        for (const { object } of ships) startLaunch(object);
      },
    },
    Dock: { missing: 'Not built yet.' },
    WaitForJumpOrLaunch: {
      does: 'Waits while any of the ships is launching or jumping.',
      run: (_mission, ships) =>
        ships.some(({ object }) => WAITED_FOR.includes(currentOrder(object)?.name)) ? 'wait' : undefined,
    },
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
    JumpOut: {
      does: 'Jumps to the target, or with none leaves the mission. Ships that go with a player form up first.',
      forPlayers: true,
      make({ world }, _ship, target, place, fellows) {
        const ships = fellows.filter(isActive);
        const send = ships.some(({ crew }) => crew.seat !== null) ? jumpOutInFormation : jumpOut;
        if (place === 0) send(world, ships, target?.pieces.at(0)?.object.body ?? null);
        return null;
      },
    },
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
    Launched: { does: 'A ship has left its carrier.' },
    PlayerReadyToJump: { does: 'A player has pressed JUMP with a jump ready.' },
    JumpedIn: { does: 'A ship has arrived by a jump.' },
    FixedGateJumpedIn: { missing: 'Not built yet.' },
    PlayerReadyToWarp: { missing: 'Not built yet.' },
    Docked: { does: 'A ship has come to rest at a port.' },
    UnDocked: { missing: 'Not built yet.' },
  },
};

import { waitToLaunch } from '../../mission/carriers.ts';
import { disgrace } from '../../mission/friendly-fire.ts';
import { sendHome } from '../../mission/landing.ts';
import { dockAtAny } from '../../orders/dock.ts';
import { gateCollapse } from '../../orders/gate-collapse.ts';
import { GATE_JUMP_IN, GATE_JUMP_OUT, gateJumpIn, gateJumpOut } from '../../orders/gate-jump.ts';
import { JUMP_IN, jumpIn } from '../../orders/jump-in.ts';
import { departure, JUMP_OUT } from '../../orders/jump-out.ts';
import { land } from '../../orders/land.ts';
import { LAUNCH, startLaunch } from '../../orders/launch.ts';
import { findHost, soundFrom } from '../../orders/passage.ts';
import { currentOrder } from '../../orders/stack.ts';
import { WARP_IN, WARP_OUT, warpIn, warpOut } from '../../orders/warp.ts';
import { isMarker } from '../../world/marker.ts';
import type { SpaceObject } from '../../world/space-object.ts';
import { isActive } from '../../world/space-object.ts';
import { closeTunnel, openTunnel, tunnelOf } from '../../world/tunnels.ts';
import { baseType, ShipType } from '../../world/types.ts';
import { isOriginal } from '../original/plan.ts';
import type { OrderEntry, Subject, Target } from './types.ts';

const WAITED_FOR: string[] = [LAUNCH, JUMP_OUT, JUMP_IN, WARP_OUT, WARP_IN, GATE_JUMP_OUT, GATE_JUMP_IN].map(
  ({ name }) => name,
);
const KRASNY_CREEPS_IN_MISSIONS: (number | undefined)[] = [16, 66];

const objectsIn = (target: Target | null): SpaceObject[] => target?.pieces.map(({ object }) => object) ?? [];

/** A ship that is sent to itself has nowhere to go. */
function destination(ship: SpaceObject, target: Target | null): SpaceObject | null {
  const object = target?.pieces.at(0)?.object ?? null;
  return object === ship ? null : object;
}

const jumpingIn = (does: string, spreads: boolean): OrderEntry => ({
  does,
  forPlayers: true,
  make: (_mission, ship, target, place) => ({
    ...jumpIn(ship, (destination(ship, target) ?? ship).body, place),
    spreads,
  }),
});

const jumpingOut = (does: string, spreads: boolean): OrderEntry => ({
  does,
  forPlayers: true,
  make({ world, sortie }, ship, target, place, fellows) {
    const to = destination(ship, target)?.body ?? null;
    const leader = fellows.some(({ crew }) => crew.seat !== null) ? fellows.find(isActive) : undefined;
    const order = { ...departure(world, ship, to, place, leader), spreads, staysAside: isOriginal(sortie) };
    return target ? { ...order, goal: target.name } : order;
  },
});

/** Launching, jumping, gates, docking and landing. */
export const TRAVEL: Subject = {
  commands: {
    SetupLaunch: {
      does: "Puts the ships in a carrier from that gate on, or at a group's free gates, to wait for StartLaunch.",
      run(mission, ships, carriers, gate) {
        const named = carriers?.pieces.length === 1 && gate >= 0;
        for (const [place, { object }] of ships.entries())
          waitToLaunch(mission, object, objectsIn(carriers), named ? gate + place : undefined);
      },
    },
    StartLaunch: {
      does: 'Launches those of the ships that wait in a carrier.',
      run(_mission, ships) {
        for (const { object } of ships) startLaunch(object);
      },
    },
    Dock: {
      does: "Docks the ship at that port of another, or at the first free one of a group's ships.",
      run({ world }, ship, hosts, port) {
        if (ship)
          dockAtAny(world, ship.object, objectsIn(hosts), hosts?.pieces.length === 1 ? port : undefined);
      },
    },
    WaitForJumpOrLaunch: {
      does: 'Waits while any of the ships is launching, jumping, warping or going through a gate.',
      run: (_mission, ships) =>
        ships.some(
          ({ object }) => !object.status.disabled && WAITED_FOR.includes(currentOrder(object)?.name ?? ''),
        )
          ? 'wait'
          : undefined,
    },
    FriendlyFire: {
      does: 'Sends the players home in disgrace, as destroying a friend does.',
      run(mission) {
        for (const seat of mission.seats) disgrace(mission, seat);
      },
    },
    DisableObjectAtNextJump: {
      does: "Disables or enables the object as a player's next jump, warp or gate brings them in.",
      run({ state }, piece, disabled) {
        if (piece) state.disabledAtNextJump[piece.object.id] = disabled;
      },
    },
  },
  orders: {
    WarpIn: {
      does: 'Comes out of a tunnel of its own, abreast of the target.',
      forPlayers: true,
      make: (_mission, ship, target, place) => warpIn(ship, (destination(ship, target) ?? ship).body, place),
    },
    WarpOut: {
      does: 'Projects a tunnel and goes down it to the target, or with none leaves the mission.',
      forPlayers: true,
      make: (_mission, ship, target, place) => warpOut(ship, destination(ship, target)?.body ?? null, place),
    },
    Land: {
      does: "Lands on the target, or on the players' carrier. A player's landing ends their mission.",
      forPlayers: true,
      make(mission, ship, target, place) {
        const { world, state, seats } = mission;
        const carrier = destination(ship, target) ?? findHost(world, state.carrier);
        if (!carrier || isMarker(carrier)) return null;
        if (ship.crew.seat === null) return land(carrier, place);
        state.carrier = carrier.id;
        const seat = seats[ship.crew.seat];
        sendHome(mission, seat, seat.landsAs ?? state.clearance?.verdict ?? 'won');
        return null;
      },
    },
    JumpIn: jumpingIn('Appears in a flash, and flies in abreast of the target.', false),
    JumpInSpread: jumpingIn('As JumpIn, and then the ships peel apart.', true),
    JumpOut: jumpingOut(
      'Jumps to the target, or with none leaves, disabled until its mission calls it back. Ships that go with a player form up first.',
      false,
    ),
    JumpOutSpread: jumpingOut('As JumpOut, and the ships peel apart as they arrive.', true),
    GateJumpIn: {
      does: "Comes in through the target's tunnel, in its turn.",
      forPlayers: true,
      make({ sortie }, ship, target) {
        const creeps =
          baseType(ship.type) === ShipType.krasny && KRASNY_CREEPS_IN_MISSIONS.includes(sortie.missionNumber);
        return gateJumpIn(ship.body, destination(ship, target)?.id ?? null, creeps);
      },
    },
    GateJumpOut: {
      does: "Goes out through the nearest tunnel, and comes in through the target's.",
      forPlayers: true,
      make: (_mission, ship, target) => gateJumpOut(ship, destination(ship, target)?.id ?? null),
    },
    GateOpen: {
      does: 'Opens a tunnel at the object, which may be a marker.',
      make({ world }, host) {
        openTunnel(world, host);
        soundFrom(world, host, 'GATEOPEN');
        return null;
      },
    },
    GateClose: {
      does: "Shrinks the object's tunnel away.",
      make({ world }, host) {
        const tunnel = tunnelOf(world, host);
        if (!tunnel) return null;
        closeTunnel(world, tunnel);
        soundFrom(world, host, 'GATECLOS');
        return null;
      },
    },
    GateCollapse: {
      does: 'Brings a gate down in fireballs, and burns its tunnel out. That cuts a creeping Krasny in two.',
      make: gateCollapse,
    },
    Launch: {
      does: 'Waits in the target for StartLaunch, at the gate that its component numbers or else a free one.',
      make(mission, ship, target) {
        waitToLaunch(mission, ship, objectsIn(target), target?.pieces.at(0)?.component ?? undefined);
        return null;
      },
    },
    Dock: {
      does: "Docks at the port that the target's component numbers, or else at the first free one.",
      make({ world }, ship, target) {
        dockAtAny(world, ship, objectsIn(target), target?.pieces.at(0)?.component ?? undefined);
        return null;
      },
    },
    FriendlyFire: {
      does: 'Sends a player home in disgrace.',
      make(mission, { crew }) {
        if (crew.seat !== null) disgrace(mission, mission.seats[crew.seat]);
        return null;
      },
    },
  },
  conditions: {
    Launched: { does: 'A ship has left its carrier.' },
    PlayerReadyToJump: { does: 'A player has pressed JUMP with a jump ready.' },
    PlayerReadyToWarp: { does: 'A player has pressed JUMP with a warp ready.' },
    JumpedIn: { does: 'A ship has arrived by a jump or a warp.' },
    FixedGateJumpedIn: { does: "A ship has come in through a gate's tunnel." },
    Docked: { does: 'A ship is in its berth, has been rearmed there, or as a limpet car has left its pod.' },
    UnDocked: { does: 'A limpet car has backed away with its pod, or from the Czar.' },
  },
};

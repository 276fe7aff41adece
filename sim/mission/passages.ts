// What a player presses, hears and sees of launches, jumps, docking and landing.

import { wasPressed } from '../controls.ts';
import { mat3 } from '../math/matrix.ts';
import { toTriple, vec3 } from '../math/vector.ts';
import { DOCK } from '../orders/dock.ts';
import { JUMP_IN } from '../orders/jump-in.ts';
import { JUMP_OUT } from '../orders/jump-out.ts';
import { LAND } from '../orders/land.ts';
import { gateOf, LAUNCH } from '../orders/launch.ts';
import { orderOfKind } from '../orders/stack.ts';
import { WARP_IN, WARP_OUT } from '../orders/warp.ts';
import type { Stance } from '../world/body.ts';
import { slotOf } from '../world/ids.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { World } from '../world/world.ts';
import { findObject } from '../world/world.ts';
import { releaseSeat } from './director.ts';
import { isFreeToGo, pressJump, remindToJump } from './jumping.ts';
import { askToLand, followLanding, mayLand } from './landing.ts';
import { PASSAGE_LINES } from './lines.ts';
import type { Mission } from './mission.ts';
import { cutTo, flyingShip, showView, tell } from './mission.ts';
import type { MissionSeat } from './mission-state.ts';
import type { MissionSnapshot } from './snapshot.ts';
import { View } from './types.ts';
import { Variable } from './variables.ts';

/** A view, and the place that its camera stands by: in an object's frame, or else in the world's. */
interface Shot {
  view: View;
  anchor: Stance;
  on: SpaceObject | null;
}

const AT_ITS_CENTRE: Stance = { position: vec3(), orientation: mat3() };

export function workPassageKeys(mission: Mission, seat: MissionSeat): void {
  if (wasPressed(seat.controls, 'jump')) pressJump(mission, seat);
  if (wasPressed(seat.controls, 'land')) askToLand(mission, seat);
  remindToJump(mission, seat);
}

/** The view follows from the ship's order, so that however the order ends the pilot gets their own view back. */
export function followPassage(mission: Mission, seat: MissionSeat): void {
  const { world } = mission;
  followLanding(mission, seat);
  const ship = findObject(world, seat.ship);
  // An ejection or a death has a cutaway of its own.
  if (!ship || ship.status.exploding || ship.status.pod) return;
  const launch = orderOfKind(ship, LAUNCH);
  if (launch?.stage === 'queue' && launch.stageBeganAt === mission.tick && !mission.state.silenced.remarks) {
    tell(mission, seat, { line: world.looks.pick(PASSAGE_LINES.launch) });
  }
  const shot = shotOf(world, ship);
  // A passage takes the camera from a script's chase, but not from the director's shot.
  if (seat.directed && (!shot || seat.view.view === View.Director)) return;
  releaseSeat(seat);
  if (shot && (shot.view !== seat.view.view || !seat.view.locked)) {
    seat.viewToResume ??= seat.view.view === View.Target ? View.Cockpit : seat.view.view;
    cutTo(mission, seat, shot.view, ship.slot);
  } else if (!shot && seat.viewToResume !== null) {
    seat.view.locked = false;
    showView(mission, seat, seat.viewToResume, ship.slot);
    seat.viewToResume = null;
  }
}

export function passageSnapshot(
  mission: Mission,
  seat: MissionSeat,
): Pick<MissionSnapshot, 'anchor' | 'hangar' | 'prompt'> {
  const { world, state } = mission;
  const ship = flyingShip(mission, seat);
  if (!ship) return {};
  const { camera } = state.director;
  if (seat.directed && seat.view.view === View.Chase) return {};
  const shot = seat.directed && camera ? { anchor: camera, on: null } : shotOf(world, ship);
  if (shot) {
    const { position, orientation } = shot.anchor;
    const anchor = {
      object: shot.on?.slot ?? null,
      position: toTriple(position),
      orientation: [...orientation],
    };
    const hangar = findObject(world, orderOfKind(ship, LAUNCH)?.hangar ?? null);
    return hangar && !seat.directed ? { anchor, hangar: slotOf(hangar.id) } : { anchor };
  }
  if (orderOfKind(ship, LAND)) return { prompt: 'landing' };
  if (state.jump && isFreeToGo(mission, seat))
    return { prompt: state.variables[Variable.warpReady] ? 'warp' : 'jump' };
  return mayLand(mission, seat) ? { prompt: 'land' } : {};
}

function shotOf(world: World, ship: SpaceObject): Shot | null {
  const carrier = findObject(world, ship.body.hold?.carrier ?? null);
  const launch = orderOfKind(ship, LAUNCH);
  if (launch && carrier) {
    const anchor = gateOf(world, ship, carrier, launch.gate);
    const outside = anchor.kind === 'tube' ? View.LaunchBelow : View.LaunchAside;
    const inside =
      launch.hangar !== null && launch.stage !== 'wait' && launch.stage !== 'queue'
        ? View.LaunchTube
        : View.Cockpit;
    return { view: launch.stage === 'clear' ? outside : inside, anchor, on: carrier };
  }
  const landing = orderOfKind(ship, LAND);
  if (landing && carrier) {
    const anchor = gateOf(world, ship, carrier, landing.gate);
    const inTube = landing.stage === 'approach' ? View.LandingAside : View.LandingTube;
    return { view: anchor.kind === 'tube' ? inTube : View.LandingBay, anchor, on: carrier };
  }
  const dock = orderOfKind(ship, DOCK);
  if (dock && carrier) return { view: View.Dock, anchor: dock.berth, on: carrier };
  const leaving = orderOfKind(ship, JUMP_OUT);
  if (leaving) {
    const gone = leaving.stage === 'go' || leaving.stage === 'fade';
    return gone
      ? { view: View.JumpOut, anchor: leaving.from, on: null }
      : { view: View.JumpOut, anchor: AT_ITS_CENTRE, on: ship };
  }
  const projecting = orderOfKind(ship, WARP_OUT);
  if (projecting)
    return { view: View.WarpOut, anchor: projecting.stage === 'align' ? ship.body : projecting.at, on: null };
  const emerging = orderOfKind(ship, WARP_IN);
  if (emerging) return { view: View.WarpIn, anchor: emerging.at, on: null };
  const arriving = orderOfKind(ship, JUMP_IN);
  return arriving && { view: View.JumpIn, anchor: arriving.arrival, on: null };
}

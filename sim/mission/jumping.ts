// The players' jump: the sortie makes it ready, and any of them takes the whole wing along.

import { JUMP_IN } from '../orders/jump-in.ts';
import { JUMP_OUT, jumpOutInFormation } from '../orders/jump-out.ts';
import { forgetPassages } from '../orders/passage.ts';
import { PLAYER_CONTROL } from '../orders/player-control.ts';
import { orderOfKind } from '../orders/stack.ts';
import { announce } from '../world/announcements.ts';
import type { Stance } from '../world/body.ts';
import { copyStance } from '../world/hold.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { isActive } from '../world/space-object.ts';
import { findObject, objectsOf } from '../world/world.ts';
import { PASSAGE_LINES } from './lines.ts';
import type { Mission } from './mission.ts';
import { flyingShip, tell } from './mission.ts';
import type { MissionSeat } from './mission-state.ts';
import { defersToPlayers } from './players.ts';
import { changeSky } from './sky.ts';
import { Variable } from './variables.ts';

const REMINDER_TICKS = 2000;
/** After four reminders and a last moment, the wing jumps unasked. */
const LONGEST_WAIT_TICKS = 4 * REMINDER_TICKS + 300;

/** Null takes the jump away again. */
export function readyJump(mission: Mission, to: Stance | null): void {
  mission.state.jump = to && { to: copyStance(to), readyAt: mission.tick };
  if (to)
    for (const ship of wingShips(mission)) forgetPassages(mission.world, ship, 'jumped-out', 'jumped-in');
}

/** The players and their wingmen jump now, in formation. */
export function jumpWing(mission: Mission, to: Stance | null): void {
  mission.state.jump = null;
  jumpOutInFormation(mission.world, wingShips(mission), to);
}

/** The seat's pilot has pressed JUMP. */
export function pressJump(mission: Mission, seat: MissionSeat): void {
  const { jump } = mission.state;
  const ship = flyingShip(mission, seat);
  if (!ship || seat.outcome || orderOfKind(ship, JUMP_OUT) || orderOfKind(ship, JUMP_IN)) return;
  if (jump && isFreeToGo(mission, seat)) takeJump(mission, jump.to);
  else mission.emit({ event: 'passage-refused', reason: jump ? 'busy' : 'no-jump', seat: seat.number });
}

/** Whether the seat's pilot is at the controls, with nothing settled. */
export function isFreeToGo(mission: Mission, seat: MissionSeat): boolean {
  const ship = flyingShip(mission, seat);
  return ship !== null && !seat.outcome && orderOfKind(ship, PLAYER_CONTROL) !== null;
}

export function remindToJump(mission: Mission, seat: MissionSeat): void {
  const { jump } = mission.state;
  if (!jump || !isFreeToGo(mission, seat) || defersToPlayers(mission, seat)) return;
  const waited = mission.tick - jump.readyAt;
  if (waited >= LONGEST_WAIT_TICKS) takeJump(mission, jump.to);
  else if (waited % REMINDER_TICKS === 0)
    tell(mission, seat, { line: mission.world.looks.pick(PASSAGE_LINES.jump) });
}

/** A player is coming in somewhere new, so what the script has put off until then is done. */
export function arriveElsewhere(mission: Mission): void {
  const { world, state } = mission;
  for (const object of objectsOf(world)) {
    if (object.id in state.disabledAtNextJump) object.status.disabled = state.disabledAtNextJump[object.id];
  }
  state.disabledAtNextJump = {};
  changeSky(mission);
}

/** Whichever player asks, the script hears it of the leader, whose ship its trigger watches. */
function takeJump(mission: Mission, to: Stance | null): void {
  const { world, state } = mission;
  const { variables } = state;
  const first = flyingShip(mission, mission.seats[state.leadSeat]) ?? wingShips(mission)[0];
  if (to || variables[Variable.jumpReady]) announce(world, 'PlayerReadyToJump', first);
  if (variables[Variable.warpReady]) announce(world, 'PlayerReadyToWarp', first);
  state.jump = null;
  variables[Variable.jumpReady] = variables[Variable.warpReady] = 0;
  if (to) jumpWing(mission, to);
}

/** A player who is landing stays behind. */
function wingShips(mission: Mission): SpaceObject[] {
  const { world, seats } = mission;
  const players = seats.flatMap((seat) =>
    seat.outcome || seat.landsAs ? [] : (flyingShip(mission, seat) ?? []),
  );
  return [...players, ...world.state.wing.flatMap(({ id }) => findObject(world, id) ?? []).filter(isActive)];
}

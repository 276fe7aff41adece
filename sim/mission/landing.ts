// Asking to land, the carrier's answer, and the end of the sortie that a landing brings.

import { LAND, LANDED_TICKS, land } from '../orders/land.ts';
import { findHost } from '../orders/passage.ts';
import { orderOfKind, pushOrderNext } from '../orders/stack.ts';
import { isFreeToGo } from './jumping.ts';
import { PASSAGE_LINES } from './lines.ts';
import type { Mission } from './mission.ts';
import { closeSeat, flyingShip, tell } from './mission.ts';
import type { MissionSeat } from './mission-state.ts';
import type { Verdict } from './types.ts';

/** The radio carries a request at most this often. The display answers every one. */
const ASKING_TICKS = 500;
const REMINDER_TICKS = 4500;

/** The players may land on `state.carrier`, which ends their sortie with this verdict. Null takes that away. */
export function clearToLand(mission: Mission, verdict: Verdict | null): void {
  const { state } = mission;
  state.clearance = verdict && { verdict, since: state.clearance?.since ?? mission.tick };
}

export function mayLand(mission: Mission, seat: MissionSeat): boolean {
  const { clearance, carrier } = mission.state;
  return clearance !== null && findHost(mission.world, carrier) !== null && isFreeToGo(mission, seat);
}

/** The seat's pilot has pressed PERMISSION TO LAND. */
export function askToLand(mission: Mission, seat: MissionSeat): void {
  const { world, state, tick } = mission;
  if (!flyingShip(mission, seat) || seat.outcome || seat.landsAs) return;
  const { clearance } = state;
  const obstacle = !findHost(world, state.carrier)
    ? 'no-carrier'
    : !isFreeToGo(mission, seat)
      ? 'busy'
      : null;
  if (obstacle || !clearance)
    mission.emit({ event: 'passage-refused', reason: obstacle ?? 'not-cleared', seat: seat.number });
  if (obstacle || (!clearance && tick < (seat.remarksQuietUntil.landing ?? 0))) return;
  seat.remarksQuietUntil.landing = tick + ASKING_TICKS;
  for (const lines of [PASSAGE_LINES.ask, PASSAGE_LINES[clearance?.verdict ?? 'refused']]) {
    tell(mission, seat, { line: world.looks.pick(lines) });
  }
  if (clearance) sendHome(mission, seat, clearance.verdict);
}

/** Lands a player, cleared or not, and so ends their sortie. With no carrier it ends where they are. */
export function sendHome(mission: Mission, seat: MissionSeat, verdict: Verdict): void {
  const ship = flyingShip(mission, seat);
  const carrier = findHost(mission.world, mission.state.carrier);
  if (!ship || seat.outcome) return;
  if (!carrier) closeSeat(mission, seat, verdict);
  else {
    if (!seat.landsAs) pushOrderNext(mission.world, ship, land(carrier, seat.number));
    seat.landsAs = verdict;
  }
}

/** Ends the sortie once the ship is down, and until then reminds a pilot who may land. */
export function followLanding(mission: Mission, seat: MissionSeat): void {
  const { world, state, tick } = mission;
  const ship = flyingShip(mission, seat);
  if (!ship || seat.outcome) return;
  if (orderOfKind(ship, LAND)?.stage === 'down') {
    seat.outcome = seat.landsAs;
    seat.closesAt = tick + LANDED_TICKS;
  } else if (seat.landsAs && !ship.orders.some(({ name }) => name === LAND.name)) {
    seat.landsAs = null;
    mission.emit({ event: 'passage-refused', reason: 'no-carrier', seat: seat.number });
  } else if (
    state.clearance &&
    tick > state.clearance.since &&
    (tick - state.clearance.since) % REMINDER_TICKS === 0
  ) {
    if (mayLand(mission, seat) && !mission.state.silenced.remarks)
      tell(mission, seat, { line: world.looks.pick(PASSAGE_LINES.land) });
  }
}

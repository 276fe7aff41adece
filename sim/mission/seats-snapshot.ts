import type { Defences } from '../world/defences.ts';
import { healthOf } from '../world/defences.ts';
import { sideSeenBy } from '../world/types.ts';
import { findObject } from '../world/world.ts';
import type { Mission } from './mission.ts';
import type { MissionSeat } from './mission-state.ts';
import { pingsSeenBy } from './pings.ts';
import type { MissionSnapshot, SeatSnapshot } from './snapshot.ts';

/** What one seat is shown of the others. */
export function seatsSnapshot(
  mission: Mission,
  viewer: MissionSeat,
): Pick<MissionSnapshot, 'seats' | 'pings'> {
  if (mission.seats.length === 1) return {};
  const pings = pingsSeenBy(mission, viewer);
  const seats = mission.seats.map((seat): SeatSnapshot => {
    const ship = seat.side === viewer.side ? findObject(mission.world, seat.ship) : null;
    const state = stateOf(mission, seat);
    return {
      state,
      vacant: seat.vacant,
      side: sideSeenBy(viewer.side, seat.side),
      ...(ship && state === 'flying' && { defences: weakestOf(ship.defences) }),
    };
  });
  return { seats, ...(pings.length > 0 && { pings }) };
}

function weakestOf(defences: Defences): SeatSnapshot['defences'] {
  return {
    shields: Math.min(...defences.shields) / Math.max(1, defences.fullShield),
    armour: healthOf(defences),
  };
}

function stateOf({ world }: Mission, seat: MissionSeat): SeatSnapshot['state'] {
  if (seat.fate) return seat.fate;
  if (seat.stage === 'surface') return 'pod';
  const status = findObject(world, seat.ship)?.status;
  if (!status || status.exploding) return seat.outcome === 'won' && !status ? 'home' : 'killed';
  return status.pod ? 'pod' : 'flying';
}

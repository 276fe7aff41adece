// A flight comes in waves. Most have only one.

import { TICKS_PER_SECOND } from '../../math/time.ts';
import { placeWave } from '../../mission/placing.ts';
import { sizeOfFlight } from '../../mission/schema/flights.ts';
import { countShips } from '../../mission/schema/references.ts';
import { MAX_SHIPS } from '../../mission/schema/values.ts';
import { membersOf, shipsOf } from '../../world/flights.ts';
import { isActive } from '../../world/space-object.ts';
import { MOST_EXTRA_SHIPS, PastLimit } from './limits.ts';
import { orderGiver } from './orders.ts';
import type { Running } from './state.ts';

/** A flight appears once, however often it is asked for. */
export function createFlight(running: Running, name: string): void {
  if (wavesSent(running, name) === 0) sendWave(running, name);
}

/** Past the waves that the flight lists, each is like the last. */
export function sendWave(running: Running, name: string): void {
  const { mission, plan, state } = running;
  if (!Object.hasOwn(plan.flights, name)) return;
  const flight = plan.flights[name];
  const sent = wavesSent(running, name);
  const count = flight.waves[Math.min(sent, flight.waves.length - 1)];
  if (sent >= flight.waves.length) countExtraShips(running, count);
  Object.assign(state.waves[name], { more: sent, beatenAt: null });
  placeWave(mission, name, flight, count, orderGiver(mission));
}

/** Sends each wave that is due. A sortie whose ending is settled has no more. */
export function followWaves(running: Running): void {
  const { mission, plan, state } = running;
  if (mission.seats.every(({ outcome }) => outcome !== null)) return;
  for (const [name, { waves, waveGap }] of Object.entries(plan.flights)) {
    const progress = state.waves[name];
    if (progress.more + 1 >= waves.length || progress.calledOff || wavesSent(running, name) === 0) continue;
    if (shipsOf(mission.world, name).some(isActive)) continue;
    progress.beatenAt ??= mission.tick;
    if (mission.tick - progress.beatenAt >= waveGap * TICKS_PER_SECOND) sendWave(running, name);
  }
}

export function callOffWaves(running: Running, name: string): void {
  if (Object.hasOwn(running.state.waves, name) && wavesSent(running, name) > 0)
    running.state.waves[name].calledOff = true;
}

export function wavesSent({ mission, state }: Running, name: string): number {
  if (membersOf(mission.world, name).length === 0) return 0;
  return Object.hasOwn(state.waves, name) ? state.waves[name].more + 1 : 1;
}

/** How many ships a flight has had and will have. A named ship is one. */
export function fullSizeOf(running: Running, name: string): number {
  const { mission, plan, state } = running;
  const members = membersOf(mission.world, name).length;
  if (!Object.hasOwn(plan.flights, name)) return Math.max(1, members);
  return state.waves[name].calledOff ? members : Math.max(members, sizeOfFlight(plan.flights[name]));
}

function countExtraShips({ mission, plan, state }: Running, count: number): void {
  const planned = countShips(plan, plan.melee && (mission.setup.ships ?? plan.melee.ships));
  const most = Math.min(MOST_EXTRA_SHIPS, MAX_SHIPS - 2 * (mission.seats.length - 1) - planned);
  if (state.extraShips + count > most)
    throw new PastLimit(`it sends too many ships: SendWave may add at most ${most} to this sortie`);
  state.extraShips += count;
}

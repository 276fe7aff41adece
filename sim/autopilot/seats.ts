// Who works each seat's controls: its player, or the computer while the seat is vacant.

import type { Input } from '../actions.ts';
import { MAX_LAG_TICKS } from '../actions.ts';
import { applyInputs } from '../controls.ts';
import { clamp } from '../math/scalar.ts';
import type { Mission } from '../mission/mission.ts';
import type { MissionSeat } from '../mission/mission-state.ts';
import { moonAutopilot } from '../surface/moon.ts';
import { awaitedSync } from '../world/sync.ts';
import type { AutopilotState } from './autopilot.ts';
import { createAutopilot, spaceAutopilot } from './autopilot.ts';

/** The changes that the computer would make to a seat's controls on the next tick. */
export function computerInputs(mission: Mission, seat: MissionSeat, memory: AutopilotState): Input[] {
  if (mission.moon && seat.stage === 'surface') return moonAutopilot(mission.moon, seat.number);
  const inputs = spaceAutopilot(mission, seat, memory);
  const sync = awaitedSync(mission.world, seat);
  return sync === null ? inputs : [...inputs, { action: 'reached', value: sync }];
}

/** Starts a seat's tick. `inputs` are every seat's, and `memories` are by seat. */
export function workControls(
  mission: Mission,
  seat: MissionSeat,
  memories: AutopilotState[],
  inputs: readonly Input[],
): void {
  const { number, controls } = seat;
  let own: Input[] = [];
  for (const input of inputs) {
    if ((input.seat ?? 0) !== number) continue;
    if (input.action === 'lag') seat.lag = clamp(input.value, 0, MAX_LAG_TICKS);
    else if (input.action !== 'vacant') own.push(input);
    else if (seat.vacant !== (input.value !== 0)) {
      changeHands(mission, seat, memories);
      own = [];
    }
  }
  applyInputs(controls, seat.vacant ? computerInputs(mission, seat, memories[number]) : own);
}

/** The autopilot starts afresh, since what it remembered while a player had the seat is in no recording. */
function changeHands({ setup, tick }: Mission, seat: MissionSeat, memories: AutopilotState[]): void {
  seat.vacant = !seat.vacant;
  if (seat.vacant && tick > 0) seat.vacatedAt = tick;
  seat.controls.values = {};
  memories[seat.number] = createAutopilot(setup.seed + seat.number, tick);
}

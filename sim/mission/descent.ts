// A seat's time on the moon. Space goes on meanwhile.

import { DataError } from '../data-error.ts';
import { checkWeapons } from '../surface/armoury/check.ts';
import { reloadMoonWeapons } from '../surface/armoury/reload.ts';
import { addPod, createMoon, moonOutcome, openMoon, stepMoon } from '../surface/moon.ts';
import type { MoonHost } from '../surface/state.ts';
import type { SurfaceOutcome } from '../surface/types.ts';
import type { ScriptFile } from '../weapons/types.ts';
import { findObject } from '../world/world.ts';
import type { Mission } from './mission.ts';
import { closeSeat, say, settleFate } from './mission.ts';
import type { MissionSeat } from './mission-state.ts';
import { moveToCutaway, pickUp } from './pickup.ts';

/** Puts a seat's pod on the moon. A pod that fell from space also waits there, unseen, for its pickup. */
export function descend(mission: Mission, seat: MissionSeat): void {
  const { world, state } = mission;
  mission.moon ??= createMoon(moonHost(mission));
  state.moon = mission.moon.state;
  addPod(mission.moon, seat.number);
  seat.stage = 'surface';
  seat.descended = true;
  const pod = findObject(world, seat.ship);
  if (!pod) return;
  moveToCutaway(world, seat, pod);
  pod.status.hidden = true;
}

/** After a restore. */
export function reopenMoon(mission: Mission): void {
  const { moon } = mission.state;
  mission.moon = moon && openMoon(moon, moonHost(mission));
}

export function stepDescents(mission: Mission): void {
  const { moon, seats } = mission;
  if (!moon || !seats.some(({ stage, endedAt }) => stage === 'surface' && endedAt === null)) return;
  stepMoon(moon);
  for (const seat of seats) {
    const outcome = seat.stage === 'surface' && !seat.outcome ? moonOutcome(moon, seat.number) : null;
    if (outcome) leaveMoon(mission, seat, outcome);
  }
}

/** Swaps the weapon scripts between two ticks, unless they have a fault. */
export function swapWeapons(mission: Mission, scripts: readonly ScriptFile[]): void {
  if (mission.moon) {
    if (reloadMoonWeapons(mission.moon, scripts)) mission.weapons = scripts;
    return;
  }
  try {
    checkWeapons(mission.sortie.surface, scripts);
    mission.weapons = scripts;
  } catch (error) {
    if (!(error instanceof DataError)) throw error;
    mission.emit({ event: 'script-error', text: error.message });
  }
}

function leaveMoon(mission: Mission, seat: MissionSeat, outcome: SurfaceOutcome): void {
  const pod = findObject(mission.world, seat.ship);
  if (pod && (outcome === 'rescued' || outcome === 'captured')) {
    seat.stage = 'space';
    pod.status.hidden = false;
    pickUp(mission, seat, pod, outcome);
    return;
  }
  if (outcome === 'killed') settleFate(mission, seat, outcome);
  closeSeat(mission, seat, outcome);
}

function moonHost(mission: Mission): MoonHost {
  const { sortie, seats, weapons, emit } = mission;
  if (!sortie.surface) throw new RangeError(`${sortie.name} has no surface`);
  return {
    plan: sortie.surface,
    random: mission.world.random,
    downed: sortie.space !== undefined,
    seats: seats.length,
    weapons,
    controlsOf: (seat) => seats[seat].controls,
    emit,
    say: (seat, line) => say(mission, seats[seat], line),
  };
}

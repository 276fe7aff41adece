// The autopilot keeps no state. It reads the surface and says what it would do with the controls.

import { type Input, quantizeAxis } from '../../actions.ts';
import { controlValue } from '../../controls.ts';
import { nearestTo } from '../../math/tiles/geometry.ts';
import { unitsOfTeams } from '../goal.ts';
import { findPodPilot, isAtLarge, localPodTile, type Moon, type PodPilot } from '../state.ts';
import { hop, refill } from './hop.ts';
import { hunt } from './hunt.ts';
import { closeOn, skirmish, workWeapons } from './skirmish.ts';
import { HANDS_OFF, type PodHands } from './steering.ts';

function chooseHands(moon: Moon, pilot: PodPilot): PodHands {
  const { teams, armoury, host } = moon;
  if (!isAtLarge(pilot)) return HANDS_OFF;
  const { pod, downed } = pilot;
  if (downed) {
    const here = localPodTile(moon, pilot);
    const enemy = nearestTo(here, unitsOfTeams(moon, moon.state.goal?.teams ?? []));
    if (!enemy || !teams) return hop(moon, pod, downed);
    return refill(moon, pod, downed) ?? closeOn(teams, pod, here, enemy.tile);
  }
  return host.plan.clearToWin && teams && armoury ? skirmish(moon, pilot, teams, armoury) : hunt(moon, pilot);
}

/** The changes that the computer would make to a seat's controls. */
export function moonAutopilot(moon: Moon, seat: number): Input[] {
  const pilot = findPodPilot(moon, seat);
  if (!pilot) return [];
  const { teams, armoury, host } = moon;
  const controls = host.controlsOf(seat);
  const changes = inputsOf(chooseHands(moon, pilot)).filter(
    ({ action, value }) => controlValue(controls, action) !== value,
  );
  return teams && armoury ? [...changes, ...workWeapons(moon, pilot, teams, armoury)] : changes;
}

function inputsOf(hands: PodHands): Input[] {
  return [
    { action: 'pitch', value: quantizeAxis(hands.pitch) },
    { action: 'yaw', value: quantizeAxis(hands.yaw) },
    { action: 'roll', value: quantizeAxis(hands.roll) },
    { action: 'thrust', value: Number(hands.thrust) },
    { action: 'fire', value: Number(hands.fire) },
    { action: 'beacon', value: Number(hands.beacon) },
  ];
}

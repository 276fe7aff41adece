// The autopilot keeps no state. It reads the surface and says what it would do with the controls.

import { type Input, quantizeAxis } from '../../actions.ts';
import type { Surface } from '../surface.ts';
import { hop } from './hop.ts';
import { hunt } from './hunt.ts';
import { skirmish } from './skirmish.ts';
import { HANDS_OFF, type Hands } from './steering.ts';

function chooseHands(surface: Surface): Hands {
  const { pod, downed, teams, armoury, plan } = surface;
  if (!pod.alive) return HANDS_OFF;
  if (downed) return hop(surface, downed);
  return plan.clearToWin && teams && armoury ? skirmish(surface, teams, armoury) : hunt(surface);
}

export function autopilot(surface: Surface): Input[] {
  const hands = chooseHands(surface);
  return [
    { action: 'pitch', value: quantizeAxis(hands.pitch) },
    { action: 'yaw', value: quantizeAxis(hands.yaw) },
    { action: 'roll', value: quantizeAxis(hands.roll) },
    { action: 'thrust', value: Number(hands.thrust) },
    { action: 'fire', value: Number(hands.fire) },
    { action: 'beacon', value: Number(hands.beacon) },
  ];
}

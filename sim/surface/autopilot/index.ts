// The autopilot keeps no state. It reads the surface and says what it would do with the controls.

import { type Input, quantizeAxis } from '../../actions.ts';
import type { Surface } from '../surface.ts';
import { hop } from './hop.ts';
import { hunt } from './hunt.ts';
import { HANDS_OFF } from './steering.ts';

export function autopilot(surface: Surface): Input[] {
  const { pod, downed } = surface;
  const hands = !pod.alive ? HANDS_OFF : downed ? hop(surface, downed) : hunt(surface);
  return [
    { action: 'pitch', value: quantizeAxis(hands.pitch) },
    { action: 'yaw', value: quantizeAxis(hands.yaw) },
    { action: 'roll', value: quantizeAxis(hands.roll) },
    { action: 'thrust', value: Number(hands.thrust) },
    { action: 'fire', value: Number(hands.fire) },
    { action: 'beacon', value: Number(hands.beacon) },
  ];
}

import type { SpaceObject } from '../world/space-object.ts';
import type { Mission } from './mission.ts';
import { tell } from './mission.ts';
import type { MissionSeat } from './mission-state.ts';

/** A wingman's lines are named after its voice. One with another call sign borrows one of these. */
const VOICES = new Map([
  ['Bandit', 'ban'],
  ['Diceman', 'dic'],
  ['Viper', 'vip'],
]);

export function inEveryVoice(lines: readonly string[]): string[] {
  return [...VOICES.values()].flatMap((voice) => lines.map((line) => voice + line));
}

export function wingmanSays(
  mission: Mission,
  seat: MissionSeat,
  { crew, slot }: SpaceObject,
  line: string,
): void {
  const voice = VOICES.get(crew.callsign) ?? [...VOICES.values()][slot % VOICES.size];
  tell(mission, seat, { line: voice + line, object: slot });
}

import { findPilot } from '../world/pilots.ts';
import type { SpaceObject } from '../world/space-object.ts';
import type { Mission } from './mission.ts';
import { tell } from './mission.ts';
import type { MissionSeat } from './mission-state.ts';
import type { PilotOccasion } from './occasions.ts';
import { occasionOf, PILOT_OCCASIONS } from './occasions.ts';

/** A wingman's lines are named after its voice. One with another call sign borrows one of these. */
const VOICES = new Map([
  ['Bandit', 'ban'],
  ['Diceman', 'dic'],
  ['Viper', 'vip'],
]);

export function inEveryVoice(lines: readonly string[]): string[] {
  return [...VOICES.values()].flatMap((voice) => lines.map((line) => voice + line));
}

export function wingmanSays(mission: Mission, seat: MissionSeat, ship: SpaceObject, line: string): void {
  const { crew, slot } = ship;
  if (mission.sortie.lineup) {
    const occasion = occasionOf<PilotOccasion>(PILOT_OCCASIONS, line);
    if (occasion) memberSays(mission, seat, ship, occasion);
    return;
  }
  const voice = VOICES.get(crew.callsign) ?? [...VOICES.values()][slot % VOICES.size];
  tell(mission, seat, { line: voice + line, object: slot });
}

/** Returns false unless the ship's pilot is one of a campaign's, with a line for the occasion. */
export function memberSays(
  mission: Mission,
  seat: MissionSeat,
  ship: Pick<SpaceObject, 'id' | 'slot'>,
  occasion: PilotOccasion,
): boolean {
  const { wing = [], stranded = [] } = mission.sortie.lineup ?? {};
  const speaker = findPilot(mission.world, ship.id)?.report.member;
  const lines = [...wing, ...stranded].find(({ id }) => id === speaker)?.lines[occasion];
  if (!lines?.length) return false;
  tell(mission, seat, { line: occasion, speaker, text: mission.world.looks.pick(lines), object: ship.slot });
  return true;
}

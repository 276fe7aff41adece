import { findPilot } from '../world/pilots.ts';
import type { SpaceObject } from '../world/space-object.ts';
import { FIRST_ADDED_TYPE, Side } from '../world/types.ts';
import { takes } from './lines.ts';
import type { Mission } from './mission.ts';
import { tell } from './mission.ts';
import type { MissionSeat } from './mission-state.ts';
import type { PilotOccasion } from './occasions.ts';
import { occasionOf, PILOT_OCCASIONS, RADIO_OCCASIONS } from './occasions.ts';
import { ACE_VOICES, DEFAULT_PILOT, wingmanLineOf } from './pilot-voices.ts';
import type { SpokenLine } from './snapshot.ts';

/** In a sortie's file a wingman has a voice by call sign. Nobody else borrows one: their words are only read. */
const VOICES = new Map([
  ['Bandit', 'ban'],
  ['Diceman', 'dic'],
  ['Viper', 'vip'],
]);
/** In place of a voice, for one who has none. */
const NO_VOICE = 'wingman';
/** The voice whose words are plain enough to stand for anybody's. */
const PLAIN_VOICE = 'vip';
const DYING_EXPRESSION = 3;

export function inEveryVoice(replies: readonly string[]): string[] {
  return [...VOICES.values()].flatMap((voice) => replies.map((reply) => voice + reply));
}

/** What the pilots of one of the original's missions may say in their own voices. */
export function missionPilotLines(ships: readonly { pilot: number | null }[]): string[] {
  const replies = Object.values(PILOT_OCCASIONS).flat();
  const lines = ships.flatMap(({ pilot }) =>
    pilot === null
      ? []
      : [...replies.flatMap((reply) => wingmanLineOf(pilot, reply) ?? []), ...(aceRetorts(pilot) ?? [])],
  );
  return [...new Set(lines)];
}

export function wingmanSays(mission: Mission, seat: MissionSeat, ship: SpaceObject, reply: string): void {
  const { crew, slot } = ship;
  const occasion = occasionOf<PilotOccasion>(PILOT_OCCASIONS, reply);
  if (mission.sortie.lineup) {
    if (occasion) memberSays(mission, seat, ship, occasion);
    return;
  }
  const pilot = hasOriginalPilots(mission) ? pilotOf(ship) : undefined;
  const line =
    pilot === undefined
      ? (VOICES.get(crew.callsign) ?? NO_VOICE) + reply
      : (wingmanLineOf(pilot, reply) ?? NO_VOICE + reply);
  const hasWords = [...VOICES.values()].some((voice) => line === voice + reply);
  tell(mission, seat, {
    line,
    object: slot,
    ...(pilot !== undefined && { pilot }),
    ...(pilot !== undefined && occasion === 'dying' && { expression: DYING_EXPRESSION, once: true }),
    ...(!hasWords && { like: PLAIN_VOICE + reply, speaker: crew.callsign || 'Wingman' }),
  });
}

/** In the original's missions an enemy speaks with their own pilot's face, and an ace retorts in their own voice. */
export function enemyLine(mission: Mission, ship: SpaceObject, line: string): SpokenLine {
  if (!hasOriginalPilots(mission)) return { line };
  const pilot = pilotOf(ship);
  const retort = aceRetorts(pilot)?.[RADIO_OCCASIONS['enemy-retort'].indexOf(line)];
  const isDying = RADIO_OCCASIONS['enemy-dying'].includes(line);
  return {
    line,
    pilot,
    hostile: true,
    ...(retort && { line: retort, like: line, speaker: 'enemy' }),
    ...(isDying && { expression: DYING_EXPRESSION, once: true }),
  };
}

/** A ship's row of the original's table of pilots. */
export function pilotOf({ crew, side }: SpaceObject): number {
  if (typeof crew.pilot === 'number' && crew.pilot < FIRST_ADDED_TYPE) return crew.pilot;
  return DEFAULT_PILOT[side === Side.hostile ? 'hostile' : 'other'];
}

function hasOriginalPilots({ sortie }: Mission): boolean {
  return 'original' in sortie;
}

function aceRetorts(pilot: number): string[] | undefined {
  const voice = ACE_VOICES[pilot];
  return voice === undefined ? undefined : takes(`${voice}_res`, 1, RADIO_OCCASIONS['enemy-retort'].length);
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

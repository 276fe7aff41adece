/** Finds the original's missions, and dresses one as a sortie. */

import { basename, extname } from 'node:path';
import { DataError } from '../../sim/data-error.ts';
import type { SpacePlan } from '../../sim/mission/schema/space.ts';
import { planetKindOf } from '../../sim/mission/sky.ts';
import { sortieSchema } from '../../sim/mission/sortie.ts';
import type { OriginalSortie } from '../../sim/script/original/plan.ts';
import { usageOf } from '../../sim/script/original/usage.ts';
import { MARKER } from '../../sim/world/marker.ts';
import type { GameData } from '../../sim/world/types.ts';
import { ShipType } from '../../sim/world/types.ts';
import { readMission } from '../formats/dte.ts';
import { LANGUAGE_FILES } from '../formats/language.ts';
import { OBJECTIVE_STRINGS } from '../tables/objectives.ts';
import { PLAYER_TYPES, SHIP_TYPES } from '../tables/ships.ts';
import { readLimited, requireAtMost } from './disk.ts';
import type { Layer } from './layer.ts';
import type { Library } from './library.ts';
import { attempt, memo } from './memo.ts';
import type { DataFile } from './shelves.ts';
import { nameAFew } from './words.ts';

/** The original reads no more of a mission than this. */
const MAX_MISSION_BYTES = 0xfa000;
/** Types from here on are only places, as they are in the original. */
export const FIRST_PLACE_TYPE = 256;
const OBJECTIVES_IN_A_MISSION = 10;
const NUMBERED = /^mission(\d+)$/i;

export interface MissionBytes {
  file: string;
  bytes: Uint8Array;
}

export const isMissionFile = (name: string): boolean => /\.dte$/i.test(name);
/** What `--sortie` takes for a mission of a mod or the install. */
export const missionName = (number: number): string => `mission${number}`;

function heldMission(library: Library, name: string): DataFile | undefined {
  const file = `${name.toLowerCase()}.dte`;
  return library
    .holder((layer) => layer.shelf('resources').has(file))
    ?.shelf('resources')
    .get(file);
}

/** The name that its editor gave it, or else its file's. */
export function missionTitle(title: string | null, name: string): string {
  const digits = NUMBERED.exec(name)?.[1];
  return title?.trim() || (digits === undefined ? name : `Mission ${Number(digits)}`);
}

export function isMissionName(name: string, library: Library): boolean {
  return heldMission(library, name) !== undefined;
}

/** By its path, or by its name in a mod or the install. Undefined for what may be a sortie instead. */
export function readMissionFile(nameOrFile: string, library: Library): MissionBytes | undefined {
  const held = isMissionFile(nameOrFile)
    ? { place: nameOrFile, read: () => readLimited(nameOrFile, MAX_MISSION_BYTES) }
    : heldMission(library, nameOrFile);
  if (!held) {
    if (NUMBERED.test(nameOrFile))
      throw new DataError(`${nameOrFile}.dte`, 'no install or mod holds that mission');
    return undefined;
  }
  const bytes = held.read();
  requireAtMost(held.place, bytes.length, MAX_MISSION_BYTES);
  // A damaged mission is refused here, where its whole path is known.
  readMission(bytes, held.place);
  return { file: isMissionFile(nameOrFile) ? nameOrFile : `${nameOrFile}.dte`, bytes };
}

/** Warns of each model and line that something must stand in for. */
export function parseMission(
  { file: place, bytes }: MissionBytes,
  data: GameData,
  warn: (message: string) => void,
  strings: ReadonlyMap<number, string> = new Map(),
): OriginalSortie {
  const file = readMission(bytes, place);
  const name = basename(place, extname(place)).toLowerCase();
  const digits = NUMBERED.exec(name)?.[1];
  const missionNumber = digits === undefined ? undefined : Number(digits);
  const playedBy = memo((type: number) => typeToPlay(type, data, warn));
  const types = file.ships.map(({ type }, index) =>
    index === 0 && !PLAYER_TYPES.includes(type) ? ShipType.predator : playedBy(type),
  );
  const title = missionTitle(file.title, name);
  const objectives = objectivesOf(missionNumber, strings);
  const sortie = sortieSchema.parse({
    title,
    briefing: title,
    space: { ships: [...new Set([types[0], ...PLAYER_TYPES])], objectives: objectives.plans },
  });
  const { lines, music } = usageOf(file);
  const unheard = lines.filter((line) => data.speechTicks(line) === undefined);
  if (unheard.length > 0)
    warn(`Nothing holds the radio line ${nameAFew(unheard)}, so a pause takes its place.`);
  return {
    ...sortie,
    name,
    missionNumber,
    original: { file, types, lines, music, objectives: objectives.worded },
  };
}

/** Only the first is known before the mission starts. One with no words goes by its number, if a script shows it. */
function objectivesOf(
  missionNumber: number | undefined,
  strings: ReadonlyMap<number, string>,
): { plans: SpacePlan['objectives']; worded: string[] } {
  const texts = (OBJECTIVE_STRINGS[missionNumber ?? 0] ?? []).map((string) => strings.get(string)?.trim());
  const names = Array.from({ length: OBJECTIVES_IN_A_MISSION }, (_, number) => `objective-${number}`);
  return {
    plans: Object.fromEntries(
      names.map((name, number) => [
        name,
        {
          text: texts[number] || `Objective ${number + 1}`,
          kind: 'primary' as const,
          late: number > 0 || !texts[number],
        },
      ]),
    ),
    worded: names.filter((_, number) => texts[number]),
  };
}

export function missingMusic({ original }: OriginalSortie, library: Library): string[] {
  return original.music.filter((piece) => !library.holder((layer) => layer.pieces().includes(piece)));
}

/** Where a piece is missing, the music goes by how the fight stands. Only an install is expected to have the text. */
export function warnOfMissingMedia(sortie: OriginalSortie, library: Library): void {
  const holdsText = (layer: Layer): boolean =>
    LANGUAGE_FILES.some((file) => layer.shelf('resources').has(file));
  if (library.install && !library.holder(holdsText))
    library.warn(
      `${library.gameDir} has no LANGUAGE.DLL, so objectives go by their numbers and titles are left out.`,
    );
  const missing = missingMusic(sortie, library);
  if (missing.length > 0)
    library.warn(`Nothing holds the music ${nameAFew(missing)}, so other music takes its place.`);
}

/** The library has already found a stand-in for most ships. Scenery is left unseen. */
function typeToPlay(type: number, data: GameData, warn: (message: string) => void): number {
  if (type >= FIRST_PLACE_TYPE) return MARKER.type;
  const ship = attempt(() => data.ship(type));
  if (!(ship instanceof DataError)) return type;
  const targetable = SHIP_TYPES.get(type)?.targetable;
  const substitute = targetable ? 'a Mammoth' : planetKindOf(type) ? 'a painted planet' : 'an unseen marker';
  warn(`${ship.message}, so ${substitute} takes its place.`);
  return targetable ? ShipType.mammoth : MARKER.type;
}

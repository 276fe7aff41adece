import { basename } from 'node:path';
import { type ChosenTypes, loadGameData } from '../../assets/library/game-data.ts';
import type { Library } from '../../assets/library/library.ts';
import { parseMission, readMissionFile, warnOfMissingMedia } from '../../assets/library/missions.ts';
import type { ModName } from '../../assets/library/mod-types.ts';
import { modsNeeded } from '../../assets/library/mods-in-use.ts';
import { isSortieName, parseSortie, readSortieFile } from '../../assets/library/sorties.ts';
import { readWeaponScripts } from '../../assets/library/weapons.ts';
import { createGame } from '../../sim/game.ts';
import type { Lineup } from '../../sim/mission/schema/lineup.ts';
import type { Sortie } from '../../sim/mission/sortie.ts';
import { isOriginal } from '../../sim/script/original/plan.ts';
import type { Game } from '../../sim/types.ts';
import type { RunInfo } from '../protocol.ts';
import type { RunPlan } from './recording.ts';

/** A game at its first tick, with all its data read so that no tick waits on the disk. */
export interface LoadedGame {
  plan: RunPlan;
  sortie: Sortie;
  game: Game;
  fingerprint: string;
}

export type RunChoices = Omit<RunPlan, 'sortie' | 'weapons'> & {
  /** For a campaign's sortie, in place of the one that it has when flown alone. */
  lineup?: Lineup;
};

/** The generator has 31 bits of state that matter. */
export const SEED_COUNT = 2 ** 31;

/** Recordings get passed around, so they keep a file's name and not where on the disk it was. */
export function withoutFolder<File extends { file: string }>(named: File): File {
  return { ...named, file: basename(named.file) };
}

export function planRun(library: Library, nameOrFile: string, { lineup, ...choices }: RunChoices): RunPlan {
  const mission = isSortieName(nameOrFile.toLowerCase(), library)
    ? undefined
    : readMissionFile(nameOrFile, library);
  if (mission) return { ...choices, sortie: withoutFolder(mission), weapons: [] };
  const sortie = { ...readSortieFile(nameOrFile, library), ...(lineup && { lineup }) };
  const weapons = parseSortie(sortie, library).surface ? readWeaponScripts(library) : [];
  return { ...choices, sortie: withoutFolder(sortie), weapons: weapons.map(withoutFolder) };
}

export function launch(library: Library, plan: RunPlan): LoadedGame {
  const data = loadGameData(library);
  const sortie =
    'bytes' in plan.sortie
      ? parseMission(plan.sortie, data, library.warn, library.strings)
      : parseSortie(plan.sortie, library);
  if (isOriginal(sortie)) warnOfMissingMedia(sortie, library);
  const game = createGame({ ...plan, sortie, data });
  return {
    plan,
    sortie,
    game,
    fingerprint: data.fingerprint(game.shipTypes, game.radioLines, chosenTypes(plan, sortie)),
  };
}

/** The mods that its recording names. */
export function modsOfGame(library: Library, { game, plan, sortie }: LoadedGame): ModName[] {
  return modsNeeded(library, game, chosenTypes(plan, sortie));
}

function chosenTypes({ loadouts = [] }: RunPlan, { space }: Sortie): ChosenTypes {
  const flights = Object.values(space?.flights ?? {});
  return {
    missiles: [...(space?.missiles ?? []), ...loadouts.flatMap(({ racks = [] }) => racks)],
    pilots: flights.flatMap(({ pilot, members = [] }) => [pilot, ...members.map(({ fliesAs }) => fliesAs)]),
  };
}

/** Format 1's frozen games come this way too, so whatever is added must do without what they lack. */
export function sortieInfoOf({ game, sortie }: LoadedGame): Omit<RunInfo, 'recording'> {
  const { playerShip, shipTypes, radioLines } = game;
  const { name, title, restarts, lineup } = sortie;
  const parts = { hasSpace: Boolean(sortie.space), hasSurface: Boolean(sortie.surface) };
  return {
    sortie: name,
    title,
    restarts,
    playerShip,
    shipTypes,
    radioLines,
    music: { ...lineup?.music, ...sortie.music },
    ...parts,
    ...(lineup && { shipNames: lineup.shipNames }),
  };
}

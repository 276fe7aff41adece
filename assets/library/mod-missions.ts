import { basename } from 'node:path';
import { sortieSchema, summarize } from '../../sim/mission/sortie.ts';
import type { SortieSummary } from '../../sim/mission/types.ts';
import { readMission } from '../formats/dte.ts';
import { PLAYER_TYPES } from '../tables/ships.ts';
import type { Layer } from './layer.ts';
import type { Library } from './library.ts';
import { missionTitle } from './missions.ts';
import { isSortieName } from './sorties.ts';

const EXTENSION = '.dte';

/** The mods' missions, for the list of sorties. A damaged one is left out with a warning. */
export function listModMissions(library: Library): SortieSummary[] {
  const isMod = (layer: Layer): boolean => layer !== library.install && layer !== library.starter;
  const files = library.list((layer) => (isMod(layer) ? layer.names('resources', EXTENSION) : []));
  return files.sort(new Intl.Collator('en', { numeric: true }).compare).flatMap((file) => {
    const name = basename(file, EXTENSION);
    const found = library.find((layer) =>
      isMod(layer) ? layer.read('resources', file, readMission) : undefined,
    );
    if (!found || isSortieName(name, library)) return [];
    const sortie = sortieSchema.parse({
      title: missionTitle(found.item.title, name),
      tagline: `A StarLancer mission, from the mod ${basename(found.layer.path)}`,
      briefing: 'Your orders come by radio once you are in flight.',
      space: { ships: PLAYER_TYPES },
    });
    return [summarize({ ...sortie, name })];
  });
}

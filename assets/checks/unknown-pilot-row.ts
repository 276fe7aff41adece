import { FIRST_ADDED_TYPE } from '../../sim/world/types.ts';
import { readPilotStats } from '../formats/stats.ts';
import { STAT_FILES } from '../library/shelves.ts';
import type { SortieCheck } from './types.ts';

export const unknownPilotRow: SortieCheck = ({ sortie, library }) => {
  const table = library.find((layer) => layer.read('resources', STAT_FILES.pilots, readPilotStats));
  const rows = table?.item.length ?? 0;
  return Object.entries(sortie.space?.flights ?? {})
    .filter(([, { pilot }]) => typeof pilot === 'number' && pilot >= rows && pilot < FIRST_ADDED_TYPE)
    .map(([name, { pilot }]) => ({
      path: ['space', 'flights', name, 'pilot'],
      message: `the pilot table has no row ${pilot}, so an average pilot flies: its last row is ${rows - 1}`,
    }));
};

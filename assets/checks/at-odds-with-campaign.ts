// What a campaign's sortie says that its campaign does not know.

import { isRole } from '../../sim/mission/cast.ts';
import { inlineLine } from '../../sim/mission/schema/steps.ts';
import { findAll } from '../../sim/mission/schema/walk.ts';
import { sortieFields } from '../../sim/mission/sortie.ts';
import type { SortieCheck } from './types.ts';

/** The campaign's value would be refused as the sortie starts. */
export const variableOfOtherKind: SortieCheck = ({ sortie: { lineup, variables } }) =>
  Object.entries(lineup?.variables ?? {})
    .filter(([name, value]) => typeof variables[name] !== typeof value)
    .map(([name, value]) => ({
      path: ['variables', name],
      message: `the campaign has a variable of this name, which holds such values as ${JSON.stringify(value)}`,
    }));

/** The radio shows such a name as it is written, with no voice or face. */
export const unknownSpeaker: SortieCheck = ({ sortie }) => {
  const { lineup, lines } = sortie;
  if (!lineup) return [];
  const known = new Set(Object.keys(lineup.speakers));
  const uses = [
    ...Object.entries(lines).map(([name, { speaker }]) => ({
      word: speaker,
      path: ['lines', name, 'speaker'],
    })),
    ...findAll(sortieFields, sortie, inlineLine).flatMap(({ value, path }) =>
      Object.keys(value).map((word) => ({ word, path })),
    ),
  ];
  return uses
    .filter(({ word }) => !known.has(word) && !isRole(word))
    .map(({ word, path }) => ({
      path,
      message: `the campaign has no speaker named "${word}"`,
      unknown: { word, known },
    }));
};

import { expect, test } from 'vitest';
import { loadSortie } from '../../../assets/library/sorties.ts';
import { markFor } from '../../../renderer/menus/career.ts';

test.each([
  ['skirmish', ['rescued', 'won', 'lost'], 'won'],
  ['skirmish', ['rescued'], undefined],
  ['first-flight', ['destroyed', 'rescued'], 'rescued'],
  ['downed-pilot', ['captured'], undefined],
])('%s, after %j, is marked %s', (sortie, endings, mark) => {
  const log = [{ sortie: 'escort', ending: 'won' }, ...endings.map((ending) => ({ sortie, ending }))];
  expect(markFor(loadSortie(sortie), log)).toBe(mark);
});

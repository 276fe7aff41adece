import { expect, test } from 'vitest';
import { loadSortie } from '../../../assets/library/sorties.ts';
import { markFor, tourOf } from '../../../renderer/menus/career.ts';
import { summarize } from '../../../sim/mission/sortie.ts';

test.each([
  ['skirmish', ['rescued', 'won', 'lost'], 'won'],
  ['skirmish', ['rescued'], undefined],
  ['first-flight', ['destroyed', 'rescued'], 'rescued'],
  ['downed-pilot', ['captured'], undefined],
])('%s, after %j, is marked %s', (sortie, endings, mark) => {
  const log = [{ sortie: 'escort', ending: 'won' }, ...endings.map((ending) => ({ sortie, ending }))];
  expect(markFor(summarize(loadSortie(sortie)), log)).toBe(mark);
});

test.each([
  ['rescued', false, 1200],
  ['captured', false, 600],
  ['killed', false, 0],
  ['destroyed', true, 1000],
])('a tour that has been %s (in practice: %s) is left with %i points', (ending, practice, points) => {
  const log = [
    { ending: 'won', score: 1000, practice: false },
    { ending, score: 200, practice },
  ];
  expect(tourOf(log)).toEqual({ points, best: Math.max(1000, points) });
});

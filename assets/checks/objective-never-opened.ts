import type { SortieCheck } from './types.ts';

export const objectiveNeverOpened: SortieCheck = ({ sortie, steps }) => {
  const opened = new Set(steps.flatMap(({ value }) => Object.keys(value.SetObjective ?? {})));
  return Object.entries(sortie.space?.objectives ?? {})
    .filter(([name, { late }]) => late && !opened.has(name))
    .map(([name]) => ({
      path: ['space', 'objectives', name, 'late'],
      message: `nothing opens "${name}": a late objective waits for SetObjective`,
    }));
};

import type { SortieCheck } from './types.ts';

export const flightNeverCreated: SortieCheck = ({ sortie, steps }) => {
  const created = new Set(steps.flatMap(({ value }) => [value.CreateFlightGroup, value.SendWave]));
  return Object.entries(sortie.space?.flights ?? {})
    .filter(([name, { late }]) => late && !created.has(name))
    .map(([name]) => ({
      path: ['space', 'flights', name, 'late'],
      message: `nothing creates "${name}": a late flight waits for CreateFlightGroup or SendWave`,
    }));
};

import type { SortieCheck } from './types.ts';

const ENDING_STEPS = ['EndMission', 'ClearToLand', 'TerminateMission'];

/** A drill that starts again and a melee are meant to go on, and the surface and a deathmatch have their own endings. */
export const noWayToEnd: SortieCheck = ({ sortie: { space, surface, restarts }, steps }) => {
  if (!space || surface || restarts || space.melee || space.deathmatch) return [];
  const canEnd = steps.some(({ value }) =>
    Object.entries(value).some(([name, argument]) => ENDING_STEPS.includes(name) && argument !== null),
  );
  const message =
    "the sortie can end only with the loss of the player's ship: no trigger has EndMission or ClearToLand";
  return canEnd ? [] : [{ path: ['space', 'triggers'], message }];
};

import type { ObjectiveSnapshot } from '../../../sim/mission/snapshot.ts';
import type { SurfaceSnapshot } from '../../../sim/surface/snapshot.ts';
import type { UnitSnapshot } from '../../../sim/surface/teams/snapshot.ts';
import { groundDistance } from '../../../sim/surface/types.ts';

/** The enemies that must be destroyed to win or for the sortie's goal, nearest first. */
export function enemiesToClear({ clearToWin, goal, teams, pod }: SurfaceSnapshot): UnitSnapshot[] {
  const away = ({ x, y }: UnitSnapshot): number => groundDistance(pod.position[0], pod.position[2], x, y);
  const isWanted = ({ side, team }: UnitSnapshot): boolean =>
    clearToWin ? side === 'enemy' : Boolean(goal?.teams?.includes(team));
  const enemies = teams?.units.filter(isWanted) ?? [];
  return enemies.sort((a, b) => away(a) - away(b));
}

/** What wins on the surface, for a sortie that lists no objectives of its own. */
export function surfaceGoals(surface: SurfaceSnapshot): ObjectiveSnapshot[] {
  const { downed, clearToWin, score, winningScore } = surface;
  const goal = (text: string, isMet = false): ObjectiveSnapshot => ({ text, state: isMet ? 'done' : 'open' });
  if (downed) return [goal('Reach the pad or a friendly team')];
  const left = enemiesToClear(surface).length;
  if (clearToWin) return [goal(`Destroy every enemy: ${left} left`, left === 0)];
  if (winningScore === null) return [];
  return [goal(`Score ${winningScore} points`, score >= winningScore), goal('Then land on the pad')];
}

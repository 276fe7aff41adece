import type { LogEntry } from '../../electron/protocol.ts';
import type { SortieSummary } from '../../sim/mission/types.ts';
import type { Ending } from '../../sim/types.ts';

/** By sortie, the entry with its highest score above nothing. */
export function bestScores(log: readonly LogEntry[]): Map<string, LogEntry> {
  const best = new Map<string, LogEntry>();
  for (const entry of log) {
    if (entry.score > (best.get(entry.sortie)?.score ?? 0)) best.set(entry.sortie, entry);
  }
  return best;
}

/** The pilot's mark for a sortie. Where it has no words for a win, a rescue is the best that it offers. */
export function markFor(sortie: SortieSummary, log: readonly LogEntry[]): Ending | undefined {
  const marks: Ending[] = sortie.winnable ? ['won'] : ['won', 'rescued'];
  return marks.find((mark) => log.some((entry) => entry.sortie === sortie.name && entry.ending === mark));
}

export function totals(log: readonly LogEntry[]): Record<string, number> {
  const ended = (...endings: Ending[]): number => log.filter(({ ending }) => endings.includes(ending)).length;
  return {
    Sorties: log.length,
    Won: ended('won'),
    Kills: log.reduce((sum, { kills }) => sum + kills, 0),
    Ejections: log.filter(({ ejected }) => ejected).length,
    Rescued: ended('rescued'),
    Captured: ended('captured'),
    Killed: ended('killed', 'destroyed'),
  };
}

/** The share of a tour's points that outlasts each fate. */
const KEPT_AFTER: Partial<Record<Ending, number>> = { captured: 0.5, killed: 0, destroyed: 0 };

/** A tour's points are the scores of the pilot's sorties. A rescue costs none, capture half, and death all. */
export function tourOf(log: readonly LogEntry[]): { points: number; best: number } {
  let [points, best] = [0, 0];
  for (const { ending, score } of log.filter(({ practice }) => !practice)) {
    points = Math.floor((points + score) * (KEPT_AFTER[ending] ?? 1));
    best = Math.max(best, points);
  }
  return { points, best };
}

/** What the log's last sortie did to the tour, if a fate came into it. */
export function tourWords(log: readonly LogEntry[]): string | undefined {
  const last = log.at(-1);
  if (!last || last.practice) return undefined;
  const { points } = tourOf(log);
  const ended = `Your tour is over, at ${tourOf(log.slice(0, -1)).points + last.score} points. A new one begins.`;
  const words: Partial<Record<Ending, string>> = {
    rescued: `Your tour goes on, with all its ${points} points.`,
    captured: `Capture has cost you half of your tour's points, which leaves ${points}.`,
    killed: ended,
    destroyed: ended,
  };
  return words[last.ending];
}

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

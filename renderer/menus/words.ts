import { TICKS_PER_SECOND } from '../../sim/math/time.ts';
import type { ObjectiveKind } from '../../sim/mission/types.ts';
import type { Ending, Report } from '../../sim/types.ts';

export const ENDING_WORDS: Record<Ending, { title: string; line: string; tone: 'good' | 'grim' | 'bad' }> = {
  won: { title: 'Mission complete', line: 'You brought the ship home.', tone: 'good' },
  rescued: { title: 'Rescued', line: 'A nanny ship has your pod aboard.', tone: 'good' },
  captured: { title: 'Captured', line: 'The enemy has your pod aboard.', tone: 'grim' },
  lost: { title: 'Mission failed', line: 'The sortie is lost.', tone: 'grim' },
  timeout: { title: 'Out of time', line: 'The sortie was called off.', tone: 'grim' },
  killed: { title: 'Killed', line: 'Your pod was destroyed.', tone: 'bad' },
  destroyed: { title: 'Shot down', line: 'You went down with your ship.', tone: 'bad' },
};

const SENT_HOME: (typeof ENDING_WORDS)[Ending] = {
  title: 'Sent home',
  line: 'You destroyed one of your own side, and were recalled in disgrace.',
  tone: 'bad',
};

const MATCH_WORDS: Partial<typeof ENDING_WORDS> = {
  won: { title: 'Match won', line: 'Nobody scored more.', tone: 'good' },
  lost: { title: 'Match lost', line: 'You were outscored.', tone: 'grim' },
};

export function wordsFor({ ending, sentHome, standings }: Report): typeof SENT_HOME {
  return sentHome ? SENT_HOME : ((standings && MATCH_WORDS[ending]) ?? ENDING_WORDS[ending]);
}

const OBJECTIVE_TAGS: Record<ObjectiveKind, string> = {
  primary: '',
  secondary: 'Optional: ',
  hidden: 'Bonus: ',
};

export function objectiveWords(text: string, kind: ObjectiveKind = 'primary'): string {
  return OBJECTIVE_TAGS[kind] + text;
}

/** Such as 2:05. */
export function clockTime(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function dateAndTime(moment: string | number): string {
  return new Date(moment).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

/** Text that a sortie's author parted by line breaks. */
export function paragraphsOf(text: string): string[] {
  return text.split('\n').filter((line) => line.trim() !== '');
}

import leven from 'leven';
import type { UnknownWord } from '../../sim/mission/schema/walk.ts';

/** A word this long may have two slips in it. */
const LONG_WORD_LETTERS = 5;

/** The known word that was probably meant: one that differs in case, or by a slip or two. */
export function nearMiss({ word, known }: UnknownWord): string | undefined {
  let mostSlips = Math.min(word.length - 1, word.length < LONG_WORD_LETTERS ? 1 : 2);
  let nearest: string | undefined;
  for (const choice of known) {
    if (Math.abs(word.length - choice.length) > mostSlips) continue;
    const slips = slipsBetween(word.toLowerCase(), choice.toLowerCase());
    if (slips > mostSlips) continue;
    nearest = choice;
    mostSlips = slips - 1;
  }
  return nearest;
}

/** Two letters that change places are two edits, and one slip. */
function slipsBetween(a: string, b: string): number {
  const edits = leven(a, b, { maxDistance: 3 });
  const lettersOf = (word: string): string => [...word].sort().join('');
  return edits === 2 && lettersOf(a) === lettersOf(b) ? 1 : edits;
}

// How many of a line's words a recogniser caught.

/** What a word sounds like, as its phones. A word that it does not know is undefined. */
export type Pronouncing = (word: string) => string | undefined;

/** The words on each side that may be one saying: one for one, "goodnight" for "good night", and the reverse. */
const RUNS = [
  [1, 1],
  [1, 2],
  [2, 1],
];

export const wordsOf = (text: string): string[] => text.toLowerCase().match(/[a-z']+/g) ?? [];

/** Reads CMU's dictionary. Only a word's first pronunciation is used, since the slurred ones make "are" sound like "or". */
export function readPronouncing(dictionary: string): Pronouncing {
  const entries = dictionary.split('\n').map((line) => line.split(' '));
  const phones = new Map(entries.map(([word, ...sounds]) => [word, sounds.join(' ')]));
  return (word) => phones.get(word);
}

function soundAlike(written: string[], heard: string[], pronounce: Pronouncing): boolean {
  if (written.join('') === heard.join('')) return true;
  const [ours, theirs] = [written, heard].map((words) => words.map(pronounce));
  return ![...ours, ...theirs].includes(undefined) && ours.join(' ') === theirs.join(' ');
}

/**
 * The most written words that were heard in order. Without `pronounce` each must be spelled as written. With it, a
 * spelling that no ear could tell from the written one counts too.
 */
export function wordsCaught(written: string[], heard: string[], pronounce?: Pronouncing): number {
  const best = Array.from({ length: written.length + 1 }, () => new Array<number>(heard.length + 1).fill(0));
  for (let row = 1; row <= written.length; row++)
    for (let column = 1; column <= heard.length; column++) {
      const matches = RUNS.filter(([ours, theirs]) => {
        if (ours > row || theirs > column) return false;
        const [said, taken] = [written.slice(row - ours, row), heard.slice(column - theirs, column)];
        return pronounce ? soundAlike(said, taken, pronounce) : said.join(' ') === taken.join(' ');
      }).map(([ours, theirs]) => best[row - ours][column - theirs] + ours);
      best[row][column] = Math.max(best[row - 1][column], best[row][column - 1], ...matches);
    }
  return best[written.length][heard.length];
}

import { expect, it } from 'vitest';
import { readPronouncing, wordsCaught, wordsOf } from '../../build/speech/score.ts';

const pronounce = readPronouncing(
  ['are AA R', 'are(2) ER', 'or AO R', 'or(2) ER', 'to T UW', 'two T UW', 'pod P AA D', 'pot P AA T'].join(
    '\n',
  ),
);

it.each([
  ['Two pods.', 'two pods', 2, 2],
  ['Two pods.', 'to pods', 2, 1],
  ['Goodnight here.', 'good night here', 2, 1],
  ['I may be ill.', 'i maybe ill', 4, 2],
  ['No pod.', 'no pot', 1, 1],
  ['They are.', 'they or', 1, 1],
  ['Oksa.', 'shrike', 0, 0],
  ['Two pods.', 'pods two', 1, 1],
  ['Two, two.', 'to', 1, 0],
  ['Two pods.', '', 0, 0],
])('"%s" heard as "%s" has %i words by sound and %i by spelling', (line, heard, bySound, bySpelling) => {
  expect(wordsCaught(wordsOf(line), wordsOf(heard), pronounce)).toBe(bySound);
  expect(wordsCaught(wordsOf(line), wordsOf(heard))).toBe(bySpelling);
});

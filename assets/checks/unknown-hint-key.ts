import { AXIS_WAYS, HINT_KEYS } from '../../sim/actions.ts';
import type { SortieCheck } from './types.ts';

/** The display shows such a word as it is written, braces and all. */
export const unknownHintKey: SortieCheck = ({ sortie, steps }) => {
  const known = new Set([...HINT_KEYS, ...AXIS_WAYS, ...Object.keys(sortie.variables)]);
  return steps.flatMap(({ value, path }) =>
    [...(value.Hint ?? '').matchAll(/\{([\w+-]+)\}/g)]
      .filter(([, word]) => !known.has(word))
      .map(([, word]) => ({
        path: [...path, 'Hint'],
        message: `no control or variable is named "${word}"`,
        unknown: { word, known },
      })),
  );
};

import { sortieWith, testGame } from '../../../support/game.ts';

export const parked = (more = {}) => ({ type: 0, at: [0, 0, 50_000], order: { hold: true }, ...more });
export const COUNT = { Add: { n: 1 } };

/** Flies a sortie that has the counter `n`. */
export function fly(space, { variables, ...more } = {}, setup = {}) {
  const flown = testGame({
    sortie: sortieWith(space, { variables: { n: 0, ...variables }, ...more }),
    ...setup,
  });
  return { ...flown, values: () => flown.game.report().sortieVariables };
}

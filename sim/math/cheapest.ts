/** The first of the choices that cost least, or null if there are none. */
export function cheapest<Choice>(
  choices: Iterable<Choice>,
  costOf: (choice: Choice) => number,
): Choice | null {
  let best: Choice | null = null;
  let least = Number.POSITIVE_INFINITY;
  for (const choice of choices) {
    const cost = costOf(choice);
    if (best !== null && cost >= least) continue;
    best = choice;
    least = cost;
  }
  return best;
}

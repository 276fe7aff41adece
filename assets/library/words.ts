const MOST_NAMED = 3;

/** Such as "a, b, c and 39 more". */
export function nameAFew(names: readonly string[]): string {
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '';
  return names.slice(0, MOST_NAMED).join(', ') + more;
}

const MOST_NAMED = 3;

/** Such as "a, b, c and 39 more". */
export function nameAFew(names: readonly string[]): string {
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '';
  return names.slice(0, MOST_NAMED).join(', ') + more;
}

/** The warning for a broken file that is passed over. One wording lets the library say it only once. */
export function goingOnWithout(fault: Error): string {
  const stop = fault.message.endsWith('?') ? '' : '.';
  return `${fault.message}${stop} The game goes on without it.`;
}

/**
 * What the tables under some headings of a page of `docs` say of each field, as plain text. A row's
 * first cell names its fields, as in "`Wait: SECONDS`", and its last cell describes them.
 */
export function fieldsInManual(page: string, ...headings: string[]): Record<string, string> {
  const sections = page.split(/^#+ /m).filter((section) => headings.includes(section.split(/\r?\n/)[0]));
  const rows = sections.flatMap((section) => section.match(/^\| `.*\|/gm) ?? []);
  const described = rows.flatMap((row) => {
    const cells = row.split('|').slice(1, -1);
    const words = plain(cells[cells.length - 1]);
    return [...cells[0].matchAll(/`(\w+)(:[^`]+)?`/g)].map(([form, name, argument]) => [
      name,
      argument ? `${plain(form)}\n${words}` : words,
    ]);
  });
  // A field's first row is its own, and later ones are examples.
  return Object.fromEntries(described.reverse());
}

function plain(markdown: string): string {
  return markdown
    .replace(/\[([^[\]]+)\]\([^)]+\)/g, '$1')
    .replaceAll('`', '')
    .trim();
}

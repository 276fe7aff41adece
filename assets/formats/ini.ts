/** An INI file, as Windows programs read one: no escapes, and a comment only on a line of its own. */

/** Each section's values by their keys. Names of both are in lower case, and the first of two counts. */
export function readIni(text: string): Map<string, Map<string, string>> {
  const sections = new Map<string, Map<string, string>>();
  let values = new Map<string, string>();
  for (const raw of text.split(/[\r\n]/)) {
    const line = raw.trim();
    const equals = line.indexOf('=');
    if (line.startsWith('[')) {
      const name = line.slice(1).split(']')[0].trim().toLowerCase();
      values = sections.get(name) ?? new Map();
      sections.set(name, values);
    } else if (equals > 0 && !/^[;#]/.test(line)) {
      const key = line.slice(0, equals).trim().toLowerCase();
      const value = line.slice(equals + 1).trim();
      if (!values.has(key)) values.set(key, value.replace(/^(["'])(.*)\1$/, '$2'));
    }
  }
  return sections;
}

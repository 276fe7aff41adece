import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../assets/package-files.ts';

const sources = ['sim', 'electron/cli'].flatMap((folder) =>
  readdirSync(packagePath(folder), { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => ({ file, text: readFileSync(join(packagePath(folder), file), 'utf8') })),
);
const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

const rows = new Map(
  [...readFileSync(packagePath('docs/trace.md'), 'utf8').matchAll(/^\| (`.*?) \|(.*)/gm)]
    .flatMap(([, names, words]) => matches(names, /`([\w-]+)`/g).map((name) => [name, words]))
    .filter(([name]) => name !== 'event'),
);

test("the trace's page lists the events that the code has, and no others", () => {
  const names = sources.flatMap(({ text }) => [
    ...matches(text, /\bevent: '([\w-]+)'/g),
    ...matches(text, /type Passage =([^;]+)/g).flatMap((union) => matches(union, /'([\w-]+)'/g)),
  ]);
  expect([...rows.keys()].sort()).toEqual([...new Set(names)].sort());
});

test("it names each of an event's fields", () => {
  const fields = sources
    .filter(({ file }) => file.endsWith('events.ts'))
    .flatMap(({ text }) => [...text.replace(/\/\*.*?\*\//gs, '').matchAll(/\bevent: '([\w-]+)';([^}]*)/g)])
    .flatMap(([, name, rest]) => matches(rest, /(\w+)\??:/g).map((field) => [name, field]));
  expect(fields).toContainEqual(['end', 'hash']);
  expect(
    fields.filter(([name, field]) => field !== 'seat' && !rows.get(name)?.includes(`\`${field}\``)),
  ).toEqual([]);
});

import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../assets/package-files.ts';

/** Lowest first. A folder, or a file at the top of `sim/`, imports only itself and those before it. */
const LAYERS = [
  'math',
  'data-error.ts',
  'actions.ts',
  'controls.ts',
  'world',
  'flight',
  'combat',
  'ai',
  'orders',
  'space',
  'weapons',
  'surface',
  'prediction',
  'mission',
  'script',
  'autopilot',
  'game-state.ts',
  'events.ts',
  'types.ts',
  'acknowledge.ts',
  'game.ts',
  'campaign',
];

const SIM = packagePath('sim');
const sources = new Map(
  readdirSync(SIM, { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => [file, readFileSync(join(SIM, file), 'utf8')]),
);

/** Imports of types count too. */
const importsOf = (file) =>
  [...sources.get(file).matchAll(/(?:from|import\()\s*'(\.[^']+)'/g)].map(([, path]) =>
    relative(SIM, join(SIM, dirname(file), path)),
  );
const layerOf = (file) => LAYERS.indexOf(file.split(/[\\/]/)[0]);

test('each folder of the simulation has its place, and imports only those below it', () => {
  expect([...sources.keys()].filter((file) => layerOf(file) < 0)).toEqual([]);
  const upward = [...sources.keys()].flatMap((file) =>
    importsOf(file).flatMap((other) => (layerOf(other) > layerOf(file) ? `${file} > ${other}` : [])),
  );
  expect(upward).toEqual([]);
});

test('no file of the simulation imports itself, by any way round', () => {
  const done = new Set();
  const circles = [];
  function visit(file, path) {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(' > '));
    else if (!done.has(file)) {
      for (const other of importsOf(file)) visit(other, [...path, file]);
      done.add(file);
    }
  }
  for (const file of sources.keys()) visit(file, []);
  expect(circles).toEqual([]);
});

test('no two files of the simulation export the same name', () => {
  const exporters = new Map();
  for (const [file, text] of sources) {
    for (const [, name] of text.matchAll(/^export (?:function|const|interface|type|class) (\w+)/gm)) {
      exporters.set(name, new Set(exporters.get(name)).add(file));
    }
  }
  expect([...exporters].filter(([, files]) => files.size > 1)).toEqual([]);
});

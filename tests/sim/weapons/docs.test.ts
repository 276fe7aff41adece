import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { packagePath } from '../../../assets/package-files.ts';
import { ARGUMENT_NAMES, READABLE_FIELDS } from '../../../sim/weapons/language/fields.ts';
import { BARE_INSTRUCTIONS } from '../../../sim/weapons/language/opcodes.ts';
import { SHAPES } from '../../../sim/weapons/types.ts';
import { moon } from '../surface/support.ts';
import { BUILT_IN, compile, shoot } from './support.ts';

const page = (name) => readFileSync(packagePath(`docs/${name}.md`), 'utf8');
const listings = (name, language) =>
  [...page(name).matchAll(/^```(\w+)\r?\n(.*?)^```/gms)]
    .filter(([, kind]) => kind === language)
    .map(([, , text]) => text);

test("the tutorial's weapon compiles with no warning, and gives the trace that the page shows", () => {
  const script = listings('weapon-tutorial', 'weapon').join('\n');
  const [map] = listings('weapon-tutorial', 'map');
  const [trace] = listings('weapon-tutorial', 'trace');
  expect(compile(script).warnings).toEqual([]);
  expect(shoot('storm_rod', [map], [[4, 1]], script).hits).toEqual(
    trace
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  );
});

test('the reference names every instruction, field, argument and shape', () => {
  const names = [
    ...[...Object.keys(BARE_INSTRUCTIONS), ...SHAPES].map((name) => `\`${name}\``),
    ...READABLE_FIELDS.map((field) => `\`!${field}\``),
    ...ARGUMENT_NAMES.map((name) => `${name.split(':')[1]}\``),
  ];
  const reference = page('weapon-scripts');
  expect(names.filter((name) => !reference.includes(name))).toEqual([]);
});

test("the pages' armoury and teams work in a sortie", () => {
  const plan = {
    ...parse(listings('teams', 'yaml')[0]).surface,
    ...parse(listings('weapon-scripts', 'yaml')[0]),
  };
  const { ticks, all, snapshot } = moon(plan, { weapons: BUILT_IN });
  ticks(1000);
  expect(all('shroud-search')).toContainEqual(expect.objectContaining({ team: 'pathfinders' }));
  expect(snapshot().armoury.items).toMatchObject([{ id: 'cutter' }]);
});

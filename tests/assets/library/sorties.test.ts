import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { listSorties, loadSortie, parseSortie } from '../../../assets/library/sorties.ts';
import { jsonSchemaOf } from '../../../assets/schemas/json-schema.ts';
import { RADIO_LINES, SPEAKERS } from '../../../assets/tables/radio-lines.ts';
import { sortieSchema } from '../../../sim/mission/sortie.ts';
import { tempFolder } from '../../support/folders.ts';

const HEAD = 'title: Test\nbriefing: Go.\n';
const parse = (body) => () => parseSortie({ file: 'mine.yaml', text: HEAD + body });
const builtIn = () => listSorties({ modPaths: [] }, expect.unreachable);

function modWith(files) {
  const mod = tempFolder();
  mkdirSync(join(mod, 'sorties'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(mod, 'sorties', name), text);
  return mod;
}

test('every sortie that comes with the game loads, with a briefing and a debriefing', () => {
  const sorties = builtIn();
  expect(sorties.map(({ name }) => name).slice(0, 9)).toEqual([
    'drill',
    'first-flight',
    'skirmish',
    'escort',
    'lifeguard',
    'adrift',
    'raid',
    'fleet-action',
    'melee',
  ]);
  for (const { name, tagline } of sorties) {
    expect(tagline).not.toBe('');
    expect(Object.keys(loadSortie(name).debriefing).length).toBeGreaterThan(1);
  }
});

test("the sorties' own lines have known speakers, and names that no other line has", () => {
  const lines = builtIn().flatMap(({ name }) => Object.entries(loadSortie(name).lines));
  const names = [...lines.map(([name]) => name), ...Object.keys(RADIO_LINES)];
  expect(new Set(names).size).toBe(names.length);
  for (const [, { speaker }] of lines) expect(SPEAKERS).toHaveProperty(speaker);
});

test('the drill gives the three fates even odds, and starts again once it is over', () => {
  expect(loadSortie('drill')).toMatchObject({ restarts: true, space: { odds: [1, 1, 1] } });
});

test('a mission starts with odds of 100, 0 and 0', () => {
  expect(parse('space: {}')().space.odds).toEqual([100, 0, 0]);
});

test.each([
  ['', 'mine.yaml:1: a sortie needs "space", "surface" or both'],
  ['space:\n  flihgts: {}', 'mine.yaml:4: space.flihgts: no such field'],
  [
    'space:\n  flights:\n    a:\n      type: sabre',
    'mine.yaml:5: space.flights.a.at: this field is required',
  ],
  [
    'space:\n  flights:\n    a:\n      at: [0, 0, 0]\n      type: saber',
    'mine.yaml:7: space.flights.a.type: "saber" is not one of the choices; did you mean "sabre"?',
  ],
  [
    'space:\n  flights:\n    Red Wing: { type: 0, at: [0, 0, 0] }',
    'mine.yaml:5: space.flights["Red Wing"]: use lower-case',
  ],
  [
    'space:\n  flights:\n    player: { type: 0, at: [0, 0, 0] }',
    'space.flights.player: the name "player" has its own',
  ],
  [
    'space:\n  flights:\n    a: { type: 0, at: [0, 0, 0], from: b }\n    b: { type: 0, at: [9, 0, 0] }',
    'mine.yaml:5: space.flights.a.from: "b" has yet to appear',
  ],
  ['space:\n  odds: [1, 0.5, 0]', 'mine.yaml:4: space.odds[1]:'],
  [
    'space:\n  triggers:\n    - do:\n        - Hint: Hi\n        - Say: hi',
    'mine.yaml:7: space.triggers[0].do[1].Say: no line is named "hi"',
  ],
  [
    'space:\n  triggers:\n    - do:\n        - { Hint: a, DisableEject: true }',
    'mine.yaml:6: space.triggers[0].do[0]: expected exactly one of',
  ],
  [
    'space:\n  triggers:\n    - when: { Destroyed: { flight: b } }\n      do: []',
    'mine.yaml:5: space.triggers[0].when.Destroyed.flight: no flight is named "b"',
  ],
  [
    'space:\n  triggers:\n    - { name: a, do: [] }\n    - { name: a, do: [] }',
    'mine.yaml:6: space.triggers[1].name: another trigger',
  ],
  [
    'space:\n  triggers:\n    - do: [{ SetHostile: [ghost, true] }]',
    'do[0].SetHostile[0]: no flight or place is named "ghost"',
  ],
  ['space:\n  triggers:\n    - do: [{ SetHostile: player }]', 'do[0].SetHostile: expected [ships, flag]'],
  [
    'space:\n  triggers:\n    - do: [{ SetTargetable: { flight: player } }]',
    'SetTargetable.on: this field is required',
  ],
  ['space:\n  triggers:\n    - do: [{ if: { Time: 1 } }]', 'do[0]: expected exactly one of'],
  [
    'space:\n  triggers:\n    - do: [{ Ask: { replies: [{ text: a, do: [{ Talk: hi }] }] } }]',
    'replies[0].do[0].Talk: no line is named "hi"',
  ],
  [
    'space:\n  triggers:\n    - { when: { not: { any: [{ Is: { n: 1 } }] } }, do: [] }',
    'when.not.any[0].Is.n: no variable is named "n"',
  ],
  [
    'variables: { n: true }\nspace:\n  triggers:\n    - do: [{ Add: { n: 1 } }]',
    'mine.yaml:6: space.triggers[0].do[0].Add.n: the variable "n" holds true or false',
  ],
  [
    'space: {}\ndebriefing:\n  won:\n    - { if: { Gone: a }, text: Hm. }',
    'mine.yaml:6: debriefing.won[0].if.Gone: no flight is named "a"',
  ],
  [
    'space: {}\ndebriefing:\n  won:\n    - { if: { Gonne: a }, text: Hm. }',
    'mine.yaml:6: debriefing.won[0].if.Gonne: no such field',
  ],
  [
    'space:\n  points: { a: [0, 0, 0] }\n  flights:\n    b: { type: 0, at: [0, 0, 0], names: [a] }',
    'names[0]: another flight, ship or place is named "a"',
  ],
  [
    'space:\n  flights:\n    b: { type: 0, at: [0, 0, 0], names: [c, d] }',
    'names: there are more names than ships',
  ],
  [
    'space:\n  triggers:\n    - { when: &a { not: *a }, do: [] }',
    'mine.yaml: its lists and fields are nested too deeply',
  ],
  ['space:\n\todds: [1, 1, 1]', 'mine.yaml:4: Tabs are not allowed'],
  ['space: *nothing', 'mine.yaml: Unresolved alias'],
])('a fault names the file, the line and the place: %j', (body, message) => {
  expect(parse(body)).toThrow(message);
});

test('the schema can be given to an editor as JSON Schema', () => {
  expect(JSON.stringify(jsonSchemaOf(sortieSchema, 'A sortie'))).toContain('"SetHostile"');
});

test('a ship type may be written with a capital, as the game shows it', () => {
  expect(parse('space: { ships: [Sabre] }')().space.ships).toEqual([0x2b]);
});

test('a sortie past the object limit is refused', () => {
  const flight = '{ type: 0, count: 3000, at: [0, 0, 0] }';
  expect(parse(`space:\n  flights:\n    a: ${flight}\n    b: ${flight}`)).toThrow(
    'at most 4095 ships, not 6001',
  );
});

test('a sortie that would measure millions of distances on every move is refused', () => {
  const flight = '{ type: 0, count: 2000, at: [0, 0, 0] }';
  const trigger = '{ when: { Distance: { flight: a, to: b, within: 1 } }, do: [] }';
  expect(parse(`space: { flights: { a: ${flight}, b: ${flight} }, triggers: [${trigger}] }`)).toThrow(
    'space.triggers: Distance may compare at most 100000 pairs of ships in all, not 4000000',
  );
});

test('a file saved with a byte order mark and CRLF is the same sortie', () => {
  const text = 'title: Test\nbriefing: |\n  One.\n  Two.\nspace: {}\n';
  const [clean, windows] = [text, `\ufeff${text.replaceAll('\n', '\r\n')}`].map((saved) =>
    loadSortie(join(modWith({ 'a.yaml': saved }), 'sorties', 'a.yaml')),
  );
  expect(windows).toEqual(clean);
});

test('an unknown name lists the sorties, and an oversized file is refused unread', () => {
  expect(() => loadSortie('skrimish')).toThrow(/skrimish: no such file or sortie.*skirmish/);
  const sources = { modPaths: [modWith({ 'big.yaml': '#'.repeat(300_000) })] };
  expect(() => loadSortie('big', sources)).toThrow('at most 262144 bytes');
});

test("a mod's sorties join the list or replace the game's, and a faulty one is skipped with a warning", () => {
  const good = `${HEAD}space: {}`;
  const warnings = [];
  const modPaths = [modWith({ 'Mine.YML': good, 'drill.yaml': good, 'bad.yaml': 'title: [' })];
  const titles = new Map(
    listSorties({ modPaths }, (text) => warnings.push(text)).map((s) => [s.name, s.title]),
  );
  expect([titles.get('mine'), titles.get('drill'), titles.has('bad')]).toEqual(['Test', 'Test', false]);
  expect(warnings).toEqual([expect.stringContaining('bad.yaml:1')]);
});

test("a mod's sorties folder may be in any case, and a file of that name stops nothing", () => {
  const [shouting, odd] = [tempFolder(), tempFolder()];
  mkdirSync(join(shouting, 'SORTIES'));
  writeFileSync(join(shouting, 'SORTIES', 'mine.yaml'), `${HEAD}space: {}`);
  writeFileSync(join(odd, 'sorties'), '');
  expect(listSorties({ modPaths: [shouting, odd] }, expect.unreachable).map(({ name }) => name)).toContain(
    'mine',
  );
});

test.each([
  ['mine.yaml:1: the file is empty', '# Nothing yet\n'],
  ['mine.yaml:1: title: this field has no value', 'title:\nbriefing: Go.\nspace: {}'],
  ['mine.yaml:1: expected a field', 'title:\u00a0Test\nbriefing: Go.'],
])('a refusal is in plain words: %s', (message, text) => {
  expect(() => parseSortie({ file: 'mine.yaml', text })).toThrow(message);
});

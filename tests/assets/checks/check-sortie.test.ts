import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { checkCampaign } from '../../../assets/checks/check-campaign.ts';
import { checkSortie } from '../../../assets/checks/check-sortie.ts';
import { describeProblem } from '../../../assets/formats/problem.ts';
import { MOST_PROBLEMS, readYaml } from '../../../assets/formats/yaml.ts';
import { openLibrary } from '../../../assets/library/library.ts';
import { parseSortie, readSortieFile } from '../../../assets/library/sorties.ts';
import { packagePath } from '../../../assets/package-files.ts';
import { sortieSchema } from '../../../sim/mission/sortie.ts';

const library = openLibrary({ starterDir: packagePath('dist/starter'), warn: () => {} });
const fileOf = (body) => ({ file: 'a.yaml', text: `title: Test\nbriefing: Go.\n${body}` });
const check = (body) => checkSortie(fileOf(body), library);
const brief = (body) => check(body).map(({ line, suggestion, message }) => [line, suggestion ?? message]);
const ENDS = '{ do: [{ EndMission: won }] }';

/** The sortie must still load. */
function warnings(space, triggers = []) {
  const body = `space: { ${space ? `${space},` : ''} triggers: [${[...triggers, ENDS]}] }`;
  expect(parseSortie(fileOf(body)).title).toBe('Test');
  const problems = check(body);
  expect(problems.filter(({ severity }) => severity !== 'warning')).toEqual([]);
  return problems.map(({ message }) => message);
}

test.each(readdirSync(packagePath('assets/sorties')))('%s checks clean', (name) => {
  expect(checkSortie(readSortieFile(packagePath(`assets/sorties/${name}`)), library)).toEqual([]);
});

test("the game's campaign and its sorties check clean", () => {
  expect(checkCampaign(packagePath('assets/campaigns/all-present'), library).map(describeProblem)).toEqual(
    [],
  );
});

test('faults of fields, values and names come together, each with its line and what was meant', () => {
  expect(
    brief(`space:
  flights:
    raiders: { type: Saber, names: [boss], at: [0, 0, 50000], pilot: rooky }
    pack: { type: lagg, at: [0, 0], from: raider }
  triggers:
    - when: { Destroyed: { flight: bos } }
      do:
        - EndMision: wonn
        - SetAI: { flight: raiders, order: { atack: playr } }
debriefing: { lots: Oh. }`),
  ).toEqual([
    [5, 'sabre'],
    [5, 'rookie'],
    [6, expect.stringMatching(/3 items|required/)],
    [6, 'raiders'],
    [8, 'boss'],
    [10, 'EndMission'],
    [10, 'won'],
    [11, 'attack'],
    [11, 'player'],
    [12, 'lost'],
  ]);
});

test('a misspelt field is not also missing, and what it declares is not unknown', () => {
  const body =
    'space:\n  flihgts: { a: { tpye: sabre, at: [0, 0, 9000] } }\n  triggers: [{ do: [{ SendWave: a }] }]';
  expect(brief(body)).toEqual([
    [4, 'flights'],
    [4, 'type'],
  ]);
});

test('a word that is near nothing gets no suggestion', () => {
  expect(check('space: { gravity: 1, fate: x }').map(({ suggestion }) => suggestion)).toEqual([
    undefined,
    undefined,
  ]);
});

test('a fault inside a lone member of a list, or behind an alias, has its own line', () => {
  const body = `variables: &known { a: 1 }
space:
  triggers:
    - do:
        - Talk:
            viper: 5
        - Set: *known
        - Sett: {}`;
  expect(check(body).map(({ line }) => line)).toEqual([8, 10]);
});

test('ships and weapons that the data lacks are faults with lines', () => {
  const body =
    'space:\n  flights: { a: { type: 193, at: [0, 0, 9000] } }\nsurface:\n  armoury: { carried: [cuter] }';
  expect(check(body).map(describeProblem)).toEqual([
    expect.stringMatching(/^a.yaml:4: space.flights.a.type: Ship type 193/),
    expect.stringMatching(/^a.yaml:6: surface.armoury.carried: .*did you mean "cutter"\?/),
  ]);
});

test('a file of nothing but faults lists only so many', () => {
  const steps = Array.from({ length: 1000 }, (_, number) => `{ Sya: line${number} }`);
  expect(check(`space: { triggers: [{ do: [${steps}] }] }`)).toHaveLength(MOST_PROBLEMS);
});

test('whatever stands in place of any part of a sortie, reading it never throws', () => {
  const whole = parse(readSortieFile('escort').text);
  const parts = (value) =>
    typeof value === 'object' && value
      ? Object.keys(value).flatMap((key) => [[value, key], ...parts(value[key])])
      : [];
  const all = parts(whole);
  const shallow = [whole, whole.space].flatMap((holder) => Object.keys(holder).map((key) => [holder, key]));
  const place = fc.oneof(fc.constantFrom(...all), fc.constantFrom(...shallow));
  const junk = fc.constantFrom(null, 7, 'x', [], [null], {}, { x: null }, true);
  fc.assert(
    fc.property(place, junk, ([holder, key], value) => {
      const kept = holder[key];
      holder[key] = value;
      const reading = readYaml('a.yaml', JSON.stringify(whole), sortieSchema);
      holder[key] = kept;
      expect(reading.faults.length > 0).toBe(reading.value === undefined);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a trigger that waits for itself, by any way round, can never fire', () => {
  expect(
    warnings('', [
      '{ name: a, after: a, do: [] }',
      '{ name: b, after: c, do: [] }',
      '{ name: c, when: { Fired: b }, do: [] }',
      '{ name: d, after: e, unless: e, do: [] }',
      '{ name: late, after: e, when: { any: [{ Fired: a }, { Time: 1 }] }, do: [] }',
      '{ name: e, do: [] }',
      '{ chance: 0, do: [] }',
    ]),
  ).toEqual([
    'the trigger "a" can never fire: it waits for itself',
    'the trigger "b" can never fire: it waits for "c", which never does',
    'the trigger "c" can never fire: it waits for "b", which never does',
    'the trigger "d" can never fire: it waits for "e", which is also under "unless"',
    'this trigger can never fire: its chance is 0',
  ]);
});

test('what is late needs a step that brings it, at any depth', () => {
  const late =
    'flights: { a: { type: 0, at: [0, 0, 0], late: true } }, objectives: { b: { text: B, late: true } }';
  expect(warnings(late)).toEqual([
    expect.stringContaining('creates "a"'),
    expect.stringContaining('opens "b"'),
  ]);
  const steps = '[{ if: { Time: 1 }, else: [{ SendWave: a }, { SetObjective: { b: open } }] }]';
  expect(warnings(late, [`{ do: ${steps} }`])).toEqual([]);
});

test("a pilot's row must be in the table, and a hint's key must be a control", () => {
  const flight = (row) => `flights: { a: { type: 0, at: [0, 0, 9000], pilot: { row: ${row} } } }`;
  expect(warnings(flight(3), ['{ do: [{ Hint: "{eject} {pitch+} {yaw} {map}" }] }'])).toEqual([]);
  expect(warnings(flight(900), ['{ do: [{ Hint: "{ejekt}" }] }'])).toEqual([
    expect.stringContaining('no row 900'),
    'no control or variable is named "ejekt"',
  ]);
});

test.each([
  ['a: { type: reliant, at: [0, 0, 0] }', ['the player starts inside "a"']],
  [
    'a: { type: reliant, at: [0, 0, 200000] }, b: { type: kurgan, from: a, at: [0, 0, 0] }',
    ['"b" starts inside "a"'],
  ],
  ['a: { type: sabre, at: [0, 0, 9000] }, b: { type: sabre, at: [0, 100, 9000] }', ['"b" starts inside "a"']],
  // Beside a long ship is well within its sphere.
  ['a: { type: reliant, at: [12000, 0, 0] }', []],
  ['a: { type: reliant, at: [0, 0, 200000] }, b: { type: 0, launch: { from: a } }', []],
])('ships must not start inside each other: %s', (flights, expected) => {
  expect(warnings(`flights: { ${flights} }`)).toEqual(expected);
});

test('a sortie needs a way to end, unless it is meant to go on', () => {
  expect(brief('space: { triggers: [{ do: [{ ClearToLand: null }] }] }')).toEqual([
    [3, expect.stringContaining('can end only')],
  ]);
  expect(check('restarts: true\nspace: {}')).toEqual([]);
});

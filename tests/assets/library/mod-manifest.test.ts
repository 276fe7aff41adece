import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkMod } from '../../../assets/checks/check-mod.ts';
import { modsInUse } from '../../../assets/library/mods-in-use.ts';
import { openGameLibrary } from '../../../electron/host/game-library.ts';
import { folderOf, hogOf } from '../fixtures.ts';
import { zipOf } from '../zips.ts';

function withFiles(files) {
  const userData = folderOf(files);
  const warnings = [];
  const library = openGameLibrary(userData, undefined, (message) => warnings.push(message));
  return { userData, library, warnings, inUse: modsInUse(library) };
}

describe('a manifest', () => {
  const kestrel = { name: 'k', title: 'Kestrel', version: '1.10' };
  const yaml = 'title: Kestrel\nversion: 1.10\nauthor:\nneeds:\n';
  const ini = '\ufeff; Mine\r\n[MOD]\r\nname = "Kestrel"\r\nVersion=1.10\r\n[ShipType a]\r\nName=Other\r\n';
  test.each([
    ['in a folder', { 'mods/K/mod.yaml': yaml }],
    ['as Notepad saves it', { 'mods/k/Mod.YML': `\ufeff${yaml.replaceAll('\n', '\r\n')}` }],
    ['with bare carriage returns', { 'mods/k/mod.yaml': yaml.replaceAll('\n', '\r') }],
    ['in a zip with a folder inside', { 'mods/k.zip': zipOf({ 'kestrel/mod.yaml': yaml }) }],
    ['in an archive', { 'mods/k.hog': hogOf({ 'mod.yaml': Buffer.from(yaml) }) }],
    ["of OpenReliant's", { 'mods/k/mod.ini': ini }],
    ["before OpenReliant's", { 'mods/k/mod.ini': '[Mod]\nName=Other', 'mods/k/mod.yaml': yaml }],
  ])('is read %s', (_how, files) => {
    expect(withFiles(files)).toMatchObject({ inUse: [kestrel], warnings: [] });
  });

  test('with a slip is named by line, and the mod loads under its own name', () => {
    const { inUse, warnings, userData, library } = withFiles({ 'mods/k/mod.yaml': 'title: K\nverison: 2\n' });
    expect(inUse).toEqual([{ name: 'k', title: 'k' }]);
    expect(warnings).toEqual([expect.stringMatching(/mod.yaml:2: .*did you mean "version"/)]);
    expect(checkMod(join(userData, 'mods/k'), library)).toMatchObject([{ severity: 'fault', line: 2 }]);
  });

  test('that is too large is refused', () => {
    expect(withFiles({ 'mods/k/mod.yaml': '#'.repeat(70_000) }).warnings).toEqual([
      expect.stringContaining('mod.yaml: it is too large'),
    ]);
  });

  test('has each need that is not met named, with why', () => {
    const { warnings } = withFiles({
      'mods/a/mod.yaml': 'title: Mine\nneeds:\n- Big Guns\n- inner\n- dark\n- absent\n- torn\n',
      'mods/b/mod.yaml': 'title: Big guns',
      'mods/c (1).zip': zipOf({ 'inner/mod.yaml': 'version: 1' }),
      'mods/dark/mod.yaml': 'needs: also-absent',
      'mods/torn.zip': 'PK',
      'mods.json': '{ off: ["dark"] }',
    });
    expect(warnings.slice(0, -1).map((warning) => warning.split('mod.yaml')[1])).toEqual([
      ':5: warning: needs[2]: Mine needs the mod "dark", which is switched off',
      ':6: warning: needs[3]: Mine needs the mod "absent", which is not installed',
      ':7: warning: needs[4]: Mine needs the mod "torn", which cannot be read',
    ]);
  });
});

test("OpenReliant's scripts are said not to run", () => {
  const { warnings } = withFiles({ 'mods/k/mod.ini': '[Scripts]\nLoad=a.luau', 'mods/k/a.luau': 'print(1)' });
  expect(warnings).toEqual([
    expect.stringMatching(/not using a.luau: Mayday does not run OpenReliant's scripts/),
  ]);
});

test("the mods in use are in the player's order, with new ones first and loose files last", () => {
  const { inUse } = withFiles({
    ...Object.fromEntries([...'abcde'].map((name) => [`mods/${name}/readme.txt`, ''])),
    'mods/neb01.png': '',
    'mods.json': JSON.stringify({ order: ['a', 'gone', 'c', 'b'], off: ['c'] }),
  });
  expect(inUse.map(({ name }) => name)).toEqual(['e', 'd', 'a', 'b', 'mods']);
});

test('what an OpenReliant mod requires is what it needs', () => {
  const { warnings } = withFiles({
    'mods/k/mod.ini': '[Mod]\nRequires=Guns , absent,',
    'mods/guns.hog': hogOf({ 'readme.txt': Buffer.from('Hello') }),
  });
  expect(warnings).toEqual([
    expect.stringContaining(
      'mod.ini: warning: [Mod] requires: k needs the mod "absent", which is not installed',
    ),
  ]);
});

test.each([
  ['mod.ini', {}],
  ['mod.ini', { 'mods/k/mod.yaml': 'title: K' }],
  ['mod.yaml', {}],
  ['ships/kestrel.yaml', {}],
])('a %s that Notepad saved as UTF-16 is named, with the remedy', (file, others) => {
  const { library, warnings } = withFiles({
    [`mods/k/${file}`]: Buffer.from('\ufeff#', 'utf16le'),
    ...others,
  });
  expect(library.definitions.ship.added).toEqual([]);
  expect(warnings).toEqual([
    expect.stringContaining(`${join('k', file)}: it is not UTF-8 text. Save it again`),
  ]);
});

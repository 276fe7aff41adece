import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { listSorties, loadSortie } from '../../../assets/library/sorties.ts';
import { readWeaponScripts, weaponScriptReader } from '../../../assets/library/weapons.ts';
import { openGameLibrary } from '../../../electron/host/game-library.ts';
import { startHost } from '../../support/host.ts';
import { folderOf, hogOf } from '../fixtures.ts';

const SORTIE = 'title: Mine\nbriefing: Go.\nspace: {}\n';
const item = (id, base = 'ranged_weapon_base') => `Begin Item  ID = ${id}  Base = $game.item.${base}\nEnd\n`;
const archiveOf = (files) =>
  hogOf(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])));

function withMods(files) {
  const userData = folderOf(
    Object.fromEntries(Object.entries(files).map(([path, is]) => [`mods/${path}`, is])),
  );
  const warnings = [];
  const library = openGameLibrary(userData, undefined, (message) => warnings.push(message));
  const added = (scripts) => scripts.slice(readWeaponScripts().length).map(({ file }) => basename(file));
  return { userData, library, warnings, added, scripts: () => added(readWeaponScripts(library)) };
}

describe('a mod', () => {
  test.each([
    ['one folder too deep', { 'a-1.0/a/sorties/mine.yaml': SORTIE }],
    [
      'beside its notes and preview',
      { 'a-1.0/a/sorties/mine.yaml': SORTIE, 'a-1.0/README.md': '', 'a-1.0/a.png': '' },
    ],
    [
      'zipped with its mods folder on a Mac',
      { 'a/mods/a/sorties/mine.yaml': SORTIE, 'a/__MACOSX/mods/._a': '' },
    ],
    ['as an archive', { 'a.hog': archiveOf({ 'Mine.yaml': SORTIE }) }],
    ['as an archive with folders', { 'a.hog': archiveOf({ 'sorties\\mine.yaml': SORTIE }) }],
    ['as an archive one folder too deep', { 'a-1.0/a.hog': archiveOf({ 'mine.yaml': SORTIE }) }],
  ])('loads %s', (_how, files) => {
    const { library, warnings } = withMods(files);
    expect(loadSortie('mine', library)).toMatchObject({ name: 'mine', title: 'Mine' });
    expect(warnings).toEqual([]);
  });

  test("keeps its own spare folders out of the game, and an archive's weapons load", () => {
    const { library, scripts } = withMods({
      'a/sorties/mine.yaml': SORTIE,
      'a/old/sorties/older.yaml': SORTIE,
      'b.hog': archiveOf({ 'musket.weapon': item('musket'), 'readme.txt': 'Hello' }),
    });
    expect(() => loadSortie('older', library)).toThrow('no such file or sortie');
    expect(scripts()).toEqual(['musket.weapon']);
  });

  test('has whatever is not used named once, with the reason', () => {
    const { library, warnings } = withMods({
      'packed.rar': '',
      'broken.hog': 'not an archive at all',
      'a/loose.yaml': SORTIE,
      'a/sorties/notes.doc': '',
      'a/sorties/Thumbs.db': '',
      'a/models/ship.shp': '',
      'b.hog': archiveOf({ 'art.psd': 'x' }),
    });
    library.warnOfUnusedFiles();
    listSorties(library, library.warn);
    library.model('uslf_prd.shp');
    expect(warnings).toEqual(
      [
        /broken.hog: not a HOG archive/,
        /b.hog: not using art.psd: the game reads no such file/,
        /a: not using loose.yaml: it belongs in a folder named sorties/,
        /a: not using models.ship.shp: it counts only at the top/,
        /a: not using sorties.notes.doc/,
        /mods: not using packed.rar: unpack it first/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
  });
});

describe("a mod's weapons folder", () => {
  test('loses only the files that are stray or broken, and names each once', () => {
    const { scripts, warnings } = withMods({
      'a/weapons/README.txt': 'Begin by reading this.',
      'a/weapons/bad.weapon': 'Begin Itme End',
      'a/weapons/child.weapon': item('child', 'lost'),
      'a/weapons/good.txt': `; Mine\n${item('good')}`,
      'a/weapons/wide.weapon': Buffer.from(`\ufeff${item('wide')}`, 'utf16le'),
    });
    expect([scripts(), scripts()]).toEqual([['good.txt'], ['good.txt']]);
    expect(warnings).toEqual(
      [
        /README.txt: it is not a weapon script/,
        /wide.weapon: it is not UTF-8/,
        /bad.weapon:1:7/,
        /child.weapon:1/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
  });

  test("loses the script that breaks one of the game's own, and not its neighbour", () => {
    const { scripts, warnings } = withMods({
      'a/weapons/a.weapon': 'Begin Constant  ID = mine  Value = 1  End',
      'a/weapons/b.weapon': 'Begin Item  ID = ranged_weapon_base  End',
    });
    expect(scripts()).toEqual(['a.weapon']);
    expect(warnings).toEqual([expect.stringContaining('b.weapon')]);
  });

  test('is read again in flight without what was broken from the start, until that is saved', () => {
    const { userData, library, added } = withMods({ 'a/weapons/bad.weapon': 'Begin Itme End' });
    const read = weaponScriptReader(library);
    expect(added(read())).toEqual([]);
    writeFileSync(join(userData, 'mods/a/weapons/bad.weapon'), 'Begin Iten End');
    expect(added(read())).toEqual(['bad.weapon']);
  });
});

test('the mods folder is there from the first run, and a sortie added or mended needs no restart', async () => {
  const { ask, heard, userData } = startHost();
  await ask('hello');
  const names = async () => {
    await ask('findSorties');
    return heard('state')
      .at(-1)
      .sorties.map(({ name }) => name);
  };
  for (const folder of ['mods/new', 'mods/new/sorties']) mkdirSync(join(userData, folder));
  const file = join(userData, 'mods/new/sorties/mine.yaml');
  writeFileSync(file, 'title: [');
  expect([await names(), await names()].flat()).not.toContain('mine');
  expect(heard('warning')).toEqual([expect.stringContaining('mine.yaml:1')]);
  writeFileSync(file, SORTIE);
  expect(await names()).toContain('mine');
  expect((await ask('fly', { sortie: 'mine' })).info.title).toBe('Mine');
});

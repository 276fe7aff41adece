import { existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkMod } from '../../../assets/checks/check-mod.ts';
import { readZip } from '../../../assets/formats/zip.ts';
import { listSorties, loadSortie } from '../../../assets/library/sorties.ts';
import { requireSoundZip } from '../../../assets/library/zipped-mods.ts';
import { openGameLibrary } from '../../../electron/host/game-library.ts';
import { DataError } from '../../../sim/data-error.ts';
import { folderOf, SEEDED } from '../fixtures.ts';
import { zipOf } from '../zips.ts';

const sortie = (title) => `title: ${title}\nbriefing: Go.\nspace: {}\n`;
const MIB = 1024 * 1024;
const DIRECTORY_MARK = Buffer.from('PK\x01\x02');
const Field = { flags: 8, method: 10, size: 24 };

function open(userData, firstMods) {
  const warnings = [];
  const library = openGameLibrary(userData, undefined, (message) => warnings.push(message), firstMods);
  return { userData, library, warnings, copies: () => readdirSync(join(userData, 'cache/unpacked')) };
}
const withZip = (bytes) => open(folderOf({ 'mods/Pack.ZIP': bytes }));

/** The zip with a field of each member's directory entry written over. */
function claiming(zip, field, value) {
  for (let at = zip.indexOf(DIRECTORY_MARK); at >= 0; at = zip.indexOf(DIRECTORY_MARK, at + 1))
    zip.writeUIntLE(value, at + Field[field], field === 'size' ? 4 : 2);
  return zip;
}

describe('a zip', () => {
  test.each([
    ['with no folder inside', { 'sorties/mine.yaml': sortie('Mine') }],
    ['with a folder inside', { 'pack-1.0/': {}, 'pack-1.0/sorties/mine.yaml': sortie('Mine') }],
    ['with its mods folder', { 'mods/pack/sorties/mine.yaml': sortie('Mine') }],
    ['with backslashes', { 'pack\\sorties\\mine.yaml': sortie('Mine') }],
    ['with dots for folders', { './sorties/./mine.yaml': sortie('Mine') }],
    ['in mixed case', { 'SORTIES/Mine.YAML': sortie('Mine'), 'sorties/other.yaml': sortie('Other') }],
    [
      'from a Mac',
      { 'p/sorties/mine.yaml': sortie('Mine'), '__MACOSX/p/sorties/._mine.yaml': 'x', 'p/.DS_Store': 'x' },
    ],
  ])('is a mod %s', (_how, files) => {
    const { library, warnings } = withZip(zipOf(files));
    expect(loadSortie('mine', library).title).toBe('Mine');
    expect(warnings).toEqual([]);
  });

  test('is named in what is said of its files, and the rest of it loads', () => {
    const { userData, library, warnings } = withZip(
      zipOf({ 'p/sorties/bad.yaml': 'title: [', 'p/sorties/mine.yaml': sortie('Mine') }),
    );
    const zip = join(userData, 'mods/Pack.ZIP');
    expect(listSorties(library, library.warn).map(({ name }) => name)).toContain('mine');
    expect(warnings).toEqual([expect.stringContaining(`${join(zip, 'p/sorties/bad.yaml')}:1`)]);
    expect(checkMod(zip, open(userData, [zip]).library)).toMatchObject([
      { severity: 'fault', file: join(zip, 'p/sorties/bad.yaml'), line: 1 },
      { severity: 'warning', file: join(zip, 'p/sorties/mine.yaml') },
    ]);
  });

  test('is unpacked once, again when it changes, and its copy goes when it does', () => {
    const { userData, library, copies } = withZip(zipOf({ 'sorties/mine.yaml': sortie('One') }));
    const zip = join(userData, 'mods/Pack.ZIP');
    const unpackedAt = () => statSync(open(userData).library.modPaths[0]).ctimeMs;
    expect(unpackedAt()).toBe(unpackedAt());
    writeFileSync(zip, zipOf({ 'sorties/mine.yaml': sortie('Number two') }));
    expect(loadSortie('mine', library).title).toBe('Number two');
    expect(copies()).toHaveLength(1);
    rmSync(zip);
    expect(open(userData).copies()).toEqual([]);
  });

  test('loses to a copy that was unpacked beside it', () => {
    const { library } = open(
      folderOf({
        'mods/pack-1.0.zip': zipOf({ 'pack/sorties/mine.yaml': sortie('As it came') }),
        'mods/pack/sorties/mine.yaml': sortie('Edited'),
      }),
    );
    expect(loadSortie('mine', library).title).toBe('Edited');
  });

  const spare = { 'sorties/mine.yaml': sortie('Mine') };
  const many = (count) => Object.fromEntries(Array.from({ length: count }, (_, at) => [`${at}.png`, 'xx']));
  test.each([
    ['climbs out', () => zipOf({ ...spare, '../../../out.txt': 'x' }), 'points outside the mod'],
    ['climbs out by backslashes', () => zipOf({ 'a\\..\\..\\out.txt': 'x' }), 'points outside the mod'],
    ['begins at the root', () => zipOf({ '/out.txt': 'x' }), 'points outside the mod'],
    ['names a drive', () => zipOf({ 'C:out.txt': 'x' }), 'points outside the mod'],
    ['holds a link', () => zipOf({ a: [Buffer.from('..'), { os: 3, attrs: 0o120777 << 16 }] }), 'the link'],
    ['has a password', () => claiming(zipOf(spare), 'flags', 1), 'password'],
    ['uses LZMA', () => claiming(zipOf(spare), 'method', 14), 'with Deflate'],
    ['has too many files', () => zipOf(many(10_001), { level: 0 }), '10000 files in a zip'],
    ['has a huge file', () => claiming(zipOf(spare), 'size', 300 * MIB), 'bytes in a file'],
    ['is huge in all', () => claiming(zipOf(many(9)), 'size', 200 * MIB), 'bytes in an unpacked zip'],
    ['expands too far', () => claiming(zipOf(spare), 'size', 100 * MIB), "times a zip's own size"],
    [
      'hides its size',
      () => claiming(zipOf({ 'a.png': Buffer.alloc(MIB) }), 'size', 9),
      'a.png: it is damaged',
    ],
    ['is too deep', () => zipOf({ [`${'a/'.repeat(17)}b`]: 'x' }), 'folders around a zipped file'],
    ['is cut short', () => zipOf(spare).subarray(0, 60), 'cut short'],
    ['is empty', () => '', 'not a zip'],
  ])('is refused whole if it %s', (_how, bytes, reason) => {
    const { userData, library, warnings } = withZip(bytes());
    expect(warnings).toEqual([expect.stringMatching(`Pack.ZIP.*${reason}`)]);
    expect(library.modPaths).toEqual([join(userData, 'mods')]);
    expect(existsSync(join(userData, 'out.txt'))).toBe(false);
  });

  test('with any byte changed is read as it was written, or refused', () => {
    const whole = zipOf(spare);
    fc.assert(
      fc.property(fc.nat(whole.length - 1), fc.nat(255), (at, value) => {
        const bytes = Buffer.from(whole).fill(value, at, at + 1);
        try {
          requireSoundZip(bytes, 'a.zip');
        } catch (error) {
          return error instanceof DataError;
        }
        return readZip(bytes, 'a.zip').every(({ read }) => `${read()}` === sortie('Mine'));
      }),
      { ...SEEDED, numRuns: 400 },
    );
  });

  test('that has nowhere to be unpacked says so', () => {
    const { warnings } = open(folderOf({ 'mods/a.zip': zipOf(spare), cache: 'in the way' }));
    expect(warnings).toEqual([expect.stringMatching('a.zip: it could not be unpacked into .*cache')]);
  });
});

describe('check', () => {
  const ship = 'like: predator';
  const checked = (files, path) => {
    const folder = folderOf(files);
    const { library } = open(join(folder, 'user'), [join(folder, path)]);
    return checkMod(join(folder, path), library).map(({ message }) => message.replaceAll('\\', '/'));
  };

  test('says of a folder what it says of its zip, and what the game says', () => {
    const files = {
      'k/ships/kestrel.yaml': ship,
      'k/ships/sounds/smp3d_028.ogg': 'x',
      'k/backup/ships/kestrel.yaml': ship,
      'k/music/new_pensive.ogg': 'x',
      'k/textures/neb01.png': 'x',
      'k/textures/hull.png': 'x',
    };
    const expected = [
      expect.stringContaining("not using backup: a mod's folders are"),
      expect.stringMatching(/using music.new_pensive.ogg, ships.*028.ogg, textures.neb01.png: .* the top/),
    ];
    expect(checked(files, 'k')).toEqual(expected);
    expect(checked({ 'k.zip': zipOf(files) }, 'k.zip')).toEqual(expected);
    expect(withZip(zipOf(files)).warnings).toEqual(expected);
  });

  test.each([
    ['mods', { 'mods/ships/own.yaml': ship }],
    ['collection', {}],
  ])('takes %s for a folder of mods', (path, loose) => {
    const files = {
      [`${path}/a/mod.yaml`]: 'needs: b',
      [`${path}/b.zip`]: zipOf({ 'mod.yaml': 'needs: c' }),
    };
    expect(checked({ ...files, ...loose }, path)).toEqual(['b needs the mod "c", which is not installed']);
  });
});

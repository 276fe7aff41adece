import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { importDiscs } from '../../../assets/install/import.ts';
import { tempFolder } from '../../support/folders.ts';
import { describeShared, STANDIN_DIR, sharedPath } from '../../support/shared.ts';
import { folderOf, installFiles } from '../fixtures.ts';
import { asOnDisc, cabinetOf, imageOf } from './discs.ts';

const base64 = (files) =>
  Object.fromEntries(
    Object.entries(files).map(([path, bytes]) => [join(path), Buffer.from(bytes).toString('base64')]),
  );
const filesIn = (folder) =>
  base64(
    Object.fromEntries(
      readdirSync(folder, { recursive: true })
        .filter((path) => statSync(join(folder, path)).isFile())
        .map((path) => [path, readFileSync(join(folder, path))]),
    ),
  );
const fileOf = (name, bytes) => join(folderOf({ [name]: bytes }), name);
const INSTALL = installFiles(2);
const CABINET = cabinetOf(asOnDisc(INSTALL));

async function imported(...sources) {
  const target = join(tempFolder(), 'Мои игры', 'Star Lancer é');
  await importDiscs({ sources, target });
  return filesIn(target);
}

async function failsCleanly(cause, options) {
  const parent = tempFolder();
  await expect(importDiscs({ target: join(parent, 'games', 'new'), ...options })).rejects.toThrow(cause);
  expect(readdirSync(parent)).toEqual([]);
}

describeShared("importing the stand-in's disc", () => {
  const disc = (name) => readFileSync(sharedPath('standin', name));

  it.each(['disc1.iso', 'disc1.bin', 'disc1.cue'])(
    'makes the same files as the install from %s',
    async (name) => {
      expect(await imported(sharedPath('standin', name))).toEqual(filesIn(STANDIN_DIR));
    },
  );

  it('follows a cue sheet with a byte order mark, CRLF, tabs and the folder that it was made in', async () => {
    const sheet = '\ufeffREM made elsewhere\r\n\tfile\t"D:\\RIPS\\DISC ONE.BIN" BINARY\r\n';
    const folder = folderOf({ 'SL.CUE': sheet, 'Disc One.bin': disc('disc1.bin') });
    expect(await imported(join(folder, 'SL.CUE'))).toEqual(filesIn(STANDIN_DIR));
  });

  it.each([
    ['spaces and no quotes', 'FILE Disc One.bin BINARY\r\n'],
    ['a title in an old code page', Buffer.from('TITLE "Édition"\nFILE "Disc One.bin" BINARY', 'latin1')],
  ])('follows a cue sheet with %s', async (_what, sheet) => {
    const folder = folderOf({ 'sl.cue': sheet, 'Disc One.bin': disc('disc1.bin') });
    expect(await imported(join(folder, 'sl.cue'))).toEqual(filesIn(STANDIN_DIR));
  });

  it('reads raw sectors of mode 2', async () => {
    const raw = disc('disc1.bin');
    for (let at = 0; at < raw.length; at += 2352)
      raw.copyWithin(at + 24, at + 16, at + 2064).fill(2, at + 15, at + 16);
    expect(await imported(fileOf('disc.img', raw))).toEqual(filesIn(STANDIN_DIR));
  });

  it('says that an image is cut short, or that its cabinet is damaged', async () => {
    const image = disc('disc1.iso');
    await failsCleanly(/cut.iso: .*Unexpected end/, {
      sources: [fileOf('cut.iso', image.subarray(0, 150_000))],
    });
    await failsCleanly(/bad.iso: LANCER.CAB: .*Data Error : CAB.resource.hog/, {
      sources: [fileOf('bad.iso', image.fill(0, 165_000, 165_100))],
    });
  });
});

describe('an import', () => {
  it('takes a mounted disc in any case, and passes over the second', async () => {
    expect(await imported(folderOf({ 'game/cd2.hog': '' }), folderOf({ 'lancer.cab': CABINET }))).toEqual(
      base64(INSTALL),
    );
  });

  it("takes the campaign's text from beside the cabinet, on an image or a mounted disc", async () => {
    const text = { 'LANGUAGE.DLL': Buffer.from('game'), 'ITACLANG.DLL': Buffer.from('reports') };
    const image = imageOf({ GAME: { CAB: { ...text, 'LANCER.EXE': CABINET } }, 'LANCER.CAB': CABINET });
    const mounted = folderOf({
      'LANCER.CAB': CABINET,
      ...Object.fromEntries(Object.entries(text).map(([name, bytes]) => [`Game/Cab/${name}`, bytes])),
    });
    const second = fileOf('disc2.iso', imageOf({ GAME: { 'CD2.HOG': Buffer.from('films') } }));
    for (const source of [fileOf('disc1.iso', image), mounted])
      expect(await imported(second, source)).toEqual(base64({ ...INSTALL, ...text }));
  });

  it('fills an empty folder, and reports progress that rises to the whole', async () => {
    const target = tempFolder();
    const fractions = [];
    await importDiscs({
      sources: [fileOf('LANCER.CAB', CABINET)],
      target,
      onProgress: ({ fraction }) => fractions.push(fraction),
    });
    expect(filesIn(target)).toEqual(base64(INSTALL));
    expect(fractions.length).toBeGreaterThan(3);
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect(fractions.at(-1)).toBe(1);
  });

  it('fills the very folder that it is given, though a link leads there or litter lies in it', async () => {
    const real = folderOf({ '.DS_Store': 'a', 'Thumbs.db': 'b' });
    const { ino } = statSync(real);
    const link = join(tempFolder(), 'link');
    symlinkSync(real, link);
    await importDiscs({ sources: [fileOf('LANCER.CAB', CABINET)], target: link });
    expect(filesIn(real)).toEqual(base64({ ...INSTALL, '.DS_Store': 'a', 'Thumbs.db': 'b' }));
    expect(statSync(real).ino).toBe(ino);
  });

  it('follows a link to a folder that is yet to be made', async () => {
    const parent = tempFolder();
    symlinkSync('later/game', join(parent, 'link'));
    await importDiscs({ sources: [fileOf('LANCER.CAB', CABINET)], target: join(parent, 'link') });
    expect(filesIn(join(parent, 'later/game'))).toEqual(base64(INSTALL));
  });

  it('lets no name out of the target', async () => {
    const parent = tempFolder();
    const names = ['CAB\\..\\..\\..\\up.txt', '../../../../far.txt', join(parent, 'absolute.txt')];
    const cabinet = cabinetOf({
      ...asOnDisc(INSTALL),
      ...Object.fromEntries(names.map((name) => [name, 'out'])),
    });
    mkdirSync(join(parent, 'a', 'b'), { recursive: true });
    const target = join('a', 'b', 'game');
    await importDiscs({ sources: [fileOf('LANCER.CAB', cabinet)], target: join(parent, target) });
    expect(Object.keys(filesIn(parent)).filter((path) => !path.startsWith(target))).toEqual([]);
  });

  it('leaves nothing when it is cancelled', async () => {
    const cancelling = new AbortController();
    const onProgress = () => cancelling.abort(new Error('cancelled'));
    await failsCleanly('cancelled', {
      sources: [fileOf('LANCER.CAB', CABINET)],
      signal: cancelling.signal,
      onProgress,
    });
  });

  it('clears away what a killed import left, but not the work of a running one', async () => {
    const { pid } = spawnSync(process.execPath, ['--version']);
    const parent = folderOf({
      [`.mayday-import-${pid}-a/half`]: '',
      [`.mayday-import-${process.pid}-b/half`]: '',
    });
    await importDiscs({ sources: [fileOf('LANCER.CAB', CABINET)], target: join(parent, 'game') });
    expect(readdirSync(parent)).toEqual([`.mayday-import-${process.pid}-b`, 'game']);
  });

  it('never writes over anything', async () => {
    const target = folderOf({ 'mine.txt': 'kept' });
    await expect(importDiscs({ sources: [fileOf('LANCER.CAB', CABINET)], target })).rejects.toThrow(
      'something is already there',
    );
    expect(readdirSync(target)).toEqual(['mine.txt']);
  });

  it.each([
    ['a.iso: the file is empty', 'a.iso', ''],
    ['a.iso: not a disc image', 'a.iso', 'Not Found'],
    ['a.cab: the file is cut short', 'a.cab', CABINET.subarray(0, 9000)],
    ['a.cue: its image, b.bin, is not beside it', 'a.cue', 'FILE b.bin BINARY'],
    ['a.mds: its image, a.mdf, is not beside it', 'a.mds', 'MEDIA DESCRIPTOR'],
    ['a.cue: it is not UTF-8', 'a.cue', Buffer.from('\ufeffFILE b.bin BINARY', 'utf16le')],
    [/a.cab.resource.hog: missing/, 'a.cab', cabinetOf({ 'driver.sys': 'something else' })],
    ['over the limit of 4294967296 bytes in a cabinet', 'a.cab', cabinetOf({ a: '', b: '', c: '' }, 2e9)],
  ])('says "%s"', (cause, name, bytes) => failsCleanly(cause, { sources: [fileOf(name, bytes)] }));

  it('asks for the first disc', () =>
    failsCleanly('It is on disc 1', { sources: [folderOf({ 'GAME/CD2.HOG': '' })] }));
});

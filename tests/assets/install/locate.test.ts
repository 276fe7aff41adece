import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { locateInstall } from '../../../assets/install/locate.ts';
import { likelyInstalls } from '../../../assets/install/places.ts';
import { folderOf } from '../fixtures.ts';

const marked = (...folders) =>
  folderOf(Object.fromEntries(folders.map((folder) => [`${folder}/Resource.HOG`, ''])));

describe('finding an install', () => {
  const GAME = 'Program Files/Microsoft Games/StarLancer';

  it.each([
    '',
    'Program Files/Microsoft Games',
    GAME,
    `${GAME}/Resource.HOG`,
    `${GAME}/ms_speech`,
    `${GAME}/ms_speech/msspeech.hog`,
  ])('starts from "%s"', (start) => {
    const root = folderOf({ [`${GAME}/ms_speech/msspeech.hog`]: '' }, marked(GAME));
    expect(locateInstall(join(root, start))).toBe(join(root, GAME));
  });

  it('prefers the folder that is named after the game', () => {
    const root = marked('Backup', 'Starlancer');
    expect(locateInstall(root)).toBe(join(root, 'Starlancer'));
  });

  it('says when the path is not there, or holds no install', () => {
    const root = folderOf({ 'notes.txt': '' });
    expect(() => locateInstall(join(root, 'gone'))).toThrow(/gone: no such file or directory/);
    expect(() => locateInstall(root)).toThrow(`${root}: no StarLancer install is here`);
  });
});

describe('the likely places', () => {
  it.each([
    ['linux', '.wine/drive_c/Program Files (x86)/Microsoft Games/Starlancer'],
    ['linux', 'Games/starlancer/drive_c/Program Files/Microsoft Games/StarLancer'],
    ['linux', '.local/share/Steam/steamapps/compatdata/123/pfx/drive_c/Games/Star Lancer'],
    ['linux', 'Games/StarLancer'],
    [
      'darwin',
      'Library/Application Support/CrossOver/Bottles/Old/drive_c/Program Files/Microsoft Games/Starlancer',
    ],
    ['win32', 'Desktop/STARLANCER'],
  ])('on %s include ~/%s', (platform, folder) => {
    const home = marked(folder, 'Games/Another game');
    expect(likelyInstalls({ platform, home, env: {} })).toEqual([join(home, folder)]);
  });

  it("follow the environment's Wine prefix and program folder", () => {
    const root = marked('prefix/drive_c/Starlancer', 'programs/Microsoft Games/Starlancer');
    const env = { WINEPREFIX: join(root, 'prefix'), ProgramFiles: join(root, 'programs') };
    expect(likelyInstalls({ platform: 'linux', home: root, env })).toHaveLength(2);
  });
});

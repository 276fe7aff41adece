import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { parsePlayFlags } from '../../../electron/cli/flags.ts';
import { folderOf } from '../../assets/fixtures.ts';
import { tempFolder } from '../../support/folders.ts';
import { startHost, windowOn } from '../../support/host.ts';
import { describeShared, STANDIN_DIR, sharedPath } from '../../support/shared.ts';

function freshHome() {
  const home = tempFolder();
  for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, home);
  onTestFinished(() => vi.unstubAllEnvs());
  return home;
}

test('a flag that the shell left a ~ in means the home folder, but a name may begin with one', () => {
  const home = freshHome();
  expect(parsePlayFlags(['--game=~/sl', '--user-data=~', '--watch=~old.mayday'])).toEqual({
    game: `${home}/sl`,
    userData: home,
    watch: '~old.mayday',
  });
});

test('choosing the starter set ends the warning of a missing install', async () => {
  const userData = folderOf({ 'settings.json': JSON.stringify({ gameDir: join(tempFolder(), 'gone') }) });
  const { ask } = startHost({ userData });
  expect((await ask('hello')).warnings).toEqual([expect.stringContaining('To forget that install')]);
  await ask('useInstall', null);
  expect((await startHost({ userData }).ask('hello')).warnings).toEqual([]);
});

describeShared('with the stand-in', () => {
  const disc = sharedPath('standin', 'disc1.cue');
  const installsIn = (userData) => readdirSync(userData).filter((name) => /lancer|import/i.test(name));

  test('a typed ~ is listed, checked and played from', async () => {
    const install = join(freshHome(), 'sl');
    cpSync(STANDIN_DIR, install, { recursive: true });
    const { ask, heard } = startHost();
    expect((await ask('listFolder', '~')).entries).toMatchObject([{ path: install }]);
    expect(await ask('checkPath', '~/sl')).toMatchObject({ path: install, playable: true });
    await ask('useInstall', '~/sl');
    expect(heard('state').at(-1).settings.gameDir).toBe(install);
  });

  test('a window that has loaded again rejoins the import, under way or done, until it is dismissed', async () => {
    const { host, ask, userData } = startHost();
    void ask('importDisc', disc);
    for (const _reload of ['under way', 'done']) {
      const again = windowOn(host);
      expect((await again.ask('hello')).state.importing).toBe(disc);
      expect(await again.ask('importDisc', disc)).toBe(join(userData, 'StarLancer'));
      expect(again.heard('importProgress').at(-1).fraction).toBe(1);
    }
    const last = windowOn(host);
    await last.ask('dismissImport');
    expect([(await last.ask('hello')).state.importing, installsIn(userData)]).toEqual([null, ['StarLancer']]);
  });

  test('an import that is cancelled or fails leaves nothing, and is forgotten', async () => {
    const { ask, userData } = startHost();
    const [cancelled] = await Promise.all([ask('importDisc', disc), ask('dismissImport')]);
    await expect(ask('importDisc', join(folderOf({ 'a.iso': 'no' }), 'a.iso'))).rejects.toThrow('not a disc');
    expect([cancelled, (await ask('hello')).state.importing, installsIn(userData)]).toEqual([null, null, []]);
  });
});

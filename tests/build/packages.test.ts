import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { extractAll, listPackage } from '@electron/asar';
import { build, Platform } from 'electron-builder';
import { describe, expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../assets/package-files.ts';
import { desktopConfig } from '../../build/desktop-config.ts';
import { folderOf } from '../assets/fixtures.ts';
import { dart } from '../assets/models/support.ts';
import { startServer } from '../support/browser.ts';
import { tempFolder } from '../support/folders.ts';
import { installTarball } from '../support/tarball.ts';

const filesIn = (root) =>
  readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(root, join(entry.parentPath, entry.name)));

const endOf = (cli, ...args) =>
  JSON.parse(
    execFileSync(process.execPath, [cli, 'simulate', '--quiet', ...args], {
      encoding: 'utf8',
      cwd: tempFolder(),
    }),
  );

async function expectPlayable(cli) {
  expect(endOf(cli, '--eject-at', '100', '--odds', '0,1,0').ending).toBe('captured');
  expect(endOf(cli, '--sortie', 'proving-ground', '--ticks', '50').ending).toBe('timeout');
  const model = join(folderOf({ 'dart.glb': await dart().glb() }), 'dart.glb');
  const checked = execFileSync(process.execPath, [cli, 'check', model, '--user-data', tempFolder()]);
  expect(`${checked}`).toContain('dart.glb: 12 triangles');
  const server = await startServer(['--user-data', tempFolder()], cli);
  onTestFinished(() => server.stop());
  const [, script] = /src="(.+?)"/.exec(await (await fetch(server.url)).text());
  for (const path of [script, 'asset/catalogue', 'asset/sound/EJECT01']) {
    expect((await fetch(new URL(path, server.url))).status, path).toBe(200);
  }
}

describe.runIf(process.platform === 'linux')('app.asar', () => {
  test('holds everything that the game loads, and nothing else', async () => {
    // A placeholder stands in for Electron's binary, so there are no fuses to flip.
    const folder = tempFolder();
    const electronDist = join(folder, 'electron');
    mkdirSync(join(electronDist, 'resources'), { recursive: true });
    writeFileSync(join(electronDist, 'electron'), '');
    const config = {
      ...desktopConfig,
      electronDist,
      electronFuses: null,
      icon: null,
      directories: { output: folder },
    };
    await build({ projectDir: packagePath(''), targets: Platform.LINUX.createTarget('dir'), config });

    const archive = join(
      folder,
      readdirSync(folder).find((name) => name.endsWith('unpacked')),
      'resources',
      'app.asar',
    );
    expect(readFileSync(join(archive, '../THIRD-PARTY.md'), 'utf8')).toMatch(/babylonjs.*howler.*7-Zip/s);
    const app = join(folder, 'app');
    extractAll(archive, app);
    const wanted = ['dist', 'assets/campaigns', 'assets/frozen', 'assets/sorties', 'assets/weapons']
      .flatMap((part) => filesIn(packagePath(part)).map((file) => join(part, file)))
      .filter((file) => file !== 'dist/cli.js' && !/(licences.*|THIRD-PARTY)\.md$/.test(file));
    const held = filesIn(app).filter((file) => !file.startsWith('node_modules/7z-wasm/'));
    expect(held.toSorted()).toEqual([...wanted, 'LICENSE', 'package.json'].toSorted());
    // Electron would hash a packed file again for each piece that is read of it.
    const data = wanted.filter((file) => /^(assets|dist.starter)/.test(file));
    expect(filesIn(`${archive}.unpacked`)).toEqual(expect.arrayContaining(data));
    expect(listPackage(archive, { isPack: false })).toEqual(
      expect.arrayContaining(['/node_modules/7z-wasm/7zz.wasm', '/node_modules/7z-wasm/License.txt']),
    );

    // The command shares the app's code, so with it alone added, the archive's files must be enough.
    cpSync(packagePath('dist/cli.js'), join(app, 'dist/cli.js'));
    await expectPlayable(join(app, 'dist/cli.js'));
  });
});

test("npm's tarball plays and simulates outside the checkout", () => expectPlayable(installTarball()));

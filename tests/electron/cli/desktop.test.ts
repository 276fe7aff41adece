import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../../assets/package-files.ts';
import { folderOf } from '../../assets/fixtures.ts';
import { tempFolder } from '../../support/folders.ts';

const failing = (line) =>
  `console.error(${JSON.stringify(line)}); throw new Error('Electron failed to install');`;

test.each([
  ['This copy was installed without Electron', undefined],
  ['could not be downloaded (its server could not be reached)', failing('TypeError: fetch failed\n    at x')],
  ['could not be downloaded (Response code 403)', failing('HTTPError: Response code 403\n    at x')],
  ['could not be started (there is no such file or folder)', 'module.exports = __dirname + "/gone"'],
])('without Electron, play says "%s" and serves a browser', async (reason, electronPackage) => {
  const game = folderOf({
    'package.json': '{"type": "module"}',
    ...(electronPackage && { 'node_modules/electron/index.js': electronPackage }),
  });
  for (const part of ['dist', 'assets/sorties'])
    cpSync(packagePath(part), join(game, part), { recursive: true });
  const args = [join(game, 'dist/cli.js'), '--no-open', '--user-data', tempFolder()];
  const play = spawn(process.execPath, args, { env: { ...process.env, NODE_PATH: '' } });
  const [[said], [url]] = await Promise.all([once(play.stderr, 'data'), once(play.stdout, 'data')]);
  play.kill();
  await once(play, 'exit');
  expect(`${said}`).toContain(`${reason}, so Mayday opens in a browser.`);
  expect(`${url}`).toMatch(/^http:\/\/127\.0\.0\.1:/);
});

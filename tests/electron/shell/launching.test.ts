import { existsSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { parsePlayFlags, withFullPaths } from '../../../electron/cli/flags.ts';
import { displayWaker } from '../../../electron/shell/awake.ts';
import { tempFolder } from '../../support/folders.ts';
import * as electron from './electron-stand-in.ts';

vi.mock('electron', () => import('./electron-stand-in.ts'));

test('the display is kept awake through a long flight, and let go a minute after it', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const { start, stop } = electron.powerSaveBlocker;
  const keepAwake = displayWaker();
  for (let second = 0; second < 600; second++) {
    keepAwake();
    vi.advanceTimersByTime(1000);
  }
  expect([start.mock.calls.length, stop.mock.calls.length]).toEqual([1, 0]);
  vi.advanceTimersByTime(60_000);
  expect(stop.mock.calls).toEqual([[start.mock.results[0].value]]);
  keepAwake();
  expect(start).toHaveBeenCalledTimes(2);
});

test.each([
  [['--no-sandbox', 'Last Night.MAYDAY'], { watch: resolve('Last Night.MAYDAY') }],
  [['play', 'mine.yaml', '--seed', '4'], { sortie: resolve('mine.yaml'), seed: 4 }],
  [['--sortie', 'drill', '--game', 'sl'], { sortie: 'drill', game: resolve('sl') }],
])('a launch with %j hands over %j', (args, handed) => {
  const { userData: _, ...flags } = parsePlayFlags(args);
  expect(withFullPaths(flags)).toEqual(handed);
});

test('a data folder that cannot be written still opens the window, with the cause', async () => {
  const blocker = join(tempFolder(), 'file');
  writeFileSync(blocker, '');
  vi.stubEnv('TMPDIR', tempFolder());
  process.argv = ['mayday', '--user-data', join(blocker, 'data')];
  await import('../../../electron/shell/main.ts');
  await vi.waitUntil(() => electron.BrowserWindow.opened[0]);
  onTestFinished(() => electron.app.emit('will-quit'));
  expect(existsSync(electron.app.setPath.mock.lastCall[1])).toBe(true);

  const answer = new Promise((done) =>
    electron.ipcRenderer.once('mayday', (_event, message) => done(message)),
  );
  electron.ipcRenderer.send('mayday', { id: 1, request: 'hello' });
  expect((await answer).reply.warnings).toEqual([
    expect.stringMatching(/data cannot be written to: a file stands where a folder should/),
  ]);
  expect(electron.dialog.showErrorBox).not.toHaveBeenCalled();
});

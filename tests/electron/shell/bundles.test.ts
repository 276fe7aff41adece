// Runs the built main and preload bundles against the stand-in. They share one app, so these go in order.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { packagePath } from '../../../assets/package-files.ts';
import { eventsOf } from '../../../electron/stream/stream.ts';
import { Link } from '../../../renderer/link.ts';
import * as electron from './electron-stand-in.ts';

vi.mock('electron', () => import('./electron-stand-in.ts'));

const userData = mkdtempSync(join(tmpdir(), 'mayday-'));
const { defaultSession } = electron.session;
let window = null;
let bridge = null;
let link = null;

beforeAll(async () => {
  process.argv = ['mayday', '--user-data', userData, '--sortie', 'drill', '--some-chromium-switch'];
  await import(packagePath('dist/main.js'));
  window = await vi.waitUntil(() => electron.BrowserWindow.opened[0]);
  // A sandboxed preload can require Electron and nothing else.
  runInNewContext(readFileSync(packagePath('dist/preload.cjs'), 'utf8'), {
    require: (name) => ({ electron })[name],
  });
  bridge = electron.contextBridge.exposeInMainWorld.mock.lastCall[1];
  link = new Link(bridge.send);
  bridge.listen((message) => link.receive(message));
});

afterAll(() => {
  electron.app.emit('will-quit');
  rmSync(userData, { recursive: true });
});

test('the display may sleep until a flight moves', () => {
  expect(electron.powerSaveBlocker.start).not.toHaveBeenCalled();
});

test('the window is sandboxed, isolated and remembered', () => {
  expect(window.options).toMatchObject({
    name: 'game',
    windowStatePersistence: true,
    webPreferences: {
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      preload: packagePath('dist/preload.cjs'),
    },
  });
  expect(Object.keys(bridge)).toEqual(['send', 'listen', 'pathOf']);
});

test("the page and its assets come over the game's own scheme", async () => {
  const [scheme, respond] = defaultSession.protocol.handle.mock.lastCall;
  const [page] = window.loadURL.mock.lastCall;
  expect(electron.protocol.registerSchemesAsPrivileged.mock.lastCall[0]).toMatchObject([{ scheme }]);
  expect((await respond(new Request(page))).headers.get('content-security-policy')).toContain(
    "script-src 'self'",
  );
  expect((await respond(new Request(`${page}asset/catalogue`))).status).toBe(200);
});

test('the page cannot navigate, open a window, reach the network or use a device', () => {
  const navigation = { preventDefault: vi.fn() };
  window.webContents.emit('will-navigate', navigation);
  expect(navigation.preventDefault).toHaveBeenCalled();
  expect(window.webContents.setWindowOpenHandler.mock.lastCall[0]()).toEqual({ action: 'deny' });
  const decide = vi.fn();
  for (const url of ['https://elsewhere.invalid/', 'mayday://game/code/a.js']) {
    defaultSession.webRequest.onBeforeRequest.mock.lastCall[0]({ url }, decide);
  }
  expect(decide.mock.calls).toEqual([[{ cancel: true }], [{ cancel: false }]]);
  const [permits] = defaultSession.setPermissionCheckHandler.mock.lastCall;
  const asked = ['media', 'pointerLock', 'clipboard-sanitized-write', 'clipboard-read'];
  expect(asked.filter((permission) => !permits(null, permission))).toEqual(['media']);
});

test('a message from any other frame is ignored', () => {
  window.webContents.ipc.emit(
    'mayday',
    { senderFrame: { url: 'https://elsewhere.invalid/' } },
    { id: 1, request: 'quit' },
  );
  expect(electron.app.quit).not.toHaveBeenCalled();
});

test('a flight runs over IPC, and sleeping pauses it', async () => {
  const heard = [];
  link.on('update', (packet) => heard.push(...eventsOf(packet).map(({ event }) => event)));
  link.on('paused', () => heard.push('paused'));
  expect(await link.ask('hello')).toMatchObject({
    state: { platform: 'desktop' },
    opening: { kind: 'sortie' },
  });
  await link.ask('pause', false);
  await link.ask('input', [{ action: 'eject', value: 1 }]);
  await vi.waitUntil(() => heard.includes('ejected'), 20_000);
  electron.powerMonitor.emit('suspend');
  expect(heard.at(-1)).toBe('paused');
  expect(electron.powerSaveBlocker.start.mock.calls).toEqual([['prevent-display-sleep']]);
});

test('the fast GPU is asked for', () => {
  expect(electron.app.commandLine.appendSwitch).toHaveBeenCalledWith('force_high_performance_gpu');
});

test('a crashed page is loaded again and finds its sortie, but not for ever', async () => {
  window.webContents.emit('render-process-gone', {}, { reason: 'crashed' });
  expect(window.webContents.reload).toHaveBeenCalledOnce();
  window.webContents.emit('render-process-gone', {}, { reason: 'crashed' });
  expect(electron.dialog.showErrorBox).toHaveBeenCalledOnce();
  expect((await link.ask('hello')).opening.kind).toBe('resume');
});

test('the picker, the log and full screen are native', async () => {
  expect(await link.ask('pickPath', 'folder')).toBe('/games/StarLancer');
  await link.ask('openLog');
  expect(electron.shell.openPath).toHaveBeenCalledWith(join(userData, 'mayday.log'));
  await link.ask('changeSettings', { fullScreen: true });
  expect(window.setFullScreen).toHaveBeenLastCalledWith(true);
});

test('closing the window in full screen keeps that setting', async () => {
  window.emit('close');
  window.emit('leave-full-screen');
  expect((await link.ask('hello')).state.settings.fullScreen).toBe(true);
});

const launchAgain = (flags) => {
  window.webContents.reload.mockClear();
  electron.app.emit('second-instance', {}, [], '/elsewhere', flags);
};

test('starting the game again raises the window that is open, and disturbs nothing', () => {
  launchAgain({});
  expect(window.restore).toHaveBeenCalled();
  expect(window.focus).toHaveBeenCalled();
  expect(window.webContents.reload).not.toHaveBeenCalled();
});

test('a second launch hands its flags to the first', async () => {
  expect(electron.app.requestSingleInstanceLock).toHaveBeenCalledWith({ sortie: 'drill' });
  launchAgain({ sortie: 'lander', original: true });
  expect(window.webContents.reload).toHaveBeenCalledOnce();
  expect(await link.ask('hello')).toMatchObject({
    opening: { kind: 'sortie', start: { info: { sortie: 'lander' } } },
    state: { settings: { original: true } },
  });
});

test('a second launch with a bad flag says so, and the flight under way is kept', async () => {
  launchAgain({ sortie: 'nowhere' });
  expect(await link.ask('hello')).toMatchObject({
    opening: { kind: 'resume', start: { info: { sortie: 'lander' } } },
    warnings: [expect.stringContaining('nowhere: no such file or sortie')],
  });
});

test('a recording opened from the Finder is watched', async () => {
  await link.ask('leave');
  const [{ id }] = await link.ask('listRecordings');
  electron.app.emit('open-file', { preventDefault: vi.fn() }, join(userData, 'recordings', id));
  expect((await link.ask('hello')).opening.kind).toBe('recording');
});

import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { app, type BrowserWindow, dialog, Menu, powerMonitor, protocol, session } from 'electron';
import { fileFlags, parsePlayFlags, withFullPaths } from '../cli/flags.ts';
import { describeFailure } from '../host/explain.ts';
import { Host, type PlayFlags } from '../host/host.ts';
import { makeWritableFolder } from '../host/user-folder.ts';
import { desktopPlatform } from './platform.ts';
import { confine, openWindow, SCHEME } from './window.ts';

// Run from a checkout, the second argument is the app's folder. A packaged app has none.
const { userData, ...flags } = parsePlayFlags(process.argv.slice(app.isPackaged ? 1 : 2));

/** Takes the flags of a later launch. Until there is a window, they join the first's. */
let takeFlags = (later: PlayFlags): void => void Object.assign(flags, later);

function giveUp(message: string): void {
  dialog.showErrorBox('Mayday cannot go on', message);
  app.exit(1);
}

function start(): void {
  const host = new Host(
    { userData, ...flags },
    desktopPlatform(() => window),
  );
  confine(session.defaultSession, host);
  const window: BrowserWindow = openWindow(host, (reason) =>
    giveUp(`The window keeps crashing (${reason}). See ${host.log.path}.`),
  );
  powerMonitor.on('suspend', () => host.pause());
  takeFlags = (later) => {
    if (Object.keys(later).length > 0) {
      host.relaunch(later);
      window.webContents.reload();
    }
    if (window.isMinimized()) window.restore();
    window.focus();
  };
  app.on('will-quit', () => host.close());
}

/** Chromium's caches go in a folder of their own, apart from what the player would back up. */
function cacheFolder(): string {
  const folder = resolve(userData, 'chromium');
  try {
    makeWritableFolder(folder);
    return folder;
  } catch {
    // Chromium cannot start without one. The host tells the player what is wrong with their folder.
    return mkdtempSync(join(tmpdir(), 'mayday-'));
  }
}

app.setPath('userData', cacheFolder());

// Chromium reorders the arguments that it passes on, so the flags travel parsed.
if (app.requestSingleInstanceLock(withFullPaths(flags))) {
  app.on('second-instance', (_event, _argv, _folder, later) => takeFlags((later ?? {}) as PlayFlags));
  // macOS starts no second process for a file, and may send this before the app is ready.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    takeFlags(fileFlags(path) ?? {});
  });
  app.commandLine.appendSwitch('force_high_performance_gpu');
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
  // On macOS, quitting and pasting work only through menu items. Elsewhere a menu would steal Alt and F10.
  const macMenu = [{ role: 'appMenu' }, { role: 'editMenu' }, { role: 'windowMenu' }] as const;
  Menu.setApplicationMenu(process.platform === 'darwin' ? Menu.buildFromTemplate([...macMenu]) : null);
  app.on('window-all-closed', () => app.quit());
  // Not awaited: Electron is not ready until this module has finished loading.
  app
    .whenReady()
    .then(start)
    .catch((error: unknown) => giveUp(describeFailure(error)));
} else {
  app.quit();
}

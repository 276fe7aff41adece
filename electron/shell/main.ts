import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { app, type BrowserWindow, dialog, Menu, powerMonitor, protocol, session } from 'electron';
import { parsePlayFlags } from '../cli/flags.ts';
import { describeFailure } from '../host/explain.ts';
import { Host } from '../host/host.ts';
import { desktopPlatform } from './platform.ts';
import { confine, openWindow, SCHEME } from './window.ts';

// Run from a checkout, the second argument is the app's folder. A packaged app has none.
const options = parsePlayFlags(process.argv.slice(app.isPackaged ? 1 : 2));

function giveUp(message: string): void {
  dialog.showErrorBox('Mayday cannot go on', message);
  app.exit(1);
}

function start(): void {
  const host = new Host(
    options,
    desktopPlatform(() => window),
  );
  confine(session.defaultSession, host);
  const window: BrowserWindow = openWindow(host, (reason) =>
    giveUp(`The window keeps crashing (${reason}). See ${host.log.path}.`),
  );
  powerMonitor.on('suspend', () => host.pause());
  app.on('second-instance', () => {
    if (window.isMinimized()) window.restore();
    window.focus();
  });
  app.on('will-quit', () => host.close());
}

// Chromium's caches go in a folder of their own, apart from what the player would back up.
const caches = resolve(options.userData, 'chromium');
mkdirSync(caches, { recursive: true });
app.setPath('userData', caches);

if (app.requestSingleInstanceLock()) {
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

import { BrowserWindow, type Session } from 'electron';
import { packagePath } from '../../assets/package-files.ts';
import type { Host } from '../host/host.ts';
import { displayWaker } from './awake.ts';
import { CHANNEL } from './channel.ts';

export const SCHEME = 'mayday';
const PAGE_URL = `${SCHEME}://game/`;
/** The clipboard is for the buttons that copy and paste an invitation. */
const PERMISSIONS = [
  'pointerLock',
  'fullscreen',
  'keyboardLock',
  'clipboard-sanitized-write',
  'clipboard-read',
];
/** A page that crashes again this soon is left down, rather than reloaded for ever. */
const CRASH_LOOP_MS = 5000;

/** The page gets the game's own scheme, and neither the network nor any device it has no use for. */
export function confine(session: Session, host: Host): void {
  session.protocol.handle(SCHEME, host.respond);
  session.webRequest.onBeforeRequest(({ url }, decide) => decide({ cancel: !url.startsWith(PAGE_URL) }));
  session.setPermissionRequestHandler((_page, permission, grant) => grant(PERMISSIONS.includes(permission)));
  session.setPermissionCheckHandler((_page, permission) => PERMISSIONS.includes(permission));
}

export function openWindow(host: Host, crashedForGood: (reason: string) => void): BrowserWindow {
  const window = new BrowserWindow({
    name: 'game',
    windowStatePersistence: true,
    title: 'Mayday',
    width: 1280,
    height: 720,
    minWidth: 960,
    minHeight: 540,
    useContentSize: true,
    backgroundColor: '#04070d',
    webPreferences: {
      preload: packagePath('dist/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  const page = window.webContents;
  page.setWindowOpenHandler(() => ({ action: 'deny' }));
  page.on('will-navigate', (event) => event.preventDefault());

  const keepAwake = displayWaker();
  const connection = host.connect((message) => {
    // Updates come for as long as a flight or a recording is moving.
    if ('notice' in message && message.notice === 'update') keepAwake();
    if (!page.isDestroyed()) page.send(CHANNEL, message);
  });
  page.ipc.on(CHANNEL, ({ senderFrame }, message: unknown) => {
    if (senderFrame?.url === PAGE_URL) connection.receive(message);
  });
  window.on('closed', connection.close);

  let crashedAtMs = Number.NEGATIVE_INFINITY;
  page.on('render-process-gone', (_event, { reason }) => {
    host.log.write(`The window's process is gone: ${reason}`);
    host.runs.current?.pause(true);
    if (performance.now() - crashedAtMs < CRASH_LOOP_MS) crashedForGood(reason);
    else page.reload();
    crashedAtMs = performance.now();
  });

  // The system's own full-screen button changes the setting too.
  window.setFullScreen(host.profile.settings.value.fullScreen);
  const noteFullScreen = (fullScreen: boolean): void => {
    if (fullScreen !== host.profile.settings.value.fullScreen) host.changeSettings({ fullScreen });
  };
  window.on('enter-full-screen', () => noteFullScreen(true));
  window.on('leave-full-screen', () => noteFullScreen(false));
  // A window may leave full screen as it closes, which is not the player's choice.
  window.on('close', () => window.removeAllListeners('leave-full-screen'));

  void window.loadURL(PAGE_URL);
  return window;
}

// Stands in for the `electron` module. Each part is typed by Electron's own declarations, and
// `npm run typecheck` covers this file, so it cannot promise what the real one lacks.
import { EventEmitter } from 'node:events';
import type * as Electron from 'electron';
import { vi } from 'vitest';

type Calls<Real, Names extends keyof Real> = { [Name in Names]: Real[Name] };

export const app = Object.assign(new EventEmitter(), {
  isPackaged: true,
  setPath: vi.fn(),
  commandLine: {
    appendSwitch: vi.fn(),
    appendArgument: vi.fn(),
    getSwitchValue: vi.fn(),
    hasSwitch: vi.fn(),
    removeSwitch: vi.fn(),
  },
  requestSingleInstanceLock: vi.fn(() => true),
  whenReady: async () => {},
  quit: vi.fn(),
  exit: vi.fn(),
} satisfies Partial<Electron.App>);

export const protocol = { registerSchemesAsPrivileged: vi.fn() } satisfies Partial<Electron.Protocol>;
export const powerMonitor = new EventEmitter();
export const powerSaveBlocker = {
  start: vi.fn(() => 7),
  stop: vi.fn(),
} satisfies Partial<Electron.PowerSaveBlocker>;
export const shell = { openPath: vi.fn(async () => '') } satisfies Partial<Electron.Shell>;
export const Menu = { setApplicationMenu: vi.fn(), buildFromTemplate: vi.fn() } satisfies Partial<
  typeof Electron.Menu
>;

export const dialog = {
  showErrorBox: vi.fn(),
  showOpenDialog: vi.fn(async () => ({ canceled: false, filePaths: ['/games/StarLancer'] })),
} satisfies Partial<Electron.Dialog>;

export const session = {
  defaultSession: {
    protocol: { handle: vi.fn() } satisfies Partial<Electron.Protocol>,
    webRequest: { onBeforeRequest: vi.fn() } satisfies Partial<Electron.WebRequest>,
    ...({
      setPermissionRequestHandler: vi.fn(),
      setPermissionCheckHandler: vi.fn(),
    } satisfies Partial<Electron.Session>),
  },
};

export class BrowserWindow
  extends EventEmitter
  implements Calls<Electron.BrowserWindow, 'loadURL' | 'setFullScreen' | 'isMinimized' | 'restore' | 'focus'>
{
  static readonly opened: BrowserWindow[] = [];
  readonly loadURL = vi.fn(async () => {});
  readonly setFullScreen = vi.fn();
  readonly isMinimized = () => true;
  readonly restore = vi.fn();
  readonly focus = vi.fn();
  readonly webContents = Object.assign(new EventEmitter(), { ipc: new EventEmitter() }, {
    isDestroyed: () => false,
    reload: vi.fn(),
    setWindowOpenHandler: vi.fn(),
    // Electron copies a message with the structured clone algorithm.
    send: (channel: string, message: unknown) =>
      void ipcRenderer.emit(channel, { sender: ipcRenderer }, structuredClone(message)),
  } satisfies Partial<Electron.WebContents>);

  constructor(readonly options: Electron.BrowserWindowConstructorOptions) {
    super();
    BrowserWindow.opened.push(this);
  }
}

/** The address that the page's messages come from. */
export const senderFrame = { url: 'mayday://game/' } satisfies Partial<Electron.WebFrameMain>;

export const ipcRenderer: EventEmitter = Object.assign(new EventEmitter(), {
  send: (channel: string, message: unknown) =>
    void BrowserWindow.opened[0].webContents.ipc.emit(channel, { senderFrame }, structuredClone(message)),
} satisfies Partial<Electron.IpcRenderer>);

export const contextBridge = { exposeInMainWorld: vi.fn() } satisfies Partial<Electron.ContextBridge>;
export const webUtils = {
  getPathForFile: (file: File) => `/dropped/${file.name}`,
} satisfies Partial<Electron.WebUtils>;

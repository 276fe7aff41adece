import { app, type BrowserWindow, dialog, type OpenDialogOptions, shell } from 'electron';
import { DISC_EXTENSIONS } from '../../assets/install/types.ts';
import type { Platform } from '../host/platform.ts';

const PICKERS: Record<'folder' | 'disc', OpenDialogOptions> = {
  folder: { title: 'Choose the StarLancer folder or disc', properties: ['openDirectory'] },
  disc: {
    title: 'Choose a StarLancer disc image',
    properties: ['openFile'],
    filters: [{ name: 'Disc images and cabinets', extensions: DISC_EXTENSIONS }],
  },
};

export function desktopPlatform(window: () => BrowserWindow): Platform {
  return {
    kind: 'desktop',
    pickPath: async (what) => (await dialog.showOpenDialog(window(), PICKERS[what])).filePaths[0] ?? null,
    openFile: async (path) => {
      const failure = await shell.openPath(path);
      if (failure) throw new Error(`${path}: ${failure}`);
    },
    setFullScreen: (on) => window().setFullScreen(on),
    quit: () => app.quit(),
  };
}

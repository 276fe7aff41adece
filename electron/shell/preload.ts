import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { DesktopBridge, HostMessage } from '../protocol.ts';
import { CHANNEL } from './channel.ts';

const bridge: DesktopBridge = {
  send: (message) => ipcRenderer.send(CHANNEL, message),
  // The IPC event stays on this side, since it would hand the page `ipcRenderer` itself.
  listen: (receive) => void ipcRenderer.on(CHANNEL, (_event, message: HostMessage) => receive(message)),
  pathOf: (file) => webUtils.getPathForFile(file),
};

contextBridge.exposeInMainWorld('mayday', bridge);

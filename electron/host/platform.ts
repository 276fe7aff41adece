/** What the host needs of the window that it runs behind. */
export interface Platform {
  kind: 'desktop' | 'browser';
  /** A native picker. Null if the player cancels, and in a browser, where the host lists the folders. */
  pickPath(what: 'folder' | 'disc'): Promise<string | null>;
  openFile(path: string): Promise<void>;
  /** A page can go full screen only by itself, so a browser's platform leaves this out. */
  setFullScreen?(on: boolean): void;
  quit(): void;
}

import type { Configuration } from 'electron-builder';

export const ICON_PATH = 'release/icon.png';

export const desktopConfig: Configuration = {
  appId: 'game.mayday',
  directories: { output: 'release', buildResources: 'release' },
  icon: ICON_PATH,
  files: [
    'LICENSE',
    'dist/**',
    '!dist/cli.js',
    '!dist/**/licences*.md',
    'assets/frozen/**',
    'assets/campaigns/**',
    'assets/sorties/**',
    'assets/weapons/**',
    // 7-Zip's own command line, and the prompt that only it uses.
    '!node_modules/7z-wasm/{bin,cli.js}',
    '!node_modules/readline-sync',
  ],
  // Electron hashes a packed file each time that it is opened, and the game opens its data for every read.
  asarUnpack: ['dist/starter/**', 'assets/**'],
  extraResources: [{ from: 'dist/THIRD-PARTY.md', to: 'THIRD-PARTY.md' }],
  // On Windows this takes effect only where the installer is told to install for all users.
  fileAssociations: [
    { ext: 'mayday', name: 'Mayday recording', mimeType: 'application/x-mayday-recording', role: 'Viewer' },
  ],
  // The default runtime needs FUSE 2, which current Ubuntu lacks. This one is linked statically.
  toolsets: { appimage: '1.0.3' },
  npmRebuild: false,
  publish: null,
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    grantFileProtocolExtraPrivileges: false,
    // Flipping fuses breaks the signature that macOS on Arm needs, even of an unsigned app.
    resetAdHocDarwinSignature: true,
  },
  win: { target: 'nsis' },
  nsis: { oneClick: false, allowToChangeInstallationDirectory: true },
  mac: { target: 'dmg', category: 'public.app-category.action-games' },
  linux: { target: ['AppImage', 'deb'], category: 'Game', maintainer: 'The Mayday developers' },
};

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
    'assets/sorties/**',
    'assets/weapons/**',
    // 7-Zip's own command line, and the prompt that only it uses.
    '!node_modules/7z-wasm/{bin,cli.js}',
    '!node_modules/readline-sync',
  ],
  extraResources: [{ from: 'dist/THIRD-PARTY.md', to: 'THIRD-PARTY.md' }],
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

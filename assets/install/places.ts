/** Where players' copies of the original tend to be. */
import { homedir } from 'node:os';
import { join } from 'node:path';
import { listFolder } from '../library/disk.ts';
import { isInstall } from './locate.ts';

export interface Computer {
  platform: NodeJS.Platform;
  home: string;
  env: NodeJS.ProcessEnv;
}

/** Paths are in lower case, and `*` stands for any name. These lead from a drive to the install's parent. */
const ON_A_DRIVE = [
  ...['', 'games', 'microsoft games', 'program files', 'program files (x86)'],
  ...['program files/microsoft games', 'program files (x86)/microsoft games'],
];
const IN_THE_HOME = ['', 'games', 'desktop', 'documents', 'downloads'];
/** Wine, Lutris, Heroic, PlayOnLinux, Bottles, Proton and CrossOver. */
const LINUX_PREFIXES = [
  ...[
    '.wine',
    'games/*',
    'games/heroic/prefixes/*',
    'games/heroic/prefixes/default/*',
    '.PlayOnLinux/wineprefix/*',
  ],
  ...['.local/share/wineprefixes/*', '.local/share/bottles/bottles/*', '.cxoffice/*'],
  ...[
    '.var/app/com.usebottles.bottles/data/bottles/bottles/*',
    '.local/share/steam/steamapps/compatdata/*/pfx',
  ],
];
/** Wine, CrossOver, Whisky, PlayOnMac and Wineskin. */
const MAC_PREFIXES = [
  ...['.wine', 'library/application support/crossover/bottles/*', 'library/playonmac/wineprefix/*'],
  ...[
    'library/containers/com.isaacmarovitz.whisky/bottles/*',
    'applications/wineskin/*/contents/sharedsupport/prefix',
  ],
];
/** Later letters are often network drives, which can take many seconds to say that they are away. */
const DRIVE_LETTERS = 'CDEF';

export function likelyInstalls(
  { platform, home, env }: Computer = { platform: process.platform, home: homedir(), env: process.env },
): string[] {
  const prefixes = [
    env.WINEPREFIX ?? [],
    ...(platform === 'darwin' ? MAC_PREFIXES : LINUX_PREFIXES).map((path) => expand(home, path)),
  ].flat();
  const drives =
    platform === 'win32'
      ? [...DRIVE_LETTERS].map((letter) => `${letter}:\\`)
      : prefixes.flatMap((prefix) => expand(prefix, 'drive_c'));
  const parents = [
    ...drives.flatMap((drive) => ON_A_DRIVE.flatMap((path) => expand(drive, path))),
    ...IN_THE_HOME.flatMap((path) => expand(home, path)),
    ...(platform === 'darwin' ? ['/Applications'] : []),
    ...[env.ProgramFiles, env['ProgramFiles(x86)']].flatMap((folder) =>
      folder ? expand(folder, 'microsoft games') : [],
    ),
  ];
  const named = parents.flatMap((parent) =>
    [...listFolder(parent)].filter(([name]) => /star[ _-]?lancer/.test(name)),
  );
  return [...new Set(named.map(([, path]) => path))].filter(isInstall);
}

function expand(root: string, pattern: string): string[] {
  const step = (folder: string, name: string): string[] => {
    if (name.startsWith('.')) return [join(folder, name)];
    const entries = listFolder(folder);
    return name === '*' ? [...entries.values()] : [entries.get(name) ?? []].flat();
  };
  return pattern
    .split('/')
    .filter(Boolean)
    .reduce((folders, name) => folders.flatMap((folder) => step(folder, name)), [root]);
}

// `npm run dist`: the installers for the system that it runs on, in `release`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { build } from 'electron-builder';
import { packagePath } from '../assets/package-files.ts';
import { desktopConfig, ICON_PATH } from './desktop-config.ts';
import { drawIcon } from './icon.ts';

const icon = packagePath(ICON_PATH);
mkdirSync(dirname(icon), { recursive: true });
writeFileSync(icon, drawIcon());

// A deb must name a home page. A build on GitHub names its repository, and any other the installed folder.
const { GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env;
const homepage = GITHUB_REPOSITORY ? `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}` : 'file:///opt/Mayday';

await build({ projectDir: packagePath(''), config: { ...desktopConfig, extraMetadata: { homepage } } });

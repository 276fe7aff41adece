import { readFileSync, writeFileSync } from 'node:fs';
import { packagePath } from '../assets/package-files.ts';

/** The bundler lists what it bundled. The typeface's files and 7-Zip ship beside the bundles. */
const UNBUNDLED = {
  'Oxanium (SIL Open Font License)': ['@fontsource/oxanium/LICENSE'],
  '7-Zip, as 7z-wasm (GNU LGPL, with the unRAR restriction)': [
    '7z-wasm/License.txt',
    '7z-wasm/unRarLicense.txt',
  ],
};

export function gatherLicences(): void {
  const read = (path: string): string => readFileSync(packagePath(path), 'utf8');
  const bundled = ['dist/licences-main.md', 'dist/renderer/licences.md']
    .map(read)
    .map((text) => text.slice(text.indexOf('## ')));
  const others = Object.entries(UNBUNDLED).map(
    ([name, files]) => `## ${name}\n\n${files.map((file) => read(`node_modules/${file}`)).join('\n')}`,
  );
  const heading =
    "# Other people's work in Mayday\n\nThe licences of Electron and Chromium lie beside the desktop app's program.\n";
  writeFileSync(packagePath('dist/THIRD-PARTY.md'), [heading, ...bundled, ...others].join('\n'));
}

// `npm run build` makes all of `dist`. `npm run build -- node renderer` remakes only those parts.
import { rmSync } from 'node:fs';
import { packagePath } from '../assets/package-files.ts';

const PARTS: Record<string, () => Promise<void>> = {
  starter: async () => (await import('./starter.ts')).writeStarterSet(),
  node: async () => (await import('./bundles.ts')).bundleNode(),
  renderer: async () => (await import('./bundles.ts')).bundleRenderer(),
  licences: async () => (await import('./licences.ts')).gatherLicences(),
};

const asked = process.argv.slice(2);
if (asked.length === 0) rmSync(packagePath('dist'), { recursive: true, force: true });
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
  if (!Object.hasOwn(PARTS, name)) throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}.`);
  await PARTS[name]();
}

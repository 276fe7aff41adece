import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { packagePath } from '../assets/package-files.ts';
import { buildStarterSet } from '../assets/starter/index.ts';

export function writeStarterSet(): void {
  const files = buildStarterSet();
  const folder = packagePath('dist/starter');
  rmSync(folder, { recursive: true, force: true });
  for (const [name, bytes] of files) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
  }
}

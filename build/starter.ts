import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { packagePath } from '../assets/package-files.ts';
import { CATALOGUE } from '../assets/starter/catalogue.ts';
import { buildStarterSet, type Members } from '../assets/starter/index.ts';

/** More would spend longer starting up than painting. */
const MOST_PROCESSES = 4;

/** Painting is most of the work, so the families are dealt out among the cores. */
async function paintFamilies(): Promise<Members> {
  const count = Math.min(availableParallelism(), MOST_PROCESSES);
  const shares = Array.from({ length: count }, async (_, share): Promise<Members> => {
    const families = Object.keys(CATALOGUE).filter((_, index) => index % count === share);
    const child = fork(packagePath('build/starter-painter.ts'), families, { serialization: 'advanced' });
    const painted: Members = [];
    child.on('message', (members: Members) => painted.push(...members));
    const [code] = await once(child, 'close');
    if (code !== 0) throw new Error(`Painting failed for one of ${families.join(', ')}.`);
    return painted;
  });
  return (await Promise.all(shares)).flat();
}

export async function writeStarterSet(): Promise<void> {
  const files = await buildStarterSet(paintFamilies());
  const folder = packagePath('dist/starter');
  rmSync(folder, { recursive: true, force: true });
  for (const [name, bytes] of files) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
  }
}

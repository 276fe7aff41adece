import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe } from 'vitest';
import { packagePath } from '../../assets/package-files.ts';

export const STARTER_DIR = packagePath('dist/starter');

export const sharedPath = (...segments) => join(packagePath('../shared'), ...segments);

export const STANDIN_DIR = sharedPath('standin', 'install');

/** A suite that needs something a player's clone may lack. It skips and says why, but fails under CI. */
export function describeWith(available, lack) {
  return (name, suite) => {
    if (available) return describe(name, suite);
    if (process.env.CI) throw new Error(`"${name}" cannot run: ${lack}`);
    console.warn(`Skipping "${name}": ${lack}`);
    return describe.skip(name, () => {});
  };
}

export const describeShared = describeWith(
  existsSync(STANDIN_DIR),
  'the test vectors and the stand-in install are not in ../shared',
);

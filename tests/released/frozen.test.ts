import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../assets/package-files.ts';

test('the frozen rules and ship data are as they were generated', () => {
  const folder = packagePath('assets/frozen');
  const paths = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  const hash = createHash('sha256');
  for (const path of paths.sort()) if (statSync(path).isFile()) hash.update(readFileSync(path));
  expect(hash.digest('hex')).toBe('e8f7d42116a7743bdc1ee239b96fe2e7a9c0027d62c8a99d4fba975a32de1f50');
});

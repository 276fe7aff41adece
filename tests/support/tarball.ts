import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../assets/package-files.ts';
import packageJson from '../../package.json' with { type: 'json' };
import { tempFolder } from './folders.ts';

/** Packs the game as npm does, unpacks it outside the checkout, and gives the path of its command. */
export function installTarball() {
  // npm would rebuild `dist` under the other tests, so it packs a copy that has no scripts.
  const folder = tempFolder();
  const { scripts: _, ...manifest } = packageJson;
  for (const part of ['dist', 'assets']) cpSync(packagePath(part), join(folder, part), { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  const tarball = execFileSync('npm', ['pack', '--silent'], { cwd: folder, encoding: 'utf8' }).trim();

  const installed = tempFolder();
  execFileSync('tar', ['xf', join(folder, tarball), '-C', installed]);
  mkdirSync(join(installed, 'node_modules'));
  for (const name of Object.keys(manifest.dependencies)) {
    symlinkSync(packagePath(`node_modules/${name}`), join(installed, 'node_modules', name));
  }
  return join(installed, 'package', manifest.bin.mayday);
}

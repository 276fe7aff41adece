import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { packagePath } from '../../assets/package-files.ts';
import { WIPE_LINE } from './progress.ts';

const DOWNLOAD_LIMIT_MS = 5 * 60_000;
/** Without a display, a sandbox or a system library, Electron fails within this time. */
const START_UP_MS = 5000;

/** Electron's package downloads its binary when first loaded. That runs apart, to keep its failure quiet. */
function electronBinary(): string | null {
  const printPath = 'console.log(require(process.argv[1]))';
  try {
    const entry = createRequire(import.meta.url).resolve('electron');
    // The download can take minutes, and would look like a hang. The note is wiped once it is over.
    if (process.stderr.isTTY)
      process.stderr.write('Getting Electron ready, which downloads it the first time...');
    const { status, stdout } = spawnSync(process.execPath, ['-e', printPath, entry], {
      encoding: 'utf8',
      timeout: DOWNLOAD_LIMIT_MS,
    });
    if (process.stderr.isTTY) process.stderr.write(WIPE_LINE);
    return status === 0 ? (stdout.trimEnd().split('\n').at(-1) ?? null) : null;
  } catch {
    // Electron is a development dependency, so a copy installed from a tarball has none.
    return null;
  }
}

/** Runs the desktop app until it quits and returns its exit status, or null if it cannot run here. */
export async function runDesktopApp(args: string[]): Promise<number | null> {
  const binary = electronBinary();
  if (!binary) return null;
  const startedAtMs = performance.now();
  try {
    const [status] = await once(spawn(binary, [packagePath(''), ...args], { stdio: 'inherit' }), 'exit');
    const neverStarted = status !== 0 && performance.now() - startedAtMs < START_UP_MS;
    return neverStarted ? null : (status ?? 1);
  } catch {
    return null;
  }
}

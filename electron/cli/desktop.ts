import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { packagePath } from '../../assets/package-files.ts';

const DOWNLOAD_LIMIT_MS = 5 * 60_000;
/** Electron dies of a signal within this time where it has no display or no sandbox. */
const START_UP_MS = 5000;

/** Electron's package downloads its binary when first loaded. That runs apart, to keep its failure quiet. */
function electronBinary(): string | null {
  const printPath = 'console.log(require(process.argv[1]))';
  try {
    const entry = createRequire(import.meta.url).resolve('electron');
    const { status, stdout } = spawnSync(process.execPath, ['-e', printPath, entry], {
      encoding: 'utf8',
      timeout: DOWNLOAD_LIMIT_MS,
    });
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
    const neverStarted = (status === null || status > 1) && performance.now() - startedAtMs < START_UP_MS;
    return neverStarted ? null : (status ?? 1);
  } catch {
    return null;
  }
}

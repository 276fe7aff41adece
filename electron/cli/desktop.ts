import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { packagePath } from '../../assets/package-files.ts';
import { causeOf } from '../host/explain.ts';
import { WIPE_LINE } from './progress.ts';

const DOWNLOAD_LIMIT_MINUTES = 5;
/** Without a display, a sandbox or a system library, Electron fails within this time. */
const START_UP_MS = 5000;

/** Says why the desktop app cannot run here. */
export class NoDesktop extends Error {}

function electronPackage(): string {
  try {
    return createRequire(import.meta.url).resolve('electron');
  } catch {
    // Electron is a development dependency, so only a checkout has it.
    throw new NoDesktop('This copy was installed without Electron');
  }
}

/** The first error that Electron's installer printed. Its package follows that with advice of its own. */
function firstError(printed: string): string {
  const cause = /^\w*Error\b[^:\n]*: (.+)$/m.exec(printed)?.[1] ?? 'its installer gave no reason';
  if (printed.includes('ERR_REQUIRE_ESM')) return `its installer needs a newer Node than ${process.version}`;
  return cause === 'fetch failed' ? 'its server could not be reached' : cause;
}

/** Electron's package downloads its binary when first loaded. That runs apart, to keep its stack traces quiet. */
function electronBinary(): string {
  const args = ['-e', 'console.log(require(process.argv[1]))', electronPackage()];
  // The download can take minutes, and would look like a hang. The note is wiped once it is over.
  if (process.stderr.isTTY)
    process.stderr.write('Getting Electron ready, which downloads it the first time...');
  const { status, stdout, stderr, error } = spawnSync(process.execPath, args, {
    encoding: 'utf8',
    timeout: DOWNLOAD_LIMIT_MINUTES * 60_000,
  });
  if (process.stderr.isTTY) process.stderr.write(WIPE_LINE);
  if (status === 0) return stdout.slice(stdout.trimEnd().lastIndexOf('\n') + 1).trimEnd();
  const timedOut = (error as NodeJS.ErrnoException | undefined)?.code === 'ETIMEDOUT';
  const cause = timedOut ? `it took over ${DOWNLOAD_LIMIT_MINUTES} minutes` : firstError(stderr ?? '');
  throw new NoDesktop(`Electron could not be downloaded (${cause})`);
}

/** Runs the desktop app until it quits, and returns its exit status. */
export async function runDesktopApp(args: string[]): Promise<number> {
  const binary = electronBinary();
  const startedAtMs = performance.now();
  const app = spawn(binary, [packagePath(''), ...args], { stdio: 'inherit' });
  const [status, signal] = await once(app, 'exit').catch((error: unknown) => {
    throw new NoDesktop(`Electron could not be started (${causeOf(error)})`);
  });
  if (status !== 0 && performance.now() - startedAtMs < START_UP_MS) {
    throw new NoDesktop(`Electron stopped as it started (${signal ?? `status ${status}`})`);
  }
  return status ?? 1;
}

import type { ImportOptions } from '../../assets/install/import.ts';

/** Clears a terminal's current line. */
export const WIPE_LINE = '\r\x1b[K';
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Runs work that unpacks a disc. It shows the progress on standard error, and lets Ctrl+C stop the
 * work in time for it to tidy up.
 */
export async function withProgress<Result>(
  work: (options: Pick<ImportOptions, 'onProgress' | 'signal'>) => Promise<Result>,
): Promise<Result> {
  const stopping = new AbortController();
  const stop = (): void => stopping.abort(new Error('interrupted: nothing was made'));
  for (const name of STOP_SIGNALS) process.on(name, stop);
  const { isTTY } = process.stderr;
  let lastStep = '';
  try {
    return await work({
      signal: stopping.signal,
      onProgress({ step, fraction }) {
        if (isTTY) process.stderr.write(`${WIPE_LINE}${step} ${Math.floor(100 * fraction)}%`);
        else if (step !== lastStep) console.error(step);
        lastStep = step;
      },
    });
  } finally {
    if (isTTY && lastStep) process.stderr.write(WIPE_LINE);
    for (const name of STOP_SIGNALS) process.off(name, stop);
  }
}

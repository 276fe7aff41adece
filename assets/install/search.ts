import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { packagePath } from '../package-files.ts';

/** The installs in the likely places. On macOS, looking there raises privacy prompts, so the player must have asked. */
export async function searchForInstalls(): Promise<string[]> {
  const worker = new Worker(packagePath('dist/search-worker.js'));
  const [found] = await once(worker, 'message');
  return found;
}

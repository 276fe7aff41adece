/** The worker that looks for installs. A sleeping disk or a privacy prompt can hold it for many seconds. */
import { parentPort } from 'node:worker_threads';
import { likelyInstalls } from './places.ts';

parentPort?.postMessage(likelyInstalls());

/** The worker's entry. A fault in the data is sent as a message, since a thrown one would lose its class. */
import { parentPort, workerData } from 'node:worker_threads';
import { DataError } from '../../sim/data-error.ts';
import { diskError } from '../library/disk.ts';
import type { ImportProgress } from './types.ts';
import { unpackCabinet } from './unpack.ts';

export interface UnpackJob {
  sources: readonly string[];
  staging: string;
}

export type UnpackNews =
  | { kind: 'progress'; progress: ImportProgress }
  | { kind: 'done'; folder: string; place: string }
  | { kind: 'fault'; place: string; reason: string };

const { sources, staging } = workerData as UnpackJob;
const send = (news: UnpackNews): void => parentPort?.postMessage(news);
try {
  send({
    kind: 'done',
    ...(await unpackCabinet(sources, staging, (progress) => send({ kind: 'progress', progress }))),
  });
} catch (thrown) {
  const error = diskError(staging, thrown);
  if (!(error instanceof DataError)) throw error;
  send({ kind: 'fault', place: error.place, reason: error.reason });
}

// A glTF model's scene, from the cache or else from a worker.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { DataError } from '../../sim/data-error.ts';
import { LIMITS } from '../formats/limits.ts';
import { packagePath } from '../package-files.ts';
import { type GltfFile, readGltfFile } from './gltf-file.ts';
import type { SceneJob, SceneReply } from './model-worker.ts';
import { checkPictures } from './pictures.ts';
import { cachedScene } from './scene-cache.ts';
import type { ModelScene } from './scene-types.ts';

const WORKER = 'dist/model-worker.js';
const MS_PER_SECOND = 1000;

/**
 * @param mod The folder that the model may not point out of.
 * @param cacheDir Without one, the model is read anew.
 */
export function loadScene(path: string, mod: string, cacheDir?: string): ModelScene {
  const file = readGltfFile(path, mod);
  const make = (): ModelScene => {
    const scene = readInWorker(file);
    checkPictures(scene, path);
    return scene;
  };
  if (cacheDir === undefined) return make();
  // The worker's own code is in the key, so a new version of the game never uses an older one's work.
  const key = createHash('sha256')
    .update(readFileSync(packagePath(WORKER)))
    .update(file.digest);
  return cachedScene(cacheDir, key.digest('hex'), make);
}

/** glTF-Transform and meshoptimizer return promises and the library does not, so this thread waits for another. */
function readInWorker(file: GltfFile): ModelScene {
  const { port1, port2 } = new MessageChannel();
  const job: SceneJob = { file, port: port2, done: new Int32Array(new SharedArrayBuffer(4)) };
  const worker = new Worker(packagePath(WORKER), { workerData: job, transferList: [port2], execArgv: [] });
  // A worker that dies sends no reply, which is reported below.
  worker.on('error', () => {});
  const seconds = LIMITS['seconds to read a glTF model'];
  Atomics.wait(job.done, 0, 0, seconds * MS_PER_SECOND);
  const reply: SceneReply = receiveMessageOnPort(port1)?.message ?? {
    fault: `reading it took over the limit of ${seconds} seconds`,
  };
  port1.close();
  void worker.terminate();
  if ('fault' in reply) throw new DataError(file.place, reply.fault);
  return reply.scene;
}

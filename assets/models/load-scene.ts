// A glTF model's scene, from the cache or else from a worker.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { DataError } from '../../sim/data-error.ts';
import { LIMITS } from '../formats/limits.ts';
import { onDisk } from '../library/disk.ts';
import { packagePath } from '../package-files.ts';
import { type GltfFile, readGltfFile } from './gltf-file.ts';
import type { SceneJob, SceneReply } from './model-worker.ts';
import { checkPictures } from './pictures.ts';
import { cachedScene } from './scene-cache.ts';
import type { ModelScene } from './scene-types.ts';

const WORKER = packagePath('dist/model-worker.js');
const MS_PER_SECOND = 1000;
/** A thread that waits hears no `error` event. So the worker begins with this, which answers even if its script does not load. */
const WORKER_START = `
  const { script, port, done } = require('node:worker_threads').workerData;
  import(script)
    .catch((error) => port.postMessage({ fault: "the game's reader of models did not start: " + error.message }))
    .finally(() => {
      Atomics.store(done, 0, 1);
      Atomics.notify(done, 0);
    });
`;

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
  // The worker's code is in the key, with the hashes in the names of the chunks that it imports. So
  // a new version of the game never uses an older one's work.
  const key = createHash('sha256')
    .update(onDisk(WORKER, () => readFileSync(WORKER)))
    .update(file.digest);
  return cachedScene(cacheDir, key.digest('hex'), make);
}

/** glTF-Transform and meshoptimizer return promises and the library does not, so this thread waits for another. */
export function readInWorker(file: GltfFile, script = WORKER): ModelScene {
  const { port1, port2 } = new MessageChannel();
  const job: SceneJob = { file, port: port2 };
  const done = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const workerData = { ...job, done, script: pathToFileURL(script).href };
  const worker = new Worker(WORKER_START, { eval: true, workerData, transferList: [port2], execArgv: [] });
  // A worker that runs out of memory sends no reply, which is reported below.
  worker.on('error', () => {});
  const seconds = LIMITS['seconds to read a glTF model'];
  Atomics.wait(done, 0, 0, seconds * MS_PER_SECOND);
  const reply: SceneReply = receiveMessageOnPort(port1)?.message ?? {
    fault: `reading it took over the limit of ${seconds} seconds`,
  };
  port1.close();
  void worker.terminate();
  if ('fault' in reply) throw new DataError(file.place, reply.fault);
  return reply.scene;
}

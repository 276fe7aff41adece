// Reads one glTF model off the main thread. `load-scene.ts` waits for it.

import { type MessagePort, workerData } from 'node:worker_threads';
import { DataError } from '../../sim/data-error.ts';
import type { GltfFile } from './gltf-file.ts';
import { readScene } from './read-scene.ts';
import type { ModelScene } from './scene-types.ts';

export interface SceneJob {
  file: GltfFile;
  port: MessagePort;
}
export type SceneReply = { scene: ModelScene } | { fault: string };

const { file, port }: SceneJob = workerData;
const reply = await readScene(file).then(
  (scene): SceneReply => ({ scene }),
  (error): SceneReply => ({ fault: error instanceof DataError ? error.reason : String(error) }),
);
port.postMessage(reply);

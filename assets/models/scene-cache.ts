// Keeps the scenes of glTF models on the disk. Any file there may be deleted at any time.

import { createHash } from 'node:crypto';
import { readFileSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileSync } from 'atomically';
import { Encoder } from 'cbor-x/index-no-eval';
import { DataError } from '../../sim/data-error.ts';
import { listFolder, onDisk, statOf } from '../library/disk.ts';
import { attempt } from '../library/memo.ts';
import type { ModelScene } from './scene-types.ts';

const MOST_BYTES = 512 * 1024 * 1024;
const CHECKSUM_BYTES = 32;

const cbor = new Encoder({ useRecords: false, tagUint8Array: true });
const checksumOf = (body: Uint8Array): Buffer => createHash('sha256').update(body).digest();

/** A cache that is damaged, full or read-only costs only time. */
export function cachedScene(
  folder: string,
  key: string,
  make: () => ModelScene,
  mostBytes = MOST_BYTES,
): ModelScene {
  const path = join(folder, `${key}.scene`);
  const onFile = <Result>(work: () => Result): Result | DataError => attempt(() => onDisk(path, work));
  const kept = onFile(() => readFileSync(path));
  if (
    !(kept instanceof DataError) &&
    checksumOf(kept.subarray(CHECKSUM_BYTES)).equals(kept.subarray(0, CHECKSUM_BYTES))
  ) {
    onFile(() => utimesSync(path, new Date(), new Date()));
    return cbor.decode(kept.subarray(CHECKSUM_BYTES));
  }
  const scene = make();
  const body = cbor.encode(scene);
  onFile(() => {
    writeFileSync(path, Buffer.concat([checksumOf(body), body]), { fsync: false, timeout: 0 });
    dropLeastUsed(folder, mostBytes);
  });
  return scene;
}

function dropLeastUsed(folder: string, mostBytes: number): void {
  const files = [...listFolder(folder).values()].flatMap((path) => {
    const stats = statOf(path);
    return stats?.isFile() ? { path, stats } : [];
  });
  let bytes = 0;
  for (const { path, stats } of files.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)) {
    bytes += stats.size;
    if (bytes > mostBytes) rmSync(path, { force: true });
  }
}

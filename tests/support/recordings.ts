import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { RecordingFile, RecordingWriter } from '../../electron/host/recording-file.ts';
import { mayday } from './command.ts';
import { tempFolder } from './folders.ts';

/** Runs `mayday simulate`, and gives its result with the recording's path. */
export function record(...flags) {
  const path = join(tempFolder(), 'flight.mayday');
  return { path, ...mayday('simulate', '--record', path, ...flags) };
}

/** A sound copy of a recording, after `edit` has changed its `header` or its `blocks`. */
export function edited(path, edit) {
  const recording = new RecordingFile(path);
  const contents = { header: recording.header, blocks: [...recording.blocks()] };
  edit(contents);
  const copy = join(tempFolder(), 'edited.mayday');
  const writer = new RecordingWriter(copy, contents.header, console.warn);
  for (const block of contents.blocks) writer.append(block);
  return copy;
}

/** The events of the `.jsonl.gz` that lies beside a recording. */
export function traceBeside(path) {
  const lines = gunzipSync(readFileSync(path.replace(/\.mayday$/, '.jsonl.gz')));
  return lines
    .toString()
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

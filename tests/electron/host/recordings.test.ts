import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { packagePath } from '../../../assets/package-files.ts';
import { RecordingFile, RecordingWriter } from '../../../electron/host/recording-file.ts';
import { Recordings } from '../../../electron/host/recordings.ts';
import { RECORDINGS_BUDGET_MEGABYTES } from '../../../electron/types.ts';
import { copyOf, tempFolder } from '../../support/folders.ts';
import { startHost, takeClock } from '../../support/host.ts';

const FORMAT_1 = packagePath('tests/fixtures/v1/recordings/drill.mayday');
const FORMAT_2 = packagePath('tests/fixtures/v2/recordings/drill.mayday');

function opened(bytes) {
  const path = join(tempFolder(), 'one.mayday');
  writeFileSync(path, bytes);
  return new RecordingFile(path);
}

test('a recording that is cut anywhere, or ends in zeros, keeps the blocks before the cut', () => {
  const whole = readFileSync(FORMAT_2);
  const blocks = [...new RecordingFile(FORMAT_2).blocks()];
  const counts = new Set();
  for (let cut = whole.length >> 1; cut < whole.length; cut += 97) {
    const short = opened(whole.subarray(0, cut));
    expect(short.last.hash).toBe(blocks[short.blockCount - 1].hash);
    expect(opened(Buffer.from(whole).fill(0, cut)).blockCount).toBe(short.blockCount);
    counts.add(short.blockCount);
  }
  expect(counts.size).toBeGreaterThan(1);
});

test('the first release reads enough of a recording to know that it is newer', () => {
  expect(JSON.parse(gunzipSync(readFileSync(FORMAT_2)))).toEqual({ format: 'mayday-recording', version: 2 });
});

test('a flight is on the disk within five seconds, while it goes on', async () => {
  const pass = takeClock();
  const { ask, userData } = startHost();
  await ask('fly', { sortie: 'drill' });
  await ask('pause', false);
  pass(11_000);
  expect(await startHost({ userData }).ask('listRecordings')).toMatchObject([{ ticks: 1000, ending: null }]);
});

test('blocks that could not be written are written once they can be', () => {
  const source = new RecordingFile(FORMAT_2);
  const [first, second] = source.blocks();
  const folder = tempFolder();
  const path = join(folder, 'one.mayday');
  const writer = new RecordingWriter(path, source.header, vi.fn());
  mkdirSync(path);
  expect(() => writer.append(first)).toThrow('one.mayday: it could not be saved');
  rmdirSync(path);
  writer.append(second);
  expect([...new RecordingFile(path).blocks()].map(({ hash }) => hash)).toEqual([first.hash, second.hash]);
});

test('format 1 is converted once, whatever mod came since, and its own file is kept', async () => {
  const userData = copyOf(packagePath('tests/fixtures/v1'));
  mkdirSync(join(userData, 'mods'), { recursive: true });
  const stats = readFileSync(packagePath('assets/frozen/starter/gunstats.bin'));
  writeFileSync(
    join(userData, 'mods/gunstats.bin'),
    Buffer.concat([stats.subarray(352), stats.subarray(0, 352)]),
  );
  const { ask } = startHost({ userData });
  const converted = join(userData, 'recordings/converted');
  await ask('listRecordings');
  expect(existsSync(converted)).toBe(false);

  await ask('watch', 'drill.mayday');
  const [copy] = readdirSync(converted).map((name) => join(converted, name));
  const { ino } = statSync(copy);
  await ask('watch', 'drill.mayday');
  expect(statSync(copy).ino).toBe(ino);
  expect(readFileSync(join(userData, 'recordings/drill.mayday'))).toEqual(readFileSync(FORMAT_1));

  await ask('deleteRecording', 'drill.mayday');
  expect(readdirSync(converted)).toEqual([]);
});

test('the oldest unmarked recordings of format 2 make room, and no more of them than it takes', () => {
  const folder = tempFolder();
  const names = ['first-release', 'marked', 'unmarked-again', 'old', 'recent', 'newest'];
  for (const [day, name] of names.entries()) {
    const path = join(folder, `${name}.mayday`);
    copyFileSync(day === 0 ? FORMAT_1 : FORMAT_2, path);
    utimesSync(path, day * 86_400, day * 86_400);
  }
  const keptWithin = (budgetBytes) => {
    const recordings = new Recordings(folder, vi.fn(), budgetBytes);
    recordings.makeRoom(join(folder, 'newest.mayday'));
    return recordings.list().map(({ id }) => id.replace('.mayday', ''));
  };
  const recordings = new Recordings(folder, vi.fn());
  recordings.mark('marked.mayday', true);
  for (const marked of [true, false]) recordings.mark('unmarked-again.mayday', marked);
  expect(keptWithin(3.5 * statSync(FORMAT_2).size)).toEqual(['newest', 'recent', 'marked', 'first-release']);
  expect(keptWithin(0)).toEqual(['newest', 'marked', 'first-release']);
});

test('leaving a flight makes room', async () => {
  const pass = takeClock();
  const { ask, userData } = startHost();
  mkdirSync(join(userData, 'recordings'), { recursive: true });
  const huge = join(userData, 'recordings/huge.mayday');
  copyFileSync(FORMAT_2, huge);
  truncateSync(huge, RECORDINGS_BUDGET_MEGABYTES * 1_000_000);
  await ask('fly', { sortie: 'drill' });
  await ask('pause', false);
  pass(100);
  await ask('leave');
  expect(readdirSync(join(userData, 'recordings'))).toEqual([expect.stringContaining('drill')]);
});

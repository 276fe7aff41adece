import { mkdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { packagePath } from '../../../assets/package-files.ts';
import { RECORDING_LIMIT_BYTES } from '../../../electron/host/recording-file.ts';
import { mayday } from '../../support/command.ts';
import { copyOf, tempFolder } from '../../support/folders.ts';
import { edited, record } from '../../support/recordings.ts';
import { describeShared, STANDIN_DIR, sharedPath } from '../../support/shared.ts';

const FORMAT_1 = packagePath('tests/fixtures/v1/recordings/drill.mayday');
const FORMAT_2 = packagePath('tests/fixtures/v2/recordings/drill.mayday');
const withOtherRules = (path) => edited(path, ({ header }) => header.rules++);
const refused = (message) => ({ status: 1, stdout: '', stderr: expect.stringMatching(message) });

function fileWith(bytes) {
  const path = join(tempFolder(), 'bad.mayday');
  writeFileSync(path, bytes);
  return path;
}

test('replay prints the trace that was recorded, and says so when it could not verify it', () => {
  const { path, stdout } = record('--sortie', 'skirmish', '--autopilot', '--ticks', 3003);
  expect(mayday('replay', path)).toMatchObject({ status: 0, stdout, stderr: '' });
  const otherData = edited(path, ({ header }) => Object.assign(header, { data: 'other' }));
  for (const [copy, why] of [
    [withOtherRules(path), /not verified.*other rules/],
    [otherData, /not verified.*other game data/],
  ]) {
    expect(mayday('replay', copy)).toMatchObject({ status: 0, stdout, stderr: expect.stringMatching(why) });
  }
});

test('replay fails on a recording of either format that plays differently', () => {
  const late = edited(record('--eject-at', 100).path, ({ blocks }) => {
    for (const input of blocks[0].inputs) input.tick++;
  });
  const old = JSON.parse(gunzipSync(readFileSync(FORMAT_1)));
  old.inputs.waits[0] += 50;
  for (const path of [late, fileWith(gzipSync(JSON.stringify(old)))]) {
    expect(mayday('replay', path)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/mayday: .*plays diff/),
    });
  }
});

test('a recording that was cut short plays up to the cut, verified or not', () => {
  const { path, trace } = record('--eject-at', 100, '--ticks', 1200, '--odds', '1,0,0');
  for (const copy of [withOtherRules(path), path]) {
    truncateSync(copy, readFileSync(copy).length - 20);
    expect(mayday('replay', copy)).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('cut short at tick 1000'),
      trace: [...trace.filter(({ tick }) => tick < 1000), { tick: 1000, event: 'end', ending: 'timeout' }],
    });
  }
});

test('a damaged recording is refused by name before a line is printed', () => {
  const bytes = readFileSync(FORMAT_2);
  bytes[bytes.length >> 1] ^= 1;
  expect(mayday('replay', fileWith(bytes))).toMatchObject(refused(/bad\.mayday: .*it is damaged/));
});

test('an oversized recording is refused in plain words', () => {
  const long = fileWith(readFileSync(FORMAT_2));
  truncateSync(long, RECORDING_LIMIT_BYTES + 1);
  for (const path of [long, fileWith(gzipSync(Buffer.alloc(70_000_000)))]) {
    expect(mayday('replay', path)).toMatchObject(refused(/bad\.mayday: it is too large/));
  }
});

describeShared('a recording made on an install', () => {
  test('is verified on that install, and only printed without it', () => {
    const { path, stdout } = record('--game', STANDIN_DIR, '--eject-at', 100);
    const printed = { status: 0, stdout, stderr: expect.stringContaining('not verified') };
    const verified = { status: 0, stdout, stderr: expect.not.stringContaining('not verified') };
    expect(mayday('replay', path, '--game', STANDIN_DIR)).toMatchObject(verified);
    expect(mayday('replay', path)).toMatchObject(printed);
    expect(mayday('replay', withOtherRules(path), '--game', STANDIN_DIR)).toMatchObject(printed);

    const modded = copyOf(STANDIN_DIR);
    const stats = readFileSync(packagePath('assets/frozen/starter/gunstats.bin'));
    mkdirSync(join(modded, 'mods/guns'), { recursive: true });
    writeFileSync(join(modded, 'mods/guns/gunstats.bin'), stats);
    expect(mayday('replay', withOtherRules(path), '--game', modded)).toMatchObject(
      refused('other game data'),
    );
  });

  test('--game naming other data fails, whatever the format and the rules', () => {
    for (const path of [FORMAT_1, FORMAT_2, record('--ticks', 10).path]) {
      expect(mayday('replay', path, '--game', STANDIN_DIR)).toMatchObject(refused('other game data'));
    }
  });

  test('in format 1 needs that install', () => {
    const path = sharedPath('released/3ec4000/recordings/standin-drill.mayday');
    expect(mayday('replay', path)).toMatchObject(refused('other game data'));
  });
});

import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import WebSocket from 'ws';
import { packagePath } from '../../../assets/package-files.ts';
import { readFormat1 } from '../../../electron/host/format-1.ts';
import { LOG_LIMIT_BYTES, Log } from '../../../electron/host/log.ts';
import { currentPilot, ROSTER_FORMAT, withEntry } from '../../../electron/host/pilots.ts';
import { startServer } from '../../support/browser.ts';
import { tempFolder } from '../../support/folders.ts';
import { startHost } from '../../support/host.ts';

const disk = vi.hoisted(() => ({ full: false }));
vi.mock('atomically', async (original) => {
  const { writeFileSync: write } = await original();
  const noSpace = Object.assign(new Error('ENOSPC'), { code: 'ENOSPC' });
  return {
    writeFileSync: (...args) => {
      if (disk.full) throw noSpace;
      write(...args);
    },
  };
});

function folderWith(files) {
  const folder = tempFolder();
  mkdirSync(join(folder, 'recordings'));
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
  return folder;
}

test('settings and pilots are saved as they change', async () => {
  const first = startHost();
  await first.ask('changeSettings', { musicVolume: 0.25 });
  await first.ask('newPilot', '<b>../Ёж</b>');
  const { state, warnings } = await startHost({ userData: first.userData }).ask('hello');
  expect(state.settings.musicVolume).toBe(0.25);
  expect(currentPilot(state.roster).callSign).toBe('<b>../Ёж</b>');
  expect(warnings).toEqual([]);
});

test("two games open at once keep each other's changes", async () => {
  const first = startHost();
  const second = startHost({ userData: first.userData });
  await first.ask('newPilot', 'Kestrel');
  await second.ask('newPilot', 'Magpie');
  const { pilots } = (await first.ask('hello')).state.roster;
  expect(pilots.map(({ callSign }) => callSign)).toEqual(['Rookie', 'Kestrel', 'Magpie']);
});

test('a file saved by Notepad, with a byte order mark and CRLF, reads the same', async () => {
  const userData = folderWith({ 'settings.json': '\uFEFF{\r\n"version": 1,\r\n"shake": false\r\n}\r\n' });
  expect((await startHost({ userData }).ask('hello')).state.settings.shake).toBe(false);
});

test.each(['', '{"version": 1, "shak', '[]'])(
  'the damaged file %j is set aside with a message',
  async (damaged) => {
    const { ask, userData } = startHost({ userData: folderWith({ 'settings.json': damaged }) });
    expect((await ask('hello')).warnings).toEqual([
      expect.stringMatching(/settings\.json is damaged .* kept as/),
    ]);
    await ask('changeSettings', { shake: false });
    const aside = readdirSync(userData).find((name) => name.includes('damaged'));
    expect(readFileSync(join(userData, aside), 'utf8')).toBe(damaged);
  },
);

test("a newer version's files are left alone", async () => {
  const newer = '{"version": 99, "somethingNew": true}';
  const recording = gzipSync('{"format": "mayday-recording", "version": 99}');
  const { ask, heard, userData } = startHost({
    userData: folderWith({ 'pilots.json': newer, 'recordings/new.mayday': recording }),
  });
  expect((await ask('hello')).warnings).toEqual([expect.stringContaining('newer Mayday')]);
  await ask('newPilot', 'Kestrel');
  expect(await ask('listRecordings')).toEqual([]);
  expect(heard('warning')).toEqual([
    expect.stringContaining('new.mayday: it was recorded by a newer Mayday'),
  ]);
  expect(readFileSync(join(userData, 'pilots.json'), 'utf8')).toBe(newer);
  expect(readdirSync(join(userData, 'recordings'))).toEqual(['new.mayday']);
});

test('a recording with the actions of newer rules is not taken for a damaged one', async () => {
  const known = readFormat1(packagePath('tests/fixtures/v1/recordings/drill.mayday'));
  const newer = { ...known, rules: 9999, inputs: { waits: [0], actions: ['dock'], values: [1] } };
  const { ask, userData } = startHost({
    userData: folderWith({ 'recordings/new.mayday': gzipSync(JSON.stringify(newer)) }),
  });
  await ask('listRecordings');
  expect((await ask('hello')).warnings).toEqual([expect.stringContaining('newer Mayday')]);
  expect(readdirSync(join(userData, 'recordings'))).toEqual(['new.mayday']);
});

test('a damaged recording is set aside', async () => {
  const { ask, userData } = startHost({
    userData: folderWith({ 'recordings/cut.mayday': gzipSync('{}').subarray(0, 12) }),
  });
  expect(await ask('listRecordings')).toEqual([]);
  expect(readdirSync(join(userData, 'recordings'))).toEqual([
    expect.stringMatching(/^cut\.mayday\.damaged-/),
  ]);
});

test('a full disk is reported, and the change is saved once there is room', async () => {
  const { ask, heard, userData } = startHost();
  await ask('hello');
  disk.full = true;
  await ask('changeSettings', { shake: false });
  disk.full = false;
  expect(heard('warning')).toEqual([
    expect.stringMatching(/settings\.json could not be saved: the disk is full/),
  ]);
  await ask('changeSettings', { flashes: false });
  expect(JSON.parse(readFileSync(join(userData, 'settings.json'), 'utf8'))).toMatchObject({
    shake: false,
    flashes: false,
  });
});

test('killing the host while it writes damages nothing', async () => {
  const userData = tempFolder();
  for (const delayMs of [0, 7, 19, 41]) {
    const server = await startServer(['--user-data', userData]);
    const socket = new WebSocket(server.url, { origin: new URL(server.url).origin }).on('error', () => {});
    await once(socket, 'open');
    for (let id = 0; id < 4000; id += 2) {
      socket.send(JSON.stringify({ id, request: 'renamePilot', params: `Pilot ${id}` }));
      socket.send(
        JSON.stringify({
          id: id + 1,
          request: 'changeSettings',
          params: { shake: false, musicVolume: id / 4000 },
        }),
      );
    }
    await vi.waitFor(() => statSync(join(userData, 'settings.json')), { timeout: 20_000 });
    await setTimeout(delayMs);
    await server.stop('SIGKILL');
    const { state, warnings } = await startHost({ userData }).ask('hello');
    expect(warnings).toEqual([]);
    expect(state.settings.shake).toBe(false);
    expect(currentPilot(state.roster).callSign).toMatch(/^Pilot \d+$/);
  }
});

test('an install that has gone gives a warning and the starter set, and stays chosen', async () => {
  const gameDir = join(tempFolder(), 'unplugged');
  const userData = folderWith({ 'settings.json': JSON.stringify({ version: 1, gameDir }) });
  const { state, warnings } = await startHost({ userData }).ask('hello');
  expect(warnings).toEqual([expect.stringMatching(/unplugged.*starter set/)]);
  expect(state).toMatchObject({ gameDir: null, settings: { gameDir } });
});

test('--original holds for the run and is not saved', async () => {
  const { ask, userData } = startHost({ original: true });
  await ask('changeSettings', { shake: false });
  expect((await ask('hello')).state.settings.original).toBe(true);
  expect((await startHost({ userData }).ask('hello')).state.settings.original).toBe(false);
});

test('no number of rescues ends a career', () => {
  const rescue = (roster) => withEntry(roster, { ending: 'rescued', practice: false });
  const roster = rescue(rescue(rescue(rescue(ROSTER_FORMAT.fresh()))));
  expect(currentPilot(roster)).toMatchObject({ callSign: 'Rookie', grounded: false, log: { length: 4 } });
});

test('the log stays bounded and keeps the newest lines', () => {
  const folder = tempFolder();
  const log = new Log(folder);
  for (let line = 0; line < 2000; line++) log.write(`${'x'.repeat(1000)} ${line}`);
  const bytes = readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
  expect(bytes).toBeLessThan(2.1 * LOG_LIMIT_BYTES);
  expect(readFileSync(log.path, 'utf8')).toMatch(/ 1999\n$/);
});

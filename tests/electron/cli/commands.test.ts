import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../../assets/package-files.ts';
import { mayday } from '../../support/command.ts';
import { tempFolder } from '../../support/folders.ts';

function fileWith(name, contents) {
  const path = join(tempFolder(), name);
  writeFileSync(path, contents);
  return path;
}

test('simulate prints the ejection with the ticks of the original', () => {
  const { trace, status } = mayday('simulate', '--eject-at', 100, '--odds', '1,0,0');
  const tickOf = (fields) =>
    trace.find((line) => Object.entries(fields).every(([key, value]) => line[key] === value))?.tick;
  expect(status).toBe(0);
  expect([tickOf({ view: 7 }), tickOf({ name: 'EJECT01' }), tickOf({ event: 'radio' })]).toEqual([
    100, 100, 300,
  ]);
  expect([tickOf({ event: 'spawn', type: 0x18 }), tickOf({ ending: 'rescued' })]).toEqual([800, 2000]);
  expect(tickOf({ name: 'DOORCLOS' })).toBeLessThan(2000);
});

test('--ticks stops there as a timeout, and --quiet prints only that', () => {
  expect(mayday('simulate', '--ticks', 250, '--quiet').trace).toMatchObject([
    { tick: 250, event: 'end', ending: 'timeout' },
  ]);
});

test('--fate played leaves the pod where it is, and ships jump in for it', () => {
  const { trace } = mayday('simulate', '--eject-at', 100, '--odds', '1,0,0', '--fate', 'played');
  const story = trace.filter(({ event }) => ['pod', 'jumped-in', 'end'].includes(event));
  expect(story.map(({ event, news, ending }) => news ?? ending ?? event)).toEqual([
    'adrift',
    'jumped-in',
    'ferried',
    'rescued',
    'rescued',
  ]);
});

test('--odds takes a negative first value', () => {
  expect(mayday('simulate', '--eject-at', 0, '--odds=-5,10,0', '--quiet').trace[0].ending).toBe('captured');
});

test('an input file reads the same with a byte order mark, CRLF, blank lines and its lines out of order', () => {
  const lines = ['{"tick":10,"action":"fire","down":true}', '{"tick":90,"action":"fire","down":false}'];
  const end = (text) =>
    mayday('simulate', '--ticks', 200, '--quiet', '--input', fileWith('in.jsonl', text)).trace[0];
  const clean = end(lines.join('\n'));
  expect(clean.shots).toBeGreaterThan(0);
  expect(end(`\uFEFF${lines.toReversed().join('\r\n\r\n')}\r\n`)).toEqual(clean);
});

test('bad data gives status 1 and one line that names the file and the cause', () => {
  const input = fileWith('in.jsonl', '\n{"tick":1,"action":"ejcet","down":true}');
  const failures = [
    [['simulate', '--input', input], /in\.jsonl:2: action: there is no action "ejcet"/],
    [['simulate', '--input', `${input}.gone`], /gone: no such file/],
    [['simulate', '--sortie', 'picnic'], /picnic: no such file or sortie/],
    [['play', '--browser', '--no-open', '--user-data', tempFolder(), '--sortie', 'picnic'], /picnic/],
    [['replay', input], /in\.jsonl: not a recording/],
  ];
  for (const [args, message] of failures) {
    const { status, stdout, stderr } = mayday(...args);
    expect({ status, stdout, lines: stderr.trimEnd().split('\n') }).toEqual({
      status: 1,
      stdout: '',
      lines: [expect.stringMatching(message)],
    });
  }
});

test.each([
  ['simulate', '--odds', '1,2'],
  ['simulate', '--seed', 'x'],
  ['simulate', '--fate', 'fixed'],
  ['simulate', '--nonsense'],
  ['replay'],
  ['simulat'],
])('bad usage gives status 2: %s %s', (...args) => expect(mayday(...args).status).toBe(2));

test("without Electron's binary, play says so in one line and serves the game to a browser", async () => {
  const copy = tempFolder();
  for (const part of ['dist', 'assets/sorties', 'package.json'])
    cpSync(packagePath(part), join(copy, part), { recursive: true });
  mkdirSync(join(copy, 'node_modules/electron'), { recursive: true });
  writeFileSync(join(copy, 'node_modules/electron/index.js'), 'throw new Error("The download failed.")');
  symlinkSync(packagePath('node_modules/7z-wasm'), join(copy, 'node_modules/7z-wasm'));

  const game = spawn(process.execPath, [join(copy, 'dist/cli.js'), '--no-open', '--user-data', tempFolder()]);
  onTestFinished(() => game.kill());
  const [[note], [url]] = await Promise.all([once(game.stderr, 'data'), once(game.stdout, 'data')]);
  expect(String(note)).toMatch(/^Electron .* browser\.\n$/);
  expect(await (await fetch(String(url).trim())).text()).toContain('<title>Mayday');
});

test('a mistyped command is named as one', () => {
  expect(mayday('simulte')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("unknown command 'simulte'"),
  });
});

test.each([['replay'], ['simulate', '--input']])('a folder given to %s is named in the error', (...args) => {
  const folder = tempFolder();
  expect(mayday(...args, folder)).toMatchObject({ status: 1, stderr: `mayday: ${folder}: it is a folder\n` });
});

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../../support/folders.ts';
import { startHost } from '../../support/host.ts';

const key = (code) => ({ kind: 'key', code });
const PAD = { kind: 'button', device: 'standard', button: 8 };

async function opened(version, bindings) {
  const userData = tempFolder();
  writeFileSync(join(userData, 'settings.json'), JSON.stringify({ version, shake: false, bindings }));
  const { state, warnings } = await startHost({ userData }).ask('hello');
  expect([state.settings.shake, warnings]).toEqual([false, []]);
  return state.settings.bindings;
}

test('settings 1 with EJECT on F12 alone get J beside it', async () => {
  expect(await opened(1, { eject: [key('F12'), PAD] })).toEqual({ eject: [key('F12'), PAD, key('KeyJ')] });
});

test.each([
  ['J is taken', 1, { eject: [key('F12')], cloak: [key('KeyJ')] }],
  ['EJECT has a key that needs no Fn', 1, { eject: [key('F12'), key('KeyG')] }],
  ['EJECT has been left without a key', 1, { eject: [PAD] }],
  ['EJECT has its defaults', 1, {}],
  ['J has been taken off it since', 2, { eject: [key('F12')] }],
])('the keys stay as they are where %s', async (_, version, bindings) => {
  expect(await opened(version, bindings)).toEqual(bindings);
});

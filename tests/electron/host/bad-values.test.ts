import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../../assets/package-files.ts';
import { DEFAULT_SETTINGS } from '../../../electron/settings.ts';
import { folderOf } from '../../assets/fixtures.ts';
import { startHost } from '../../support/host.ts';

const fixture = (name) => JSON.parse(readFileSync(packagePath(`tests/fixtures/v1/${name}`), 'utf8'));
const { version: _, ...SETTINGS } = fixture('settings.json');
const opening = (files) => startHost({ userData: folderOf(files) });

test.each(Object.keys(SETTINGS))(
  'a bad %s takes its default and is named, and the rest stay',
  async (name) => {
    const { ask } = opening({ 'settings.json': JSON.stringify({ ...SETTINGS, [name]: [] }) });
    const { state, warnings } = await ask('hello');
    expect(state.settings).toEqual({ ...DEFAULT_SETTINGS, ...SETTINGS, [name]: DEFAULT_SETTINGS[name] });
    expect(warnings).toEqual([expect.stringContaining(`settings.json: ${name}: `)]);
  },
);

test('a bad binding costs only its control, a misspelt setting is named, and saving keeps a copy', async () => {
  const bindings = { ...SETTINGS.bindings, eject: [{ kind: 'key' }] };
  const text = JSON.stringify({ bindings, shaek: false });
  const { ask, userData } = opening({ 'settings.json': text });
  const { state, warnings } = await ask('hello');
  expect(state.settings.bindings).toEqual({ throttle: bindings.throttle });
  expect(warnings).toEqual([
    expect.stringContaining('bindings.eject[0].code'),
    expect.stringContaining('shaek'),
  ]);
  await ask('changeSettings', { flashes: false });
  const copy = readdirSync(userData).find((name) => name.includes('damaged'));
  expect(readFileSync(join(userData, copy), 'utf8')).toBe(text);
  expect((await startHost({ userData }).ask('hello')).warnings).toEqual([]);
});

test("a bad entry in a pilot's log costs only that entry", async () => {
  const roster = fixture('pilots.json');
  const [entry] = roster.pilots[1].log;
  roster.pilots[1].log.unshift({ ...entry, kills: 'many' });
  const { state, warnings } = await opening({ 'pilots.json': JSON.stringify(roster) }).ask('hello');
  expect(state.roster.pilots).toMatchObject([{ callSign: 'Rookie' }, { callSign: 'Kestrel', log: [entry] }]);
  expect(warnings).toEqual([expect.stringContaining('pilots[1].log[0].kills')]);
});

test('settings that are not UTF-8 are kept aside, with that as the cause', async () => {
  const { ask } = opening({ 'settings.json': Buffer.from('\ufeff{"shake": false}', 'utf16le') });
  expect((await ask('hello')).warnings).toEqual([expect.stringMatching(/not UTF-8.*kept as/)]);
});

test('settings edited by hand may have a comment and a comma too many', async () => {
  const { ask } = opening({ 'settings.json': '// mine\n{"shake": false, "deadZone": NaN,}' });
  expect(await ask('hello')).toMatchObject({
    state: { settings: { shake: false, deadZone: DEFAULT_SETTINGS.deadZone } },
    warnings: [expect.stringContaining('deadZone')],
  });
});

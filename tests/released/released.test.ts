// What players stored with an earlier release must open whole, and work, in this one.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../../assets/package-files.ts';
import { mayday } from '../support/command.ts';
import { copyOf, tempFolder } from '../support/folders.ts';
import { startHost, takeClock } from '../support/host.ts';
import { traceBeside } from '../support/recordings.ts';
import { describeShared, STANDIN_DIR, sharedPath } from '../support/shared.ts';

const filesIn = (folder, extension) => readdirSync(folder).filter((name) => name.endsWith(extension));

/** A user folder, with each kind of file at that version or else at its newest. */
function savedFilesWork(folder) {
  profileWorks(folder);
  recordingsWork(folder);
}

function profileWorks(folder) {
  const stored = (name) => {
    const { version: _, ...values } = JSON.parse(readFileSync(join(folder, name), 'utf8'));
    return values;
  };

  test('every setting and pilot survives being opened, changed and saved', async () => {
    const userData = copyOf(folder);
    const first = startHost({ userData });
    expect((await first.ask('hello')).warnings).toEqual([]);
    await first.ask('changeSettings', { musicVolume: 0.25 });
    await first.ask('newPilot', 'Newcomer');
    const { state, warnings } = await startHost({ userData }).ask('hello');
    expect(warnings).toEqual([]);
    expect(state.settings).toMatchObject({ ...stored('settings.json'), musicVolume: 0.25 });
    expect(state.roster.pilots).toMatchObject([...stored('pilots.json').pilots, { callSign: 'Newcomer' }]);
  });

  test('the pilot who was flying is still the current one, and flies on', async () => {
    const pass = takeClock();
    const { ask, press, heard } = startHost({ userData: copyOf(folder), odds: [1, 0, 0] });
    await ask('hello');
    await ask('fly', { sortie: 'drill' });
    await ask('pause', false);
    await press('eject');
    for (let second = 0; second < 120 && heard('ended').length === 0; second++) pass(1000);
    const { current, pilots } = stored('pilots.json');
    const { roster } = (await ask('hello')).state;
    expect(roster.current).toBe(current);
    expect(roster.pilots[current].log).toMatchObject([...pilots[current].log, { sortie: 'drill' }]);
  });
}

/** Each has its trace beside it. */
function recordingsWork(folder) {
  describe.each(filesIn(join(folder, 'recordings'), '.mayday'))('%s', (id) => {
    const game = id.startsWith('standin-') ? STANDIN_DIR : undefined;
    const events = traceBeside(join(folder, 'recordings', id));

    test('replays to its stored trace, with at least the fields that each event had', () => {
      const userData = copyOf(folder);
      const flags = ['--user-data', userData, ...(game ? ['--game', game] : [])];
      const replay = mayday('replay', join(userData, 'recordings', id), ...flags);
      expect(replay.status, replay.stderr).toBe(0);
      expect(replay.trace).toMatchObject(events);
    });

    test('is listed, and sends its window the stored trace', async () => {
      const pass = takeClock();
      const watcher = startHost({ userData: copyOf(folder), game });
      const { ask, heard } = watcher;
      await ask('hello');
      expect(await ask('listRecordings')).toContainEqual(expect.objectContaining({ id }));
      const { info } = await ask('watch', id);
      await ask('pause', false);
      pass(10 * info.recording.ticks + 100);
      // The `end` of a flight that was left is not something that its window saw.
      expect(watcher.events()).toMatchObject(events.filter(({ ending }) => ending !== 'timeout'));
      expect(heard('stopped')).toEqual([]);
      expect(heard('ranOut')).toHaveLength(1);
    });
  });
}

/** Sorties and weapon scripts, played as a player's own copies would be: from a mod. */
function moddedFilesWork(folder) {
  function withMod() {
    const userData = tempFolder();
    for (const kind of ['sorties', 'weapons']) copyOf(join(folder, kind), join(userData, 'mods/mine', kind));
    return ['--user-data', userData];
  }

  test.each(filesIn(join(folder, 'sorties'), '.yaml'))('the sortie %s plays', (file) => {
    const sortie = join(folder, 'sorties', file);
    const run = mayday('simulate', '--sortie', sortie, '--autopilot', '--ticks', 1500, ...withMod());
    expect([run.status, run.stderr]).toEqual([0, '']);
    const { trace } = run;
    expect(trace.length).toBeGreaterThan(1);
    expect(trace.at(-1).event).toBe('end');
    expect(trace.filter(({ event }) => event === 'script-error')).toEqual([]);
  });

  const scripts = filesIn(join(folder, 'weapons'), '.weapon').map((name) => join(folder, 'weapons', name));
  const shared = ['bases', 'effects', 'macros'];
  const items = scripts.map((file) => basename(file, '.weapon')).filter((name) => !shared.includes(name));

  test.each(items)('the weapon %s hits a target', (item) => {
    const map = packagePath('tests/fixtures/range.txt');
    const run = mayday('range', ...scripts, '--map', map, '--use', item, '--at', '2,1');
    expect([run.status, run.stderr]).toEqual([0, '']);
    expect(run.trace).toContainEqual(expect.objectContaining({ event: 'hit', tile: [2, 1] }));
  });
}

const FIXTURES = packagePath('tests/fixtures');
describe.each(readdirSync(FIXTURES).filter((name) => /^v\d+$/.test(name)))('the fixtures of %s', (version) =>
  savedFilesWork(join(FIXTURES, version)),
);

describeShared('what was stored with a release', () => {
  const releases = readdirSync(sharedPath('released')).filter((name) =>
    existsSync(sharedPath('released', name, 'settings.json')),
  );
  describe.each(releases)('%s', (commit) => {
    savedFilesWork(sharedPath('released', commit));
    moddedFilesWork(sharedPath('released', commit));
  });
});

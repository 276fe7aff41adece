import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../../support/folders.ts';
import { startHost, takeClock, windowOn } from '../../support/host.ts';

const SORTIE = `title: First
briefing: Go.
variables: { alarms: 0 }
space:
  triggers:
    - { name: alarm, do: [{ Add: { alarms: 1 } }] }
    - { name: slow, do: [{ Wait: 30 }] }
    - { name: last, after: [alarm, slow], do: [{ EndMission: won }] }
    - { when: { Time: 20, Is: { alarms: 1 }, Pressed: fire }, do: [] }
    - { name: quiet, unless: alarm, do: [] }
`;

async function flying() {
  const pass = takeClock();
  const file = join(tempFolder(), 'mine.yaml');
  writeFileSync(file, SORTIE);
  const window = startHost({ sortie: file });
  await window.ask('hello');
  await window.ask('pause', false);
  return { ...window, file, pass, saved: () => window.heard('sortieSaved') };
}

test('a sortie that is saved by renaming is offered, to a reloaded window too, and starting again flies it', async () => {
  const { host, file, pass, saved } = await flying();
  pass(600);
  expect(saved()).toEqual([]);
  writeFileSync(`${file}.new`, SORTIE.replace('First', 'Second'));
  renameSync(file, `${file}~`);
  pass(600);
  renameSync(`${file}.new`, file);
  pass(600);
  const offer = { file: 'mine.yaml', flyable: true, problems: [] };
  expect(saved().at(-1)).toEqual(offer);

  const { ask, heard } = windowOn(host);
  expect((await ask('hello')).opening.start.savedSortie).toEqual(offer);
  expect(await ask('fly', { sortie: file })).toMatchObject({ info: { title: 'Second' }, savedSortie: null });
  pass(600);
  expect(heard('sortieSaved')).toEqual([]);
});

test('a sortie that is saved with faults shows them, and the flight goes on', async () => {
  const { ask, heard, file, pass, saved } = await flying();
  writeFileSync(file, SORTIE.replace('Wait', 'Wiat').replace('unless: alarm', 'unless: alrm'));
  pass(600);
  expect(saved()).toMatchObject([
    {
      flyable: false,
      problems: [expect.stringMatching(/^mine.yaml:7: .*"Wait"/), expect.stringMatching(/^mine.yaml:10: /)],
    },
  ]);
  await expect(ask('fly', { sortie: file })).rejects.toThrow('mine.yaml:7');
  const updates = heard('update').length;
  writeFileSync(file, SORTIE);
  pass(600);
  expect(heard('update').length).toBeGreaterThan(updates);
  expect(saved().at(-1)).toBeNull();
});

test('the window is told the variables, and only what each trigger still waits for', async () => {
  const { ask, pass } = await flying();
  pass(2500);
  expect(await ask('scriptStatus')).toEqual({
    variables: { alarms: 1 },
    triggers: [
      { name: 'alarm', firings: 1, state: 'over', detail: 'done' },
      { name: 'slow', firings: 1, state: 'running', detail: 'Wait: 28 s left' },
      { name: 'last', firings: 0, state: 'queued', detail: 'after: slow' },
      { name: 3, firings: 0, state: 'waiting', detail: 'Time: 18 s left, Pressed: fire' },
      { name: 'quiet', firings: 0, state: 'over', detail: 'unless: alarm' },
    ],
  });
});

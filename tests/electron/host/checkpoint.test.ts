import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { RecordingFile } from '../../../electron/host/recording-file.ts';
import { relaunch, verify } from '../../../electron/host/verification.ts';
import { tempFolder } from '../../support/folders.ts';
import { startHost, takeClock } from '../../support/host.ts';

const SORTIE = `title: Gate
briefing: Go.
space:
  triggers:
    - { when: { Time: 6 }, do: [{ Checkpoint: The gate }] }
    - { when: { Pressed: cloak }, do: [{ EndMission: lost }] }
    - { when: { Time: 8 }, do: [{ EndMission: won }] }
`;

async function flying() {
  const pass = takeClock();
  const sortie = join(tempFolder(), 'gate.yaml');
  writeFileSync(sortie, SORTIE);
  const window = startHost({ sortie });
  const fly = async (seconds) => {
    await window.ask('pause', false);
    pass(seconds * 1000);
  };
  await window.ask('hello');
  return { ...window, fly };
}

test('a lost sortie goes on from its checkpoint, again and again, and is recorded as one whole flight', async () => {
  const { ask, press, heard, events, fly, host } = await flying();
  await ask('input', [{ action: 'fire', value: 1 }]);
  await fly(7);
  for (const _ of [1, 2]) {
    await press('cloak');
    await fly(7);
    expect((await ask('goBackToCheckpoint')).first).toMatchObject({
      tick: 600,
      mission: { checkpoint: 'The gate' },
    });
  }
  const before = events().length;
  await fly(9);
  expect(heard('ended').map(({ report }) => report.ending)).toEqual(['lost', 'lost', 'won']);
  expect(
    events()
      .slice(before)
      .filter(({ event, tick }) => event === 'shot' && tick > 610),
  ).toEqual([]);

  const { recording } = heard('ended').at(-1);
  const file = new RecordingFile(host.profile.recordings.pathOf(recording));
  expect([...verify(relaunch(host.library, file), file)].flat().at(-1)).toMatchObject({
    tick: 1300,
    ending: 'won',
  });
  await ask('watch', recording);
  for (const tick of [300, 600, 604, 900]) expect((await ask('seek', tick)).at(-1).snapshot.tick).toBe(tick);
});

test('there is no going back before a checkpoint, after leaving, or to one that came too late', async () => {
  const { ask, fly, press, host } = await flying();
  const refused = () => expect(ask('goBackToCheckpoint')).rejects.toThrow('no checkpoint');
  await refused();
  await fly(7);
  await ask('leave');
  await refused();
  host.relaunch({ sortie: host.options.sortie });
  await fly(4);
  await press('cloak');
  await fly(4);
  await refused();
});

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { RecordingFile } from '../../../electron/host/recording-file.ts';
import { mayday } from '../../support/command.ts';
import { startHost, takeClock, windowOn } from '../../support/host.ts';

async function flying(flags = {}, sortie = 'drill') {
  const pass = takeClock();
  const game = startHost({ seed: 5, ...flags });
  await game.ask('hello');
  await game.ask('fly', { sortie });
  await game.ask('pause', false);
  const recordingFile = () =>
    join(game.userData, 'recordings', readdirSync(join(game.userData, 'recordings'))[0]);
  return { ...game, pass, recordingFile, tick: () => game.heard('update').at(-1).snapshot.tick };
}

test('the host runs 100 ticks and sends 25 updates a second', async () => {
  const game = await flying();
  game.pass(4000);
  expect(game.heard('update')).toHaveLength(100);
  expect(game.tick()).toBeCloseTo(400, -1);
});

test('a flight waits behind the loading screen', async () => {
  const pass = takeClock();
  const game = startHost();
  await game.ask('fly', { sortie: 'drill' });
  pass(1000);
  expect(game.heard('update')).toEqual([]);
});

test('a flight in real time ends on the hash that simulate and replay give', async () => {
  const game = await flying({ odds: [1, 0, 0] });
  game.pass(1000);
  await game.press('eject');
  game.pass(20_000);
  const end = game.events().at(-1);
  expect(end).toMatchObject({ event: 'end', ending: 'rescued' });
  expect(mayday('simulate', '--seed', 5, '--odds', '1,0,0', '--eject-at', 100, '--quiet').trace).toEqual([
    end,
  ]);
  expect(mayday('replay', game.recordingFile(), '--quiet').trace).toEqual([end]);
  expect(game.heard('state').at(-1).roster.pilots[0].log).toMatchObject([
    { sortie: 'drill', ending: 'rescued', ejected: true },
  ]);
});

test('a pause lets go of every held key', async () => {
  const game = await flying();
  await game.ask('input', [
    { action: 'fire', value: 1 },
    { action: 'yaw', value: 1 },
  ]);
  game.pass(200);
  await game.ask('pause', true);
  await game.ask('pause', false);
  game.pass(200);
  await game.ask('leave');
  const inputs = [...new RecordingFile(game.recordingFile()).blocks()].flatMap((block) => block.inputs);
  expect(inputs.map(({ action, value }) => `${action} ${value}`)).toEqual([
    'fire 1',
    'yaw 1',
    'fire 0',
    'yaw 0',
  ]);
});

test('a window that is lost comes back to its sortie, paused', async () => {
  const game = await flying();
  game.pass(2000);
  game.connection.close();
  game.pass(5000);
  const { ask, heard } = windowOn(game.host);
  expect((await ask('hello')).opening).toMatchObject({ kind: 'resume', start: { first: { tick: 199 } } });
  await ask('pause', false);
  game.pass(40);
  expect(heard('update')).toMatchObject([{ snapshot: { tick: 200 } }]);
});

test('a minute of a stick that never rests is verified by replay', async () => {
  const game = await flying();
  for (let frame = 0; frame < 3750; frame++) {
    const sway = (rate) => Math.round(32 * Math.sin(frame * rate + Math.sin(frame * 0.013))) / 32;
    await game.ask('input', [
      { action: 'pitch', value: sway(0.05) },
      { action: 'yaw', value: sway(0.031) },
    ]);
    game.pass(16);
  }
  await game.ask('leave');
  expect(mayday('replay', game.recordingFile(), '--quiet')).toMatchObject({ status: 0, stderr: '' });
});

test('a recording seeks both ways to the moments that were flown, and plays at any speed', async () => {
  const game = await flying();
  await game.press('full-throttle');
  game.pass(10_000);
  const flown = game.heard('update').map(({ snapshot }) => snapshot);
  await game.ask('leave');
  const [{ id }] = await game.ask('listRecordings');
  await game.ask('watch', id);
  for (const moment of [flown[200], flown[20], flown[120]]) {
    expect((await game.ask('seek', moment.tick)).at(-1).snapshot).toEqual(moment);
  }
  await game.ask('setSpeed', 4);
  await game.ask('pause', false);
  game.pass(1000);
  expect(game.tick()).toBe(flown[220].tick);
});

async function watching() {
  const game = await flying();
  game.pass(22_000);
  await game.ask('leave');
  await game.ask('watch', (await game.ask('listRecordings'))[0].id);
  return game;
}

test('a recording that is damaged in its middle is stopped there, by name', async () => {
  const game = await watching();
  const bytes = readFileSync(game.recordingFile());
  writeFileSync(game.recordingFile(), bytes.fill(1, bytes.length >> 1));
  expect(await game.ask('seek', 1900)).toEqual([]);
  expect(game.heard('stopped')).toEqual([expect.stringMatching(/drill\.mayday: .*damaged/)]);
  expect(game.host.runs.current).toBeNull();
});

test('a window that is lost comes back to its recording a few seconds earlier', async () => {
  const game = await watching();
  await game.ask('seek', 1400);
  const { ask, heard } = windowOn(game.host);
  expect((await ask('hello')).opening.start.first.tick).toBe(1000);
  await ask('pause', false);
  game.pass(1000);
  expect(heard('update').at(-1).snapshot.tick).toBe(1096);
});

test('playing on from the very end of a recording says that it has run out', async () => {
  const game = await watching();
  const lastFlown = game.tick();
  expect((await game.ask('seek', 99_999)).at(-1).snapshot.tick).toBe(lastFlown);
  await game.ask('pause', false);
  expect(game.heard('ranOut')).toHaveLength(1);
});

test('the host refuses a message that does not fit the protocol', async () => {
  const { ask } = startHost();
  await expect(ask('constructor')).rejects.toThrow('no such request');
  await expect(ask('input', [{ action: 'self-destruct', value: 1 }])).rejects.toThrow('"input" was refused');
  await expect(ask('input', [{ action: 'yaw', value: Number.NaN }])).rejects.toThrow('"input" was refused');
  await expect(ask('changeSettings', { masterVolume: 7 })).rejects.toThrow('masterVolume');
});

test('the window can name only sorties and recordings that the host listed', async () => {
  const { ask } = startHost();
  await ask('changeSettings', { shake: false });
  await expect(ask('fly', { sortie: 'assets/sorties/drill.yaml' })).rejects.toThrow('no such sortie');
  await expect(ask('deleteRecording', '../settings.json')).rejects.toThrow('no such recording');
});

const logOf = async ({ userData }) => (await startHost({ userData }).ask('hello')).state.roster.pilots[0].log;

async function ejected() {
  const game = await flying({ odds: [0, 1, 0] });
  await game.press('eject');
  return game;
}

test.each([
  ['leaving', (game) => game.ask('leave')],
  ['starting again', (game) => game.ask('fly', { sortie: 'drill' })],
  ['quitting', (game) => game.host.close()],
])('%s once the fate is settled enters the sortie in the log, once', async (_, leave) => {
  const game = await ejected();
  const settled = () => game.events().some(({ event }) => event === 'fate');
  for (let second = 0; second < 60 && !settled(); second++) game.pass(1000);
  await leave(game);
  await game.ask('leave');
  expect(game.heard('ended')).toEqual([]);
  expect(await logOf(game)).toMatchObject([
    { ending: 'captured', ejected: true, recording: expect.any(String) },
  ]);
  expect(await game.ask('listRecordings')).toMatchObject([{ ending: 'captured' }]);
});

test('leaving before anything is settled enters nothing', async () => {
  const game = await ejected();
  game.pass(500);
  await game.ask('leave');
  expect(await logOf(game)).toEqual([]);
});

test('a reloaded window finds the debriefing again, until the player has left it', async () => {
  const game = await ejected();
  game.pass(60_000);
  const [debriefing] = game.heard('ended');
  const reloaded = windowOn(game.host);
  expect((await reloaded.ask('hello')).opening).toMatchObject({ kind: 'debriefing', debriefing });
  await reloaded.ask('leave');
  expect((await reloaded.ask('hello')).opening).toBeNull();
  expect(await logOf(game)).toHaveLength(1);
});

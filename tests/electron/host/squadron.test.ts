import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ShipType } from '../../../sim/world/types.ts';
import { mayday } from '../../support/command.ts';
import { tempFolder } from '../../support/folders.ts';
import { startHost, takeClock } from '../../support/host.ts';
import { FERRY, squadronSortie, writeFerry } from '../../support/squadron.ts';

/** A host of its own, as after a restart. The last is never closed first, as after a kill. */
function player(userData) {
  const pass = takeClock();
  const window = startHost({ userData, seed: 1 });
  const { ask, heard } = window;
  const view = async () => (await ask('listCampaigns')).find(({ name }) => name === 'ferry').saves[0];
  const launch = async (deployment, step) => {
    const { save, squadron } = await view();
    const start = await ask('flyCampaign', { save, step: step ?? squadron.step, deployment });
    await ask('pause', false);
    return start;
  };
  const toEnd = () => {
    const before = heard('ended').length;
    for (let seconds = 0; seconds < 120 && heard('ended').length === before; seconds++) pass(1000);
    return heard('ended')[before];
  };
  const said = () =>
    window.events().flatMap(({ event, name, text }) => (event === 'speak' ? `${name}: ${text}` : []));
  const standing = async (id) =>
    (await view()).squadron.pilots.find((pilot) => pilot.id === id).standing.text;
  return {
    ...window,
    pass,
    view,
    launch,
    toEnd,
    said,
    standing,
    fly: (chosen) => launch(chosen).then(toEnd),
  };
}

async function begin(changed) {
  const userData = tempFolder();
  writeFerry(userData, changed);
  const first = player(userData);
  return { ...first, save: await first.ask('beginCampaign', 'ferry') };
}

const withWing = (pilot, ship = ShipType.predator) => ({
  rescue: null,
  ship: ShipType.predator,
  wing: [{ pilot, ship }],
});

test("in a mod's campaign a wingman is captured, is freed two missions later, and flies again", async () => {
  const { userData, fly, standing, said } = await begin();
  expect((await fly()).campaign.squadron.rollCall.total.text).toBe('1 name not answered.');
  expect(said()).toContain('Birch: Birch is out.');
  expect(await standing('birch')).toBe('Captured: 3 missions left');

  const second = player(userData);
  await expect(second.launch(withWing('birch'))).rejects.toThrow('cannot fly');
  await second.fly();
  const [, rescue] = (await second.view()).squadron.tasks;
  expect(rescue).toMatchObject({ title: 'Go back for Birch', note: { text: 'Captured: 2 missions left' } });

  const third = player(userData);
  const freed = await third.fly(rescue.usual);
  expect(freed.campaign.squadron.rollCall.total.text).toBe('All present.');
  const replay = mayday('--user-data', userData, 'replay', join(userData, 'recordings', freed.recording));
  expect([replay.status, replay.stderr]).toEqual([0, '']);

  const { report, campaign } = await player(userData).fly(withWing('birch', ShipType.grendel));
  expect(report.pilots[1]).toMatchObject({ name: 'Birch', type: ShipType.grendel, state: 'flying' });
  expect(campaign.ending.paragraphs).toEqual(['2 crates arrived.']);
});

test("a wingman's death stands once the mission is over, and is on the record if the flight is broken off", async () => {
  const ambush = squadronSortie('Ambush', {}, [
    {
      do: [
        { Checkpoint: 'Before' },
        { Wait: 1 },
        { DestroyFlightGroup: 'wing' },
        { Wait: 8 },
        { EndMission: 'won' },
      ],
    },
  ]);
  const { userData, launch, pass, ask } = await begin({ ambush });
  await launch(withWing('ash'));
  pass(7000);
  await ask('pause', true);

  const after = player(userData);
  expect((await after.view()).squadron).toMatchObject({
    step: 0,
    undone: expect.stringContaining('Ash in mission 1'),
  });
  await after.fly(withWing('ash'));
  expect((await after.view()).squadron).toMatchObject({ step: 1, undone: null, retry: null });
  await expect(after.ask('goBackToCheckpoint')).rejects.toThrow('no checkpoint');
  await expect(after.launch(withWing('ash'), 0)).rejects.toThrow('what happened in it stands');
});

test('a flight that is broken off keeps its wing and ships, for as long as they can be flown', async () => {
  const { userData, launch, ask } = await begin();
  const chosen = withWing('ash', ShipType.grendel);
  await launch(chosen);
  await ask('pause', true);
  const brokenOff = async () => (await player(userData).view()).squadron.brokenOff;
  expect(await brokenOff()).toEqual(chosen);

  writeFerry(userData, { campaign: { ...FERRY, missions: [{ sortie: 'ambush', wingmen: 0 }] } });
  expect(await brokenOff()).toBeUndefined();

  writeFerry(userData, { ambush: squadronSortie('Ambush', {}, [{ do: [{ EndMission: 'won' }] }]) });
  await player(userData).fly(chosen);
  expect(await brokenOff()).toBeUndefined();
});

test("the leader's death is saved at once, and can be taken back to a checkpoint or the start", async () => {
  const ambush = squadronSortie('Ambush', {}, [
    { do: [{ Checkpoint: 'Before' }, { Wait: 1 }, { DestroyFlightGroup: 'player' }] },
  ]);
  const { fly, ask, view, standing, toEnd, launch } = await begin({ ambush });
  expect((await fly()).campaign.squadron.succession).toBe('Ash leads');
  expect(await standing('you')).toBe('Dead');

  await ask('goBackToCheckpoint');
  expect(await standing('you')).toBe('You lead');
  await ask('pause', false);
  toEnd();
  await launch((await view()).squadron.retry.deployment, 0);
  expect((await view()).squadron).toMatchObject({
    step: 0,
    undone: expect.stringContaining('Rookie in mission 1'),
  });
});

test('a line is said by the first of its speakers who flies, and by nobody otherwise', async () => {
  const Talk = [
    { ash: 'Not here.' },
    { ash: 'Nor here.', wing1: 'I am {wing1}.', boss: 'Unheard.' },
    { wing2: 'No.', boss: 'Bye.' },
  ];
  const { fly, said } = await begin({
    ambush: squadronSortie('Ambush', {}, [{ do: [{ Talk }, { EndMission: 'won' }] }]),
  });
  await fly();
  expect(said()).toEqual(['Birch: I am Birch.', 'The Boss: Bye.']);
});

test('a briefing knows who flies, and its map leaves out what is late or secret', async () => {
  const foe = (name, more) => ({ type: 'sabre', callsigns: [name], at: [0, 0, 900_000], ...more });
  const ambush = squadronSortie(
    'Ambush',
    {
      a: foe('Seen'),
      b: foe('Late', { late: true }),
      c: foe('Hidden', { secret: true }),
      d: { type: 'asteroid', at: [0, 0, 70_000] },
    },
    [],
  );
  Object.assign(ambush.space, {
    points: { 'the-gate': [0, 0, 50_000], cache: [9, 9, 9] },
    secret: ['cache'],
  });
  const { ask, save } = await begin({ ambush });
  const { briefing, map } = await ask('briefCampaign', { save, step: 0, deployment: withWing('ash') });
  expect(briefing).toBe('Rookie leads 1.');
  const fromLeft = map.toSorted((a, b) => a.places[0][0] - b.places[0][0]);
  expect(fromLeft.map(({ label, side }) => `${label}: ${side}`)).toEqual([
    'You: friendly',
    'the gate: neutral',
    ': neutral',
    'Seen: hostile',
  ]);
});

test('a faulty sortie is named when it is briefed, and hides no saved campaign', async () => {
  const { ask, save, view } = await begin({ ambush: { title: 'Ambush' } });
  const [{ usual }] = (await view()).squadron.tasks;
  await expect(ask('briefCampaign', { save, step: 0, deployment: usual })).rejects.toThrow(
    /ambush.yaml:1: briefing/,
  );
});

test("`mayday campaign` plays a mod's campaign to an ending, and lists ours by default", () => {
  const userData = tempFolder();
  writeFerry(userData);
  const events = mayday('--user-data', userData, 'campaign', 'ferry', '--autopilot')
    .stdout.trim()
    .split('\n')
    .map(JSON.parse);
  expect([events[0], events.at(-1)]).toMatchObject([
    { event: 'sortie-end', sortie: 'ferry/ambush', ending: 'won' },
    { event: 'campaign-end', ending: 'home' },
  ]);
  expect(mayday('campaign', '--list').stdout).toMatch(/^all-present\/roll-call\n/);
});

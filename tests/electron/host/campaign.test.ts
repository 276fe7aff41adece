import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadGameData } from '../../../assets/library/game-data.ts';
import { packagePath } from '../../../assets/package-files.ts';
import { designOfType } from '../../../sim/world/design.ts';
import { MissileType } from '../../../sim/world/types.ts';
import { writeSavedGame, writeStrings } from '../../assets/campaign-files.ts';
import { ACE_ALIVE, branchingMissions, campaignMission, withMod } from '../../support/campaign.ts';
import { mayday } from '../../support/command.ts';
import { copyOf, tempFolder } from '../../support/folders.ts';
import { startHost, takeClock } from '../../support/host.ts';
import { describeShared, STANDIN_DIR } from '../../support/shared.ts';

const WINNING = branchingMissions({ aceDies: true });
const FIXTURE = packagePath('tests/fixtures/v1/campaigns.json');
const SAVED_GAME = {
  name: 'Before 12',
  callSign: 'Ace',
  difficulty: 'medium',
  nextMission: 14,
  rank: 1,
  tier: 1,
  kills: 40,
  pickups: 1,
  medals: [1],
  ribbons: [],
  missions: [{ number: 6, rating: 4, kills: 9 }],
  shipType: 0,
  racks: new Array(20).fill(null),
  variables: { [ACE_ALIVE]: 0 },
  wingmen: [1, 2, 3, 4, 5],
};

function player(userData, flags = {}) {
  const pass = takeClock();
  const window = startHost({ userData, ...flags });
  const { ask, heard } = window;
  const saves = async () => (await ask('listCampaigns'))[0].saves;
  const launch = async (save, step, ship) => {
    const start = await ask('flyCampaign', { save, step, ship });
    await ask('pause', false);
    return start;
  };
  const flyUntil = (condition) => {
    for (let seconds = 0; seconds < 120 && !condition(); seconds++) pass(1000);
  };
  const toEnd = () => {
    const before = heard('ended').length;
    flyUntil(() => heard('ended').length > before);
    return heard('ended')[before].campaign;
  };
  const fly = (save, step) => launch(save, step).then(toEnd);
  const titles = async () => (await saves()).map(({ missions }) => missions.map(({ title }) => title));
  return { ...window, saves, launch, flyUntil, toEnd, fly, titles };
}

test.each([
  [true, 'Full success', 'Campaign complete'],
  [false, 'Total failure', 'Transferred'],
])(
  'a campaign branches on what mission 1 left, across restarts (the ace dies: %s)',
  async (aceDies, last, ending) => {
    const userData = withMod(tempFolder(), branchingMissions({ aceDies }));
    const save = await player(userData).ask('beginCampaign', 'starlancer');
    // Each mission has a host of its own, and none is closed first, as after a kill.
    expect((await player(userData).fly(save, 0)).result.headline).toBe('Success');
    expect((await player(userData).fly(save, 1)).result.awards).toMatchObject([{ name: 'Silver Cluster' }]);
    expect(await player(userData).fly(save, 2)).toMatchObject({
      result: { title: 'Mission 12', headline: last },
      ending: { headline: ending },
    });
    const after = player(userData);
    expect((await after.saves())[0].ending.headline).toBe(ending);
    await expect(after.launch(save, 3)).rejects.toThrow('no such mission');
  },
);

test('the last mission is flown again in place, and an earlier one in a copy', async () => {
  const { ask, fly, launch, titles } = player(withMod(tempFolder(), WINNING));
  const save = await ask('beginCampaign', 'starlancer');
  for (const step of [0, 1, 1]) await fly(save, step);
  const whole = ['Mission 1', 'Mission 6', 'Mission 12'];
  await launch(save, 1);
  await ask('leave');
  expect(await titles()).toEqual([whole]);

  const { info } = await launch(save, 0);
  expect(info.campaign).toEqual({ save: save + 1, step: 0 });
  expect(await titles()).toEqual([['Mission 1'], whole]);
  await ask('deleteCampaign', save);
  expect(await titles()).toEqual([['Mission 1']]);
});

test('only the ships and missiles that are open are flown, and the recording verifies', async () => {
  const userData = withMod(tempFolder(), WINNING);
  const { ask, fly, launch, heard, host } = player(userData);
  const save = await ask('beginCampaign', 'starlancer');
  await expect(launch(save, 0, 11)).rejects.toThrow('ship 11 is not on offer');
  for (const step of [0, 1]) await fly(save, step);
  const names = async (step) =>
    (await launch(save, step)).first.space.player.missiles.map(({ name }) => name);
  const racks = designOfType(loadGameData(host.library), 0).hardpoints;
  await ask('changeSettings', { loadouts: { 0: { racks: racks.map(() => MissileType.raptor) } } });
  expect(await names(1)).not.toContain('Raptor');
  expect(new Set(await names(2))).toEqual(new Set(['Raptor']));

  const replay = mayday(
    '--user-data',
    userData,
    'replay',
    join(userData, 'recordings', heard('ended')[1].recording),
  );
  expect([replay.status, replay.stderr]).toEqual([0, '']);
});

test("capture changes nothing; a rescue counts even if the player quits during it, and not in the pilot's log", async () => {
  const userData = withMod(tempFolder(), { ...WINNING, 'mission1.dte': campaignMission('100 Wait') });
  const captured = player(userData, { odds: [0, 1, 0] });
  const save = await captured.ask('beginCampaign', 'starlancer');
  await captured.launch(save, 0);
  await captured.press('eject');
  expect(captured.toEnd().result).toBeNull();
  expect(await captured.titles()).toEqual([['Mission 1']]);

  const { launch, press, flyUntil, host, heard, saves } = player(userData);
  await launch(save, 0);
  await press('eject');
  flyUntil(() => heard('update').at(-1)?.snapshot.mission.outcome);
  host.close();
  expect(heard('ended')).toEqual([]);
  expect((await saves())[0].record.figures.Rescues).toBe('1 of 3');
  expect(host.profile.roster.value.pilots[0].log.at(-1)).toMatchObject({ ending: 'rescued', practice: true });
});

test('campaigns of format 1 open and fly on; one that cannot be read is named and kept', async () => {
  const userData = withMod(tempFolder(), WINNING);
  const path = join(userData, 'campaigns.json');
  const file = JSON.parse(readFileSync(FIXTURE, 'utf8'));
  const others = [
    { ...file.saves[0], id: 8, callSign: 'Edited', steps: [{ mission: 99 }] },
    { ...file.saves[0], id: 9, campaign: 'from-a-mod-that-is-away' },
  ];
  writeFileSync(path, JSON.stringify({ ...file, saves: [...file.saves, ...others] }));
  const { ask, fly, titles, heard } = player(userData);
  await ask('hello');
  expect(await titles()).toEqual([['Mission 1', 'Mission 6', 'Mission 12']]);
  expect(heard('warning')).toEqual([expect.stringMatching(/campaigns.json: Edited's .*steps.0.mission/)]);
  expect((await fly(1, 2)).ending.headline).toBe('Campaign complete');
  expect(JSON.parse(readFileSync(path, 'utf8')).saves.slice(1)).toEqual(others);
});

test("a mod's missions are listed after the sorties, and a damaged one is named", async () => {
  const files = {
    'Ambush.dte': campaignMission('', { title: 'The ambush' }),
    'mission40.dte': campaignMission(''),
  };
  const { ask } = startHost({ userData: withMod(tempFolder(), { ...files, 'torn.dte': 'torn' }) });
  const { state, warnings } = await ask('hello');
  expect(state.sorties.slice(-2).map(({ title }) => title)).toEqual(['The ambush', 'Mission 40']);
  expect(state.hasCampaign).toBe(false);
  expect(warnings).toEqual([expect.stringContaining('torn.dte')]);
  expect((await ask('fly', { sortie: 'ambush' })).info.title).toBe('The ambush');
});

test('`mayday campaign` lists the missions, or flies them to an ending and saves nothing', () => {
  const userData = withMod(tempFolder(), WINNING);
  const campaign = (...args) => mayday('--user-data', userData, 'campaign', ...args);
  expect(campaign('starlancer', '--list').stdout).toBe('mission1\nmission6\nmission14\n');
  expect(campaign('starlancer', '--autopilot').trace).toMatchObject([
    ...[1, 6, 14].map((number) => ({ event: 'sortie-end', sortie: `mission${number}`, ending: 'won' })),
    { event: 'campaign-end', ending: 'victory' },
  ]);
  expect(readdirSync(userData)).toEqual(['mods']);
  const endings = campaign('starlancer', '--autopilot', '--ticks', 10).trace.map(({ ending }) => ending);
  expect(endings).toEqual(['timeout', 'timeout', 'timeout', 'abandoned']);
  expect(campaign('other', '--list')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('starlancer'),
  });
});

describeShared('with an install', () => {
  test("one of the original's saved games imports, and is briefed in the install's words", async () => {
    const game = copyOf(STANDIN_DIR);
    const files = {
      ...Object.fromEntries(Object.entries(WINNING).map(([name, bytes]) => [`missions/${name}`, bytes])),
      'Language.dll': writeStrings({ 237: 'Leutnant', 458: 'Geleit geben' }),
      'ITACLANG.DLL': writeStrings({ 550: 'Neues', 601: 'Erster Absatz.', 1698: 'Gut gemacht.' }),
      'saves/AceGAME03.IFF': writeSavedGame(SAVED_GAME),
      'saves/TornGAME01.IFF': 'FORM',
    };
    for (const folder of ['missions', 'saves']) mkdirSync(join(game, folder));
    for (const [path, bytes] of Object.entries(files)) writeFileSync(join(game, path), bytes);
    const { ask, saves, fly, heard } = player(tempFolder(), { game });
    expect((await ask('hello')).state.hasCampaign).toBe(true);
    const [{ importable }] = await ask('listCampaigns');
    expect(importable).toEqual([{ file: 'AceGAME03.IFF', name: 'Before 12', callSign: 'Ace' }]);
    expect(heard('warning')).toEqual([expect.stringContaining('TornGAME01.IFF')]);
    await expect(ask('importCampaign', { campaign: 'starlancer', file: '../resource.hog' })).rejects.toThrow(
      'no such',
    );

    const save = await ask('importCampaign', { campaign: 'starlancer', file: 'AceGAME03.IFF' });
    expect((await saves())[0]).toMatchObject({
      callSign: 'Ace',
      record: { rank: 'Leutnant', figures: { Kills: 40, Rescues: '1 of 3' }, awards: [{ kind: 'medal' }] },
      missions: [
        { title: 'Mission 6', result: { kills: 9 }, orders: null },
        {
          title: 'Mission 12',
          orders: {
            notes: ['First objective: Geleit geben'],
            news: [{ headline: 'Neues', paragraphs: ['Erster Absatz.'] }],
          },
        },
      ],
    });
    expect((await fly(save, 0)).result).toMatchObject({
      headline: 'Full success',
      paragraphs: ['Gut gemacht.'],
    });
  });
});

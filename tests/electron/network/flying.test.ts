import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { mayday } from '../../support/command.ts';
import { behindProxy, eventually, hosting, joining } from '../../support/network.ts';

const vacancies = (host) => host.game().state.mission.seats.map(({ vacant }) => vacant);

test('the flight waits for all to load, never pauses, and its recording replays', async () => {
  const host = await hosting({ sortie: 'adrift', seats: 3 });
  const guest = await joining(host.invitation, 'Slow', { loads: false });
  await host.launch();
  await eventually(() => expect(guest.heard('takeOff')[0].info.seat).toBe(1));
  await sleep(200);
  expect(host.game().tick).toBe(0);
  await guest.ask('pause', false);
  await eventually(() => expect(guest.shown().tick).toBeGreaterThan(0));
  expect(vacancies(host)).toEqual([false, false, true]);

  await guest.ask('input', [{ action: 'yaw', value: 1 }]);
  const yaws = () => host.game().state.mission.seats.map(({ controls }) => controls.values.yaw ?? 0);
  await eventually(() => expect(yaws().slice(0, 2)).toEqual([0, 1]));
  await guest.ask('pause', true);
  await host.ask('pause', true);
  await eventually(() => expect(yaws()[1]).toBe(0));
  await guest.press('eject');
  for (const window of [host, guest]) {
    await eventually(() =>
      expect(window.events().filter(({ event }) => event === 'ejected')).toMatchObject([{ object: 1 }]),
    );
  }

  await host.ask('leave');
  await eventually(() => expect(guest.heard('stopped')).toEqual(['The host has ended the flight.']));
  const [{ id }] = await host.ask('listRecordings');
  const replayed = mayday('replay', join(host.userData, 'recordings', id), '--quiet');
  expect([replayed.stderr, replayed.status]).toEqual(['', 0]);
});

test('a guest joins late, steps out to the lobby and comes back, and the computer flies meanwhile', async () => {
  const host = await hosting({ sortie: 'melee', seats: 2 }, { ships: 4 });
  await host.launch();
  await eventually(() => expect(host.shown().tick).toBeGreaterThan(20));
  expect(vacancies(host)).toEqual([false, true]);
  const guest = await joining(host.invitation);
  await eventually(() => expect(vacancies(host)).toEqual([false, false]));
  await guest.ask('leave');
  await eventually(() => expect(vacancies(host)).toEqual([false, true]));
  await guest.ask('joinFlight');
  await guest.ask('pause', false);
  await eventually(() => expect(vacancies(host)).toEqual([false, false]));

  host.connection.close();
  await eventually(() => expect(vacancies(host)).toEqual([true, false]));
  const { tick } = host.game();
  await eventually(() => expect(guest.shown().tick).toBeGreaterThan(tick));
});

test('a guest who is cut off for ten seconds gets their seat back, with the keys that they still hold', async () => {
  const host = await hosting({ sortie: 'drill', seats: 3, fate: 'rolled' });
  const proxy = await behindProxy(host.invitation);
  const guest = await joining(proxy.invitation);
  await host.launch();
  await eventually(() => expect(guest.shown().tick).toBeGreaterThan(0));
  await guest.ask('input', [{ action: 'roll', value: 1 }]);

  proxy.cut();
  await Promise.all([sleep(10_000), eventually(() => expect(guest.network().cutOff).toBe(true))]);
  await eventually(() => expect(host.players()[1].presence).toBe('away'));
  await eventually(() => expect(vacancies(host)[1]).toBe(true));
  const other = await joining(host.invitation, 'Other');
  expect(other.network().seat).toBe(2);
  const { tick } = host.game();
  proxy.mend();

  await eventually(() => expect(guest.shown().tick).toBeGreaterThan(tick));
  await eventually(() =>
    expect(host.game().state.mission.seats[1]).toMatchObject({
      vacant: false,
      controls: { values: { roll: 1 } },
    }),
  );
  expect(guest.network()).toMatchObject({ seat: 1, cutOff: false });
  expect(guest.heard('takeOff')).toHaveLength(1);
});

test("a guest flies in the host's campaign, and is not told of its save", async () => {
  const host = await hosting({ seats: 2 });
  const guest = await joining(host.invitation);
  const { title, ships } = host.network().lobby;
  const save = await host.ask('beginCampaign', 'all-present');
  const { info } = await host.ask('flyCampaign', { save, step: 0 });
  await host.ask('pause', false);
  await eventually(() => expect(guest.shown().space.player.slot).toBe(1));
  expect(info.campaign).toMatchObject({ save });
  expect(guest.heard('takeOff')[0].info).toMatchObject({ title: info.title, campaign: undefined });
  expect(host.network().lobby.title).toBe(info.title);

  await host.ask('leave');
  expect(host.network().lobby).toMatchObject({ sortie: 'skirmish', title, ships });
});

test("the lobby shows a campaign's next mission, until the host picks a sortie", async () => {
  const host = await hosting({ seats: 2 });
  const guest = await joining(host.invitation);
  const at = { save: await host.ask('beginCampaign', 'all-present'), step: 0 };
  await host.ask('setUpMission', at);
  await host.ask('setUpGame', { seats: 3 });
  await guest.ask('setReady', true);
  await eventually(() => expect(host.players()[1].ready).toBe(true));
  await host.ask('setUpMission', at);
  const shown = host.network().lobby;
  const { info } = await host.ask('flyCampaign', at);
  expect(shown).toMatchObject({
    title: info.title,
    campaign: true,
    ships: [],
    players: [{}, { ready: true }],
  });

  await host.ask('leave');
  await host.ask('setUpGame', { sortie: 'drill' });
  await eventually(() => expect(guest.network().lobby).toMatchObject({ sortie: 'drill', campaign: false }));
});

test('a late guest is given a seat that still flies, and is listed in the ship that it has', async () => {
  const host = await hosting({ sortie: 'skirmish', seats: 3 });
  const [other, flown] = host.network().lobby.ships.map(({ type }) => type);
  await host.ask('fly', { sortie: 'skirmish', ship: flown });
  host.game().state.mission.seats[1].outcome = 'destroyed';
  const guest = await joining(host.invitation);
  await guest.ask('chooseShip', other);
  await guest.ask('say', 'Chosen');
  await eventually(() => expect(host.network().chat.at(-1).text).toBe('Chosen'));
  expect(host.players()[1]).toMatchObject({ seat: 2, ship: flown });
});

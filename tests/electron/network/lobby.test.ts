import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../../support/folders.ts';
import { behindProxy, eventually, hosting, joining, player } from '../../support/network.ts';

test('guests take seats, ships and ready marks, and everyone sees the same lobby and chat', async () => {
  const host = await hosting({ sortie: 'skirmish', seats: 4 });
  const [ace, twin] = [await joining(host.invitation, 'Ace'), await joining(host.invitation, 'ace')];
  const { type } = host.network().lobby.ships[1];
  await ace.ask('takeSeat', 3);
  await ace.ask('chooseShip', type);
  await ace.ask('setReady', true);
  await twin.ask('takeSeat', 0);
  await twin.ask('chooseShip', 24);
  await twin.ask('say', '<b>hello</b>\u001b[2J');
  for (const window of [host, ace, twin]) {
    await eventually(() => {
      expect(window.players().map(({ seat, name, ship, ready }) => [seat, name, ship, ready])).toEqual([
        [0, 'Host', null, false],
        [2, 'ace 2', null, false],
        [3, 'Ace', type, true],
      ]);
      expect(window.network().chat.at(-1)).toMatchObject({ from: 'ace 2', text: '<b>hello</b> [2J' });
    });
  }
  expect(ace.network()).toMatchObject({ role: 'guest', seat: 3, invitations: [] });
  await expect(ace.ask('setUpGame', { seats: 8 })).rejects.toThrow('Only the host');
  await expect(host.ask('setUpGame', { seats: 2 })).rejects.toThrow('remove someone first');

  await host.launch();
  await eventually(() => expect(ace.shown()?.space.player).toMatchObject({ slot: 3, type }));
});

test('a wrong code, a full game, a closed port and a taken port are each explained', async () => {
  const host = await hosting({ seats: 2 });
  const late = await player('Late');
  const join = (invitation) => late.ask('joinGame', invitation);
  await expect(join(host.invitation.replace(/....$/, '0000'))).rejects.toThrow('That code is wrong');
  await expect(join('see you at eight')).rejects.toThrow('not an invitation');
  await joining(host.invitation);
  await expect(join(host.invitation)).rejects.toThrow('Every seat is taken');
  const port = Number(new URL(host.invitation).port);
  await expect(late.ask('hostGame', { port, listed: false })).rejects.toThrow(
    'another program is using that port',
  );
  await host.ask('leaveGame');
  await expect(join(host.invitation)).rejects.toThrow('no game is hosted there');
  expect(late.network()).toBeNull();
});

test('someone who is removed cannot come back, though the others still can', async () => {
  const host = await hosting();
  const proxy = await behindProxy(host.invitation);
  const [pest, friend] = [await joining(host.invitation, 'Pest'), await joining(proxy.invitation, 'Friend')];
  await host.ask('removePlayer', 1);
  await eventually(() =>
    expect(pest.heard('disconnected')).toEqual([expect.stringContaining('removed you')]),
  );
  await expect(pest.ask('joinGame', host.invitation)).rejects.toThrow('new invitation');

  proxy.reset();
  await eventually(() => expect(friend.network().chat.at(-1).text).toBe('Friend is back.'));
  expect(friend.network().seat).toBe(2);
  const code = host.invitation.split('/').at(-1);
  expect(Buffer.concat([...proxy.heard.fromHost, ...proxy.heard.fromGuest]).includes(code)).toBe(false);

  await host.ask('leaveGame');
  await eventually(() => expect(friend.heard('disconnected')).toEqual(['The host has closed the game.']));
});

test("a guest who lacks the host's ship is told which, and from what mod, and stays in the lobby", async () => {
  const userData = tempFolder();
  const files = {
    'ships/kestrel.yaml': 'like: predator',
    'sorties/birds.yaml': 'title: Birds\nbriefing: Go.\nspace: { ships: [kestrel] }',
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(join(userData, 'mods/raptors', name, '..'), { recursive: true });
    writeFileSync(join(userData, 'mods/raptors', name), text);
  }
  const host = await hosting({ sortie: 'birds' }, { userData });
  const guest = await joining(host.invitation);
  await eventually(() =>
    expect(guest.players()[1].mismatches).toEqual([
      'Cannot fly this sortie without these ships: Kestrel.',
      "Lacks these mods of the host's: raptors.",
    ]),
  );
  await host.launch();
  await eventually(() => expect(host.shown()?.tick).toBeGreaterThan(0));
  expect([guest.heard('takeOff').length, guest.heard('stopped').length]).toEqual([0, 1]);

  await host.ask('leave');
  await host.ask('setUpGame', { sortie: 'skirmish' });
  await eventually(() => expect(guest.players()[1].mismatches).toEqual([]));
  await host.ask('chooseShip', host.network().lobby.ships.find(({ name }) => name === 'Kestrel').type);
  await eventually(() => expect(guest.players()[1].mismatches[0]).toContain('Kestrel'));
});

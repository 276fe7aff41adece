import { once } from 'node:events';
import { connect } from 'node:net';
import { deflateRawSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { hostMessage, NETWORK_VERSION } from '../../../electron/network/messages.ts';
import { openGamePort } from '../../../electron/network/port.ts';
import { StreamEncoder } from '../../../electron/stream/stream.ts';
import { bareGuest, eventually, hosting, joining, player } from '../../support/network.ts';

const controls = (input, more = {}) => ({
  type: 'controls',
  tick: 0,
  shownTick: null,
  inputs: [input],
  ...more,
});

describe('the host', () => {
  test('drops each guest that breaks a rule, while a good one flies on', async () => {
    const host = await hosting({ sortie: 'drill', seats: 3 });
    const good = await joining(host.invitation, 'Good');
    await host.launch();
    const offences = {
      'not JSON': ({ socket }) => socket.send('{'),
      'not text': ({ socket }) => socket.send(Buffer.alloc(4)),
      "one of the window's requests": ({ send }) => send({ id: 1, request: 'listFolder', params: null }),
      "the host's own action": ({ send }) => send(controls({ action: 'vacant', value: 1 })),
      'a stick past its stop': ({ send }) => send(controls({ action: 'yaw', value: 1e9 })),
      'too long a line of chat': ({ send }) => send({ type: 'say', text: 'a'.repeat(201) }),
      'too many messages': ({ send }) => {
        for (let count = 0; count < 5000; count++) send({ type: 'ready', ready: true });
      },
    };
    for (const [name, offend] of Object.entries(offences)) {
      const bad = await bareGuest(host.invitation);
      offend(bad);
      expect((await bad.heard('farewell')).reason, name).toContain('The host refused a message');
      await bad.closed;
    }
    const large = await bareGuest(host.invitation);
    large.socket.send('a'.repeat(65 * 1024));
    await large.closed;

    const { tick } = host.game();
    await eventually(() => expect(good.shown().tick).toBeGreaterThan(tick));
  });

  test('moves only the seat of the guest who asks, and thins out their chat', async () => {
    const host = await hosting({ sortie: 'drill', seats: 2 });
    const guest = await bareGuest(host.invitation);
    await host.launch();
    const { flight } = await guest.heard('take-off');
    guest.send({ type: 'board', flight, events: null, autopilot: false });
    for (let line = 0; line < 50; line++) guest.send({ type: 'say', text: 'Look!' });
    guest.send(controls({ action: 'roll', value: 1, seat: 0 }, { seat: 0 }));
    const rolls = () => host.game().state.mission.seats.map(({ controls }) => controls.values.roll);
    await eventually(() => expect(rolls()).toEqual([undefined, 1]));
    expect(host.network().chat.filter(({ from }) => from === 'Bare').length).toBeLessThan(10);
  });

  test('tells someone without the code nothing, and serves no file and no web page', async () => {
    const host = await hosting();
    const stranger = await bareGuest(host.invitation, { proof: 'guess' });
    await stranger.closed;
    expect(stranger.messages.map(({ type }) => type)).toEqual(['challenge', 'farewell']);

    const address = new URL(host.invitation).host;
    for (const path of ['/', '/index.html', '/asset/catalogue']) {
      const response = await fetch(`http://${address}${path}`);
      expect([response.status, await response.text()]).toEqual([404, '']);
    }
    const [refusal] = await once(new WebSocket(`ws://${address}/`, { origin: 'http://127.0.0.1' }), 'error');
    expect(refusal.message).toContain('401');
  });

  test('does not take a blank address for every address', async () => {
    // No such port can be opened, so nothing listens if this check is lost.
    await expect(openGamePort('', -1, () => {})).rejects.toThrow('blank address');
  });

  test("outlives a fault in making a guest's view", async () => {
    const host = await hosting({ sortie: 'drill', seats: 2 });
    const guest = await joining(host.invitation);
    await host.launch();
    host.game().handling = () => {
      throw new Error('A fault.');
    };
    await eventually(() =>
      expect([host.heard('stopped').length, guest.heard('stopped').length]).toEqual([1, 1]),
    );
    expect(host.network().lobby.underWay).toBe(false);
  });

  test('lets a guest in past connections that say nothing', async () => {
    const host = await hosting();
    const idle = Array.from({ length: 40 }, () => connect(new URL(host.invitation).port, '127.0.0.1'));
    onTestFinished(() => idle.map((socket) => socket.destroy()));
    await Promise.all(idle.map((socket) => once(socket, 'connect')));
    expect((await joining(host.invitation)).network().seat).toBe(1);
  });
});

describe('a guest', () => {
  const lobby = {
    sortie: 'a',
    title: 'A',
    seats: 2,
    fate: null,
    ships: [],
    teams: false,
    campaign: false,
    underWay: false,
    players: [],
  };

  const packetOf = (fields) =>
    new StreamEncoder().encode({ snapshot: { tick: 0, mission: {}, ...fields }, events: [] });
  const takeOff = (flight) => ({
    type: 'take-off',
    flight,
    events: 0,
    info: {
      ...{ sortie: 'a', title: 'A', seat: 1, playerShip: 0, shipTypes: [], radioLines: [] },
      ...{ restarts: false, hasSpace: true, hasSurface: false },
    },
    first: Buffer.from(packetOf({})).toString('base64'),
  });

  /** A host that lets anyone in, and then does as it is told. */
  async function mockHost(then, version = NETWORK_VERSION) {
    const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
    onTestFinished(() => server.close());
    server.on('connection', (socket) => {
      const send = (message) => socket.send(JSON.stringify(message));
      send({ type: 'challenge', version, challenge: 'c' });
      socket.once('message', () => {
        send({ type: 'welcome', known: false });
        send({ type: 'lobby', seat: 1, lobby });
        then({ socket, send });
      });
    });
    await once(server, 'listening');
    return `mayday://127.0.0.1:${server.address().port}/0000-0000-0000`;
  }

  test.each(
    Object.entries({
      'a message of no known kind': ({ send }) => send({ type: 'quit' }),
      'a seat that cannot be': ({ send }) => send({ type: 'lobby', seat: 99, lobby }),
      'one flight after another': ({ send }) =>
        Array.from({ length: 200 }, (_, flight) => send(takeOff(flight))),
      'bytes that are no packet': ({ socket }) => socket.send(deflateRawSync('nonsense')),
      'a packet that expands past the limit': ({ socket }) =>
        socket.send(deflateRawSync(Buffer.alloc(17 * 2 ** 20))),
    }),
  )('leaves a host that sends %s', async (_, misbehave) => {
    const guest = await joining(await mockHost(misbehave));
    await eventually(() =>
      expect(guest.heard('disconnected')).toEqual([expect.stringContaining('makes no sense')]),
    );
    expect(guest.network()).toBeNull();
  });

  test('makes no room for a column that only claims a length', async () => {
    const space = { objects: { count: 1, slot: new Uint16Array(1), grain: { length: 1e6 } } };
    const invitation = await mockHost(({ socket, send }) => {
      send(takeOff(1));
      socket.on('message', (data) => {
        if (JSON.parse(data).type === 'board') socket.send(deflateRawSync(packetOf({ space })));
      });
    });
    const guest = await joining(invitation);
    await eventually(() =>
      expect(guest.heard('disconnected')).toEqual([expect.stringContaining('objects.grain')]),
    );
  });

  test("takes a host's words as plain text, and no more of them than it can use", async () => {
    const { info } = hostMessage.parse({
      ...takeOff(1),
      info: { ...takeOff(1).info, title: `\u001b[2J${'a'.repeat(9999)}` },
    });
    expect(info.title).toMatch(/^\[2Ja{2044}$/);
    const guest = await joining(await mockHost(({ socket }) => socket.send('\u001b[2J')));
    await eventually(() => expect(guest.heard('disconnected')).toEqual([expect.stringContaining(' [2J')]));
  });

  test('is answered when it gives up on a host that is slow to seat it', async () => {
    const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
    onTestFinished(() => server.close());
    await once(server, 'listening');
    const guest = await player('Guest');
    const joined = guest.ask('joinGame', `127.0.0.1:${server.address().port}/0000-0000-0000`);
    const [socket] = await once(server, 'connection');
    socket.send(JSON.stringify({ type: 'challenge', version: NETWORK_VERSION, challenge: 'c' }));
    await once(socket, 'message');
    void guest.ask('leaveGame');
    await expect(joined).rejects.toThrow('You have left the game');
  });

  test('does not join another version', async () => {
    const guest = await player('Guest');
    await expect(guest.ask('joinGame', await mockHost(() => {}, '0'))).rejects.toThrow('another version');
  });
});

import { EventEmitter } from 'node:events';
import { expect, test, vi } from 'vitest';
import { Discovery } from '../../../electron/network/discovery.ts';
import { gameAddress, newCode, readInvitation } from '../../../electron/network/invitation.ts';

test.each([
  ['mayday://192.168.1.20:5000/K7M2-P9QX-4TB1', '192.168.1.20:5000'],
  ['  Join me at "mayday://192.168.1.20:5000/K7M2-P9QX-4TB1".\r\n', '192.168.1.20:5000'],
  ['mayday://192.168.1.20:5000/k7m2 p9qx 4tbl', '192.168.1.20:5000'],
  ['games.example/K7M2P9QX4TBI', 'games.example:47700'],
  ['mayday://[::1]:5000/K7M2-P9QX-4TB1', '[::1]:5000'],
])('%j is read as people paste and type it', (text, host) => {
  expect(readInvitation(text)).toEqual({ host, code: 'K7M2-P9QX-4TB1' });
});

test.each(['', 'mayday://127.0.0.1:5000/', 'mayday://127.0.0.1:99999/K7M2-P9QX-4TB1', 'a/K7M2-P9QX-4TB11'])(
  '%j is refused',
  (text) => expect(() => readInvitation(text)).toThrow('not an invitation'),
);

test('a new invitation reads back as it was made', () => {
  const code = newCode();
  expect(readInvitation(gameAddress('::1', 80) + code)).toEqual({ host: '[::1]:80', code });
});

/** Stands in for multicast: what any socket sends, all of them hear, and nothing leaves the process. */
function localNetwork() {
  const sockets = new Set();
  return (address, bindFault) => {
    const socket = Object.assign(new EventEmitter(), {
      bind: (_port, _address, bound) =>
        setImmediate(() => (bindFault ? socket.emit('error', bindFault) : bound())),
      close: (closed) => sockets.delete(socket) && closed?.(),
      send(bytes, _from, _length, _port, _to, sent) {
        for (const other of sockets) setImmediate(() => other.emit('message', bytes, { address }));
        sent();
      },
    });
    sockets.add(socket);
    return { socket, multicast: false };
  };
}

test('a listed game is found by its name and address, until it is taken down', async () => {
  const computerAt = localNetwork();
  const warn = vi.fn();
  const search = () => new Discovery(warn, computerAt('192.0.2.9')).find(200);
  const unlist = new Discovery(warn, computerAt('192.0.2.7')).list('\u202eAce', 5000);
  await vi.waitFor(
    async () => expect(await search()).toEqual([{ name: 'Ace', address: 'mayday://192.0.2.7:5000/' }]),
    10_000,
  );
  unlist();
  await vi.waitFor(async () => expect(await search()).toEqual([]), 10_000);
  expect(warn).not.toHaveBeenCalled();
});

test('where the port for listings is taken, the player is told and the game goes on', async () => {
  const warn = vi.fn();
  const taken = Object.assign(new Error('in use'), { code: 'EADDRINUSE' });
  expect(await new Discovery(warn, localNetwork()('192.0.2.9', taken)).find(50)).toEqual([]);
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('Invitations still work'));
});

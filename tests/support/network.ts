import { once } from 'node:events';
import { onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { proofOf, readInvitation } from '../../electron/network/invitation.ts';
import { startHost } from './host.ts';
import { startProxy } from './proxy.ts';

export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 20 });

/** A player at their own computer, with a window that loads any flight at once unless told not to. */
export async function player(callSign, { loads = true, ...flags } = {}) {
  const window = startHost({ listen: '127.0.0.1', ...flags });
  await window.ask('renamePilot', callSign);
  await window.ask('hello');
  let loaded = 0;
  const loader = setInterval(() => {
    if (!loads || window.heard('takeOff').length === loaded) return;
    loaded++;
    void window.ask('pause', false);
  }, 20);
  onTestFinished(() => clearInterval(loader));
  const network = () => window.host.network.state;
  return {
    ...window,
    network,
    players: () => network().lobby.players,
    shown: () => window.heard('update').at(-1)?.snapshot,
  };
}

/** A host in the lobby of a game on this computer. */
export async function hosting(choices = {}, flags = {}) {
  const host = await player('Host', flags);
  await host.ask('hostGame', { port: 0, listed: false });
  await host.ask('setUpGame', choices);
  return {
    ...host,
    invitation: host.network().invitations[0],
    async launch() {
      await host.ask('fly', { sortie: host.network().lobby.sortie });
      await host.ask('pause', false);
    },
    game: () => host.host.runs.live.launch.game,
  };
}

export async function joining(invitation, callSign = 'Guest', flags = {}) {
  const guest = await player(callSign, flags);
  await guest.ask('joinGame', invitation);
  return guest;
}

export async function behindProxy(invitation, line = {}) {
  const proxy = await startProxy(invitation, line);
  onTestFinished(() => proxy.close());
  return proxy;
}

/** A guest that says only what the test tells it to, once it has answered the challenge. */
export async function bareGuest(invitation, hello = {}) {
  const { host, code } = readInvitation(invitation);
  const socket = new WebSocket(`ws://${host}/`);
  onTestFinished(() => socket.terminate());
  const messages = [];
  const send = (message) => socket.send(JSON.stringify(message));
  socket.on('message', (data, isBinary) => {
    if (isBinary) return;
    const message = JSON.parse(data);
    messages.push(message);
    if (message.type !== 'challenge') return;
    send({ type: 'hello', name: 'Bare', proof: proofOf(code, message.challenge), seatProof: null, ...hello });
  });
  const closed = once(socket, 'close');
  const heard = (type) =>
    eventually(() => messages.findLast((message) => message.type === type) ?? Promise.reject());
  await eventually(() => messages[1] ?? Promise.reject());
  return { socket, send, closed, heard, messages };
}

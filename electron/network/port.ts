import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { type WebSocket, WebSocketServer } from 'ws';
import { newChallenge } from './invitation.ts';
import { Line, type LineLimits, parseMessage } from './line.ts';
import {
  type Greeting,
  GUEST_MESSAGE_LIMIT_BYTES,
  greeting,
  type HostMessage,
  NETWORK_VERSION,
} from './messages.ts';

/** A guest sends 25 messages a second, and five times as many while time is hurried. */
const GUEST_LIMITS: LineLimits = {
  messagesPerSecond: 200,
  bytesPerSecond: 64 * 1024,
  backlogBytes: 8 * 1024 * 1024,
};
/** Connections that have yet to say hello. Past this many, the oldest gives way, so that they cannot bar the door. */
const MOST_CALLERS = 32;
const GREETING_MS = 5000;
const NOT_FOUND = 404;

const LISTENING_FAULTS: Record<string, string> = {
  EADDRINUSE: 'another program is using that port',
  EADDRNOTAVAIL: 'this computer has no such address',
  ENOTFOUND: 'this computer has no such address',
  EACCES: 'this account may not use that port',
};

/** Someone who has said hello, and is yet to be let in. */
export interface Caller {
  line: Line<HostMessage>;
  greeting: Greeting;
  challenge: string;
  address: string;
}

export interface GamePort {
  number: number;
  close(): void;
}

/** Listens for guests, and challenges each. It speaks only the game's messages, and serves nothing else. */
export async function openGamePort(
  address: string,
  port: number,
  admit: (caller: Caller) => void,
): Promise<GamePort> {
  // Node would take a blank for every address.
  if (address === '') throw new Error('A game cannot be hosted on a blank address.');
  const server = createServer((_, response) => response.writeHead(NOT_FOUND, { connection: 'close' }).end());
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: GUEST_MESSAGE_LIMIT_BYTES,
    autoPong: false,
    // Only a web page sends an Origin, and no guest is one.
    verifyClient: ({ origin }: { origin?: string }) => origin === undefined,
  });
  const waiting = new Map<Socket, NodeJS.Timeout>();
  const stopWaiting = (stream: Socket): void => {
    clearTimeout(waiting.get(stream));
    waiting.delete(stream);
  };
  server.on('connection', (stream) => {
    const [oldest] = waiting.keys();
    if (waiting.size >= MOST_CALLERS) stopWaiting(oldest.destroy());
    waiting.set(
      stream,
      setTimeout(() => stream.destroy(), GREETING_MS),
    );
    stream.once('close', () => stopWaiting(stream));
  });
  server.on('upgrade', (request, stream, head) =>
    sockets.handleUpgrade(request, stream, head, (socket) =>
      challenge(socket, (caller) => {
        stopWaiting(request.socket);
        admit({ ...caller, address: request.socket.remoteAddress ?? '' });
      }),
    ),
  );
  await once(server.listen(port, address), 'listening').catch((error: NodeJS.ErrnoException) => {
    const cause = LISTENING_FAULTS[error.code ?? ''] ?? error.message;
    throw new Error(`A game cannot be hosted on port ${port} of ${address}: ${cause}.`);
  });
  return {
    number: (server.address() as AddressInfo).port,
    close: () => {
      server.close();
      for (const stream of waiting.keys()) stream.destroy();
    },
  };
}

function challenge(socket: WebSocket, greeted: (caller: Omit<Caller, 'address'>) => void): void {
  const challenge = newChallenge();
  const line: Line<HostMessage> = new Line(socket, GUEST_LIMITS, {
    text: (text) => greeted({ line, challenge, greeting: parseMessage(greeting, text) }),
    offended: (cause) => line.send({ type: 'farewell', reason: `The host refused a message: ${cause}` }),
    lost: () => {},
  });
  line.send({ type: 'challenge', version: NETWORK_VERSION, challenge });
}

import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { encode } from 'cbor-x/index-no-eval';
import { type WebSocket, WebSocketServer } from 'ws';
import { causeOf } from '../host/explain.ts';
import type { Host } from '../host/host.ts';

const LOOPBACK_ADDRESS = '127.0.0.1';
const TOKEN_BYTES = 16;
const REQUEST_LIMIT_BYTES = 256 * 1024;
const FORBIDDEN = 403;
/** A WebSocket's closing code for a message that makes no sense. */
const INVALID_PAYLOAD = 1007;

export interface Loopback {
  url: string;
  close(): void;
}

/** Serves the game to a browser on this computer, and to no other page or machine. */
export async function serveLoopback(host: Host): Promise<Loopback> {
  const server = createServer().listen(0, LOOPBACK_ADDRESS);
  await once(server, 'listening');
  const authority = `${LOOPBACK_ADDRESS}:${(server.address() as AddressInfo).port}`;
  const origin = `http://${authority}`;
  const prefix = `/${randomBytes(TOKEN_BYTES).toString('hex')}/`;

  // The token keeps out other programs, Host a rebound DNS name, and Origin other sites' pages.
  const admits = ({ url = '', headers }: IncomingMessage): boolean =>
    url.startsWith(prefix) && headers.host === authority && (headers.origin ?? origin) === origin;

  server.on('request', (request, response) => {
    if (!admits(request) || request.method !== 'GET') response.writeHead(FORBIDDEN).end();
    else void relay(host, `${origin}/${request.url?.slice(prefix.length)}`, response);
  });

  const sockets = new WebSocketServer({ noServer: true, maxPayload: REQUEST_LIMIT_BYTES });
  const hangUp = (): void => {
    for (const socket of sockets.clients) socket.close();
  };
  server.on('upgrade', (request, stream, head) => {
    if (!admits(request) || request.headers.origin !== origin) {
      stream.on('error', () => stream.destroy()).end(`HTTP/1.1 ${FORBIDDEN} Forbidden\r\n\r\n`);
      return;
    }
    hangUp();
    sockets.handleUpgrade(request, stream, head, (socket) => attach(host, socket));
  });

  return {
    url: origin + prefix,
    close: () => {
      for (const socket of sockets.clients) socket.terminate();
      server.close();
      server.closeAllConnections();
    },
  };
}

async function relay(host: Host, url: string, response: ServerResponse): Promise<void> {
  try {
    const answer = await host.respond(new Request(url));
    const body = new Uint8Array(await answer.arrayBuffer());
    response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(body);
  } catch (error) {
    response.writeHead(500, { 'content-type': 'text/plain' }).end(causeOf(error));
  }
}

/** Requests are JSON. Replies are CBOR, which carries the snapshots' typed arrays. */
function attach(host: Host, socket: WebSocket): void {
  const connection = host.connect((message) => socket.send(encode(message)));
  socket.on('close', connection.close);
  socket.on('error', (error) => host.log.write(`The browser's connection failed: ${error.message}`));
  socket.on('message', (data) => {
    try {
      connection.receive(JSON.parse(data.toString()));
    } catch {
      socket.close(INVALID_PAYLOAD);
    }
  });
}

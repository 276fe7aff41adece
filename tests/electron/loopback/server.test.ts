import { once } from 'node:events';
import { get } from 'node:http';
import { decode } from 'cbor-x';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { serveLoopback } from '../../../electron/loopback/server.ts';
import { startHost } from '../../support/host.ts';

async function serve() {
  const loopback = await serveLoopback(startHost().host);
  onTestFinished(() => loopback.close());
  return new URL(loopback.url);
}

async function statusOf({ hostname, port, pathname }, headers = {}, path = pathname) {
  const [response] = await once(get({ hostname, port, path, headers }), 'response');
  response.resume();
  return response.statusCode;
}

test('the page is served on 127.0.0.1, behind a random token, under a strict CSP', async () => {
  const [url, other] = [await serve(), await serve()];
  expect(url.href).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\da-f]{32}\/$/);
  expect(other.pathname).not.toBe(url.pathname);
  const policy = (await fetch(url)).headers.get('content-security-policy');
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toContain('unsafe');
});

test('a request without the token, or with another Host or Origin, is refused', async () => {
  const url = await serve();
  expect(await statusOf(url)).toBe(200);
  expect(await statusOf(url, {}, '/')).toBe(403);
  expect(await statusOf(url, { host: 'elsewhere.invalid' })).toBe(403);
  expect(await statusOf(url, { origin: 'http://elsewhere.invalid' })).toBe(403);
});

test('no path leads out of the page', async () => {
  const url = await serve();
  for (const path of ['../cli.js', 'code/..%2F..%2Fcli.js', 'asset/model/..%2F..%2Fpackage.json']) {
    expect(await statusOf(url, {}, url.pathname + path), path).toBe(404);
  }
});

test("the socket answers the game's own page and no other", async () => {
  const url = await serve();
  for (const origin of [undefined, 'http://elsewhere.invalid']) {
    const [error] = await once(new WebSocket(url, { origin }), 'error');
    expect(error.message).toContain('403');
  }
  const socket = new WebSocket(url, { origin: url.origin });
  await once(socket, 'open');
  socket.send(JSON.stringify({ id: 1, request: 'hello' }));
  expect(decode((await once(socket, 'message'))[0])).toMatchObject({
    id: 1,
    reply: { state: { platform: 'browser' } },
  });
});

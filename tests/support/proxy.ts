import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { Random } from '../../sim/math/random.ts';

/**
 * Stands between a guest and the host of an invitation, both on this computer.
 * Each way takes half of `roundTripMs`, give or take half of `jitterMs`.
 */
export async function startProxy(invitation, { roundTripMs = 0, jitterMs = 0, seed = 1 } = {}) {
  const url = new URL(invitation);
  const random = new Random(seed);
  const sockets = new Set();
  const heard = { fromHost: [], fromGuest: [] };
  let cut = false;

  function relay(from, to, log) {
    let queue = Promise.resolve();
    const later = (act) => {
      const dueMs = performance.now() + roundTripMs / 2 + random.between(-jitterMs / 2, jitterMs / 2);
      const wait = () => new Promise((done) => setTimeout(done, dueMs - performance.now()));
      queue = queue.then(() => roundTripMs > 0 && wait()).then(() => from.isCut || act());
    };
    sockets.add(from.setNoDelay());
    from.isCut = cut;
    from.on('data', (data) => later(() => log.push(data) && to.write(data)));
    from.on('close', () => later(() => to.end()));
    from.on('error', () => from.destroy());
  }

  const server = createServer((guest) => {
    const host = connect(Number(url.port), url.hostname);
    relay(guest, host, heard.fromGuest);
    relay(host, guest, heard.fromHost);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    invitation: invitation.replace(`:${url.port}/`, `:${server.address().port}/`),
    heard,
    bytesToGuest: () => heard.fromHost.reduce((sum, { length }) => sum + length, 0),
    /** As when a cable is pulled: nothing gets through, and neither end is told. */
    cut() {
      cut = true;
      for (const socket of sockets) socket.isCut = true;
    },
    /** New connections work again. */
    mend() {
      cut = false;
    },
    /** As when a router restarts: both ends are told at once. */
    reset() {
      for (const socket of sockets) socket.destroy();
    },
    close() {
      server.close();
      this.reset();
    },
  };
}

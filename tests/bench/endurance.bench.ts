// Eight headless guests, each a process of the built command, fly for ten minutes in real time.
// Half of them are behind a bad line, which is also reset every minute.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startProxy } from '../support/proxy.ts';
import { startCommand, writeEndlessFight } from '../support/served.ts';
import { report } from './bench.ts';

const SEATS = 8;
const TICKS = 60_000;
/** It does not divide the flight, since a host with no window closes at the end and cannot be come back to. */
const RESET_EVERY_MS = 65_000;
const folder = mkdtempSync(join(tmpdir(), 'mayday-'));
const mayday = (...args) => startCommand('--user-data', folder, ...args);

const host = mayday(
  'serve',
  '--port',
  0,
  '--seats',
  SEATS,
  '--ticks',
  TICKS,
  '--sortie',
  writeEndlessFight(folder, 24),
);
const invitation = await host.firstLine();
const proxy = await startProxy(invitation, { roundTripMs: 150, jitterMs: 30 });
const resets = setInterval(() => proxy.reset(), RESET_EVERY_MS);
const guests = Array.from({ length: SEATS }, (_, number) =>
  mayday('join', number % 2 === 0 ? invitation : proxy.invitation, '--headless', '--autopilot'),
);
const { stdout, stderr } = await host.done;
clearInterval(resets);
const trace = stdout.slice(invitation.length + 1);
const whole = (await Promise.all(guests.map(({ done }) => done))).filter(
  (guest) => guest.stdout === trace,
).length;
proxy.close();
rmSync(folder, { recursive: true });

const lines = trace.trimEnd().split('\n');
report({
  name: `Guests whose events are the host's, line for line, after ${stderr.split('is back').length - 1} returns`,
  measured: `${whole} of ${SEATS}`,
  baseline: `the host printed ${lines.length} events, to tick ${JSON.parse(lines.at(-1)).tick}`,
  target: 'all, for ten minutes',
  met: whole === SEATS && JSON.parse(lines.at(-1)).tick === TICKS,
});

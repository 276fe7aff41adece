import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../../support/folders.ts';
import { behindProxy } from '../../support/network.ts';
import { startCommand, writeEndlessFight } from '../../support/served.ts';

function start(...args) {
  const command = startCommand('--user-data', tempFolder(), ...args);
  onTestFinished(() => command.kill());
  return command;
}

const eventsIn = (text) => text.trimEnd().split('\n').map(JSON.parse);

test("headless guests print the host's trace exactly, one of them across a broken line", async () => {
  const folder = tempFolder();
  const input = join(folder, 'input.jsonl');
  writeFileSync(input, '{"tick":40,"action":"countermeasure","down":true}\n');
  const host = start(
    'serve',
    '--port',
    0,
    '--seats',
    3,
    '--ticks',
    600,
    '--sortie',
    writeEndlessFight(folder, 8),
  );
  const invitation = await host.firstLine();
  expect(invitation).toMatch(/^mayday:\/\/127\.0\.0\.1:\d+\/[\w-]{14}$/);
  const proxy = await behindProxy(invitation, { roundTripMs: 60, jitterMs: 20 });
  const guests = [
    start('join', invitation, '--headless', '--eject-at', 80),
    start('join', invitation, '--headless', '--input', input),
    start('join', proxy.invitation, '--headless', '--autopilot'),
  ];
  await guests[2].firstLine();
  await sleep(500);
  proxy.reset();

  const served = await host.done;
  const trace = served.stdout.slice(invitation.length + 1);
  for (const guest of guests) expect(await guest.done).toEqual({ status: 0, stdout: trace, stderr: '' });
  expect([served.status, served.stderr]).toEqual([0, expect.stringContaining('is back.')]);
  const events = eventsIn(trace);
  expect(events).toContainEqual(expect.objectContaining({ event: 'ejected', tick: 80 }));
  expect(events).toContainEqual(expect.objectContaining({ event: 'countermeasure', tick: 40 }));
  expect(events.at(-1)).toMatchObject({ event: 'end', ending: 'timeout', tick: 600 });
});

test('a wrong code fails with its reason, and Ctrl+C on the host ends the flight for its guest', async () => {
  const host = start('serve', '--port', 0, '--seats', 1, '--sortie', 'drill');
  const invitation = await host.firstLine();
  const refused = await start('join', invitation.replace(/....$/, '0000'), '--headless').done;
  expect(refused).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining('That code is wrong') });

  const guest = start('join', invitation, '--headless');
  await guest.firstLine();
  host.kill('SIGINT');
  const { status, stdout } = await guest.done;
  expect([status, eventsIn(stdout).at(-1).ending, (await host.done).status]).toEqual([0, 'timeout', 0]);
});

// The host is the built `mayday serve`, in a process of its own. The guests are in this one, behind proxies.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Guest } from '../../electron/network/guest.ts';
import { readInvitation } from '../../electron/network/invitation.ts';
import { Playback } from '../../electron/network/playback.ts';
import { StreamEncoder } from '../../electron/stream/stream.ts';
import { Random } from '../../sim/math/random.ts';
import { installedData } from '../support/game.ts';
import { startProxy } from '../support/proxy.ts';
import { startCommand, writeEndlessFight } from '../support/served.ts';
import { report } from './bench.ts';

const LINE = { roundTripMs: 150, jitterMs: 30 };
const WARM_UP_MS = 20_000;
const MEASURED_SECONDS = 40;
const folder = mkdtempSync(join(tmpdir(), 'mayday-'));
const sortie = writeEndlessFight(folder, 100);
const data = installedData();

const ignore = () => {};
const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

async function hosted(seats, work) {
  const host = startCommand(
    'serve',
    '--user-data',
    folder,
    '--port',
    0,
    '--seats',
    seats,
    '--sortie',
    sortie,
  );
  const guests = [];
  const invitation = await host.firstLine();
  const seat = async (listener, autopilot) => {
    const proxy = await startProxy(invitation, { ...LINE, seed: guests.length + 1 });
    const guest = new Guest(readInvitation(proxy.invitation), 'Bench', {
      ...Object.fromEntries(
        ['changed', 'arrived', 'resumed', 'ended', 'stopped'].map((name) => [name, ignore]),
      ),
      holdings: () => ({ install: null, mods: [], ships: [] }),
      takeOff: () => guest.board(autopilot),
      disconnected: (reason) => console.error(reason),
      ...listener,
    });
    guests.push({ guest, proxy });
    await guest.join();
    guest.send({ type: 'ready', ready: true });
    return { guest, proxy };
  };
  try {
    return await work({ host, seat });
  } finally {
    for (const { guest } of guests) guest.leave();
    await sleep(LINE.roundTripMs);
    for (const { proxy } of guests) proxy.close();
    host.kill();
  }
}

/** Guests that send their controls on every move, as a window's do, while the autopilot flies. */
const loadOf = (seats) =>
  hosted(seats, async ({ host, seat }) => {
    const players = [];
    const plain = { encoder: new StreamEncoder(), bytes: 0 };
    for (let count = 0; count < seats; count++) {
      const arrived = (update) => {
        const { tick } = update.snapshot;
        players[count].guest.send({ type: 'controls', tick: tick + 24, shownTick: tick, inputs: [] });
        if (count === 0) plain.bytes += plain.encoder.encode(update).length;
      };
      players.push(await seat({ arrived }, true));
    }
    await sleep(WARM_UP_MS);
    const read = async () => [
      await host.cpuSeconds(),
      plain.bytes,
      ...players.map(({ proxy }) => proxy.bytesToGuest()),
    ];
    const before = await read();
    await sleep(1000 * MEASURED_SECONDS);
    const [cores, plainBytes, ...bytes] = (await read()).map(
      (now, at) => (now - before[at]) / MEASURED_SECONDS,
    );

    // One leaves, and another takes the seat.
    players[0].guest.leave();
    await sleep(LINE.roundTripMs);
    const times = { asked: performance.now() };
    await new Promise((flying) => {
      const takeOff = () => {
        times.loaded = performance.now();
        void joining.then(({ guest }) => guest.board());
      };
      const joining = seat({ takeOff, arrived: flying });
    });
    const joinMs = { loaded: performance.now() - times.loaded, asked: performance.now() - times.asked };
    return { cores, plainBytes, bytes: Math.max(...bytes), joinMs };
  });

/** A guest who throws the ship about in the thick of the fight. The baseline is the same ship as the host sends it. */
const flyByHand = () =>
  hosted(1, async ({ seat }) => {
    const random = new Random(1);
    const corrections = [];
    const answers = { predicted: [], updates: [], sent: [] };
    let press = null;
    let radius = 0;
    const hasAnswered = ({ space }) => space.player.throttle === press.throttle;
    const playback = new Playback(data, {
      send: (controls) => guest.send(controls),
      show: ({ snapshot }) => {
        const { correction } = playback.prediction;
        if (correction !== null) corrections.push(correction);
        radius = snapshot.space.objects.radius[0];
        if (!press || press.shown) return;
        press.updates++;
        if (!hasAnswered(snapshot)) return;
        press.shown = true;
        answers.predicted.push(performance.now() - press.atMs);
        answers.updates.push(press.updates);
      },
    });
    const arrived = (arrival) => {
      playback.receive(arrival, performance.now());
      if (!press || press.sent || !hasAnswered(arrival.snapshot)) return;
      press.sent = true;
      answers.sent.push(performance.now() - press.atMs);
    };
    const { guest } = await seat({ arrived }, false);
    const clock = setInterval(() => playback.advance(performance.now()), 4);
    await sleep(3000);
    for (let count = 0; count < 2 * MEASURED_SECONDS; count++) {
      press = { throttle: count % 2 === 0 ? 1 : 0.75, atMs: performance.now(), updates: 0 };
      const stick = ['pitch', 'yaw', 'roll'].map((action) => ({ action, value: random.below(3) - 1 }));
      const buttons = ['afterburner', 'fire'].map((action) => ({ action, value: random.below(2) }));
      playback.input([...stick, ...buttons, { action: 'throttle', value: press.throttle }]);
      await sleep(random.between(400, 600));
    }
    clearInterval(clock);
    return { corrections, answers, radius };
  });

const { corrections, answers, radius } = await flyByHand();
const milliseconds = (values) => `${quantile(values, 0.5).toFixed(0)} ms`;
report({
  name: 'Your own ship answers, at 150 ms round trip with 30 ms of jitter',
  measured: `in update ${Math.max(...answers.updates)} at the latest, after a median ${milliseconds(answers.predicted)}`,
  baseline: `as the host sends it, ${milliseconds(answers.sent)}`,
  target: 'the next update',
  met: answers.updates.length === 2 * MEASURED_SECONDS && Math.max(...answers.updates) === 1,
});
// A ship is at least as long as its radius, so this is the stricter measure.
const share = (at) => `${((100 * quantile(corrections, at)) / radius).toFixed(2)} %`;
report({
  name: `99 in 100 of its ${corrections.length} corrections, as a share of its radius`,
  measured: `under ${share(0.99)}`,
  baseline: `the largest, ${share(1)}`,
  target: 'under 10 %',
  met: quantile(corrections, 0.99) < radius / 10,
});

const [eight, one] = [await loadOf(8), await loadOf(1)];
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB/s`;
report({
  name: '8 players in a 100-ship fight, the most sent to one',
  measured: kilobytes(eight.bytes),
  baseline: `the same as a window's stream, ${kilobytes(eight.plainBytes)}`,
  target: '30 kB/s at most',
  met: eight.bytes <= 30_000,
});
report({
  name: "The host's share of one core",
  measured: `${(100 * eight.cores).toFixed(1)} %`,
  baseline: `with one player, ${(100 * one.cores).toFixed(1)} %`,
  target: 'under 25 %',
  met: eight.cores < 0.25,
});
report({
  name: 'Joining that fight, once loaded',
  measured: `${eight.joinMs.loaded.toFixed(0)} ms`,
  baseline: `from pasting the invitation, without loading, ${eight.joinMs.asked.toFixed(0)} ms`,
  target: 'under 2 s',
  met: eight.joinMs.loaded < 2000,
});
rmSync(folder, { recursive: true });

// A host and a guest on a made-up clock, with a line between them that delays every message.
import { expect, test } from 'vitest';
import { loadSortie } from '../../../assets/library/sorties.ts';
import { guestViewOf, snapshotOf, VIEW_PRECISION } from '../../../electron/network/guest-view.ts';
import { HostedFlight } from '../../../electron/network/hosted-flight.ts';
import { Playback } from '../../../electron/network/playback.ts';
import { StreamDecoder, StreamEncoder } from '../../../electron/stream/stream.ts';
import { Random } from '../../../sim/math/random.ts';
import { installedData, sortieWith, testGame } from '../../support/game.ts';

const data = installedData();
const TICK_MS = 10;

function overLine(oneWayMs, sortie = sortieWith({})) {
  const { game } = testGame({ sortie, data, seats: 2, network: true });
  const flight = new HostedFlight(1, { game });
  const decoder = new StreamDecoder();
  const shown = [];
  const hostEvents = [];
  let nowMs = 0;
  const way = () => {
    const queue = [];
    return {
      put: (deliver) => queue.push({ dueMs: nowMs + oneWayMs(), deliver }),
      run: () => {
        while (queue[0]?.dueMs <= nowMs) queue.shift().deliver();
      },
    };
  };
  const [up, down] = [way(), way()];
  const playback = new Playback(data, {
    send: (controls) => up.put(() => flight.receive(1, controls)),
    show: (update) => shown.push({ ...update, correction: playback.prediction.correction }),
  });
  const sendPacket = (packet) =>
    down.put(() => {
      const { snapshot: view, events } = decoder.decode(packet);
      playback.receive({ snapshot: snapshotOf(view), events, feedback: view.feedback }, nowMs);
    });
  flight.board(1, { sendPacket }, { events: 0, autopilot: false });
  const run = (ticks) => {
    for (let count = 0; count < ticks; count++) {
      nowMs += TICK_MS;
      up.run();
      const events = game.step(flight.inputs(0));
      hostEvents.push(...events);
      flight.afterStep(events);
      down.run();
      playback.advance(nowMs);
    }
  };
  const nextUpdate = () => {
    for (const { length } = shown; shown.length === length; ) run(1);
    return shown.at(-1);
  };
  return { game, playback, shown, hostEvents, run, nextUpdate };
}

const jittery = (random) => () => random.between(60, 90);

test('the ship turns and fires in the next update, before the host has heard of it', () => {
  const { game, playback, run, nextUpdate, shown, hostEvents } = overLine(jittery(new Random(1)));
  run(200);
  playback.input(['yaw', 'fire'].map((action) => ({ action, value: 1 })));
  const { snapshot, events } = nextUpdate();
  expect(snapshot.space.player.turning[1]).toBeGreaterThan(0);
  expect(events).toContainEqual(expect.objectContaining({ event: 'shot', object: 1 }));
  expect(snapshot.space.shots.count).toBeGreaterThan(0);
  expect(game.state.mission.seats[1].controls.values.yaw).toBeUndefined();

  run(100);
  playback.input([{ action: 'fire', value: 0 }]);
  run(100);
  const shotsIn = (list) => list.filter(({ event }) => event === 'shot').length;
  expect(shotsIn(shown.flatMap((update) => update.events))).toBe(shotsIn(hostEvents));
  expect(game.state.mission.seats[1].lag).toBeGreaterThanOrEqual(15);
  expect(game.state.mission.seats[1].lag).toBeLessThanOrEqual(28);
});

test('through hard flying, the prediction is what the host then does, and the stream is even', () => {
  const random = new Random(2);
  const { playback, run, shown } = overLine(jittery(random));
  run(200);
  shown.length = 0;
  for (let change = 0; change < 60; change++) {
    const stick = ['pitch', 'yaw', 'roll', 'strafe'].map((action) => ({
      action,
      value: random.below(3) - 1,
    }));
    const button = random.pick([
      'afterburner',
      'accelerate',
      'decelerate',
      'power-to-engines',
      'equalize-power',
    ]);
    playback.input([...stick, { action: button, value: random.below(2) }]);
    run(5 + random.below(40));
  }
  const { radius } = shown[0].snapshot.space.objects;
  const corrections = shown.map(({ correction }) => correction).sort((a, b) => a - b);
  expect(corrections[0]).not.toBeNull();
  expect(corrections[Math.floor(0.99 * corrections.length)]).toBeLessThan(radius[1] / 100);
  const ticks = shown.map(({ snapshot }) => snapshot.tick);
  expect(ticks).toEqual(ticks.map((_, index) => ticks[0] + 4 * index));
});

test("a host's leap in time is not flown through, and moves out of order are refused", () => {
  const { game, playback, run, shown } = overLine(() => 75);
  run(40);
  const feedback = { handling: game.handling(1), lander: null, applied: 0, behindTicks: 0, events: 0 };
  const arrive = (tick) =>
    playback.receive({ snapshot: { ...game.snapshot(1), tick }, events: [], feedback }, 400);
  const LATER = 1_000_000;
  shown.length = 0;
  for (let tick = LATER; tick <= LATER + 16; tick += 4) arrive(tick);
  expect(shown.map(({ snapshot }) => snapshot.tick)).toEqual([LATER]);
  expect(() => arrive(40)).toThrow('out of order');
  expect(() => Array.from({ length: 40 }, () => arrive(LATER + 16))).toThrow('out of order');
});

test('when the host moves the ship, it glides to its new place', () => {
  const { game, run, shown } = overLine(() => 75);
  run(200);
  const placeOf = ({ snapshot }) => snapshot.space.objects.position[3];
  const before = placeOf(shown.at(-1));
  shown.length = 0;
  game.mission.world.state.objects[1].body.position.x += 1000;
  run(200);
  const steps = shown.map(
    (update, index) => placeOf(update) - (index > 0 ? placeOf(shown[index - 1]) : before),
  );
  expect(Math.max(...steps)).toBeLessThan(250);
  expect(placeOf(shown.at(-1))).toBeCloseTo(before + 1000, 0);
});

test('on a moon, the pod answers in the next update, and flies as the host then flies it', () => {
  const { game, playback, run, nextUpdate } = overLine(() => 75, loadSortie('lander'));
  run(200);
  playback.input(['thrust', 'yaw'].map((action) => ({ action, value: 1 })));
  const { pod } = nextUpdate().snapshot.surface;
  expect([pod.burn, Math.sign(pod.heading), game.snapshot(1).surface.pod.burn]).toEqual([
    'thrust',
    1,
    'none',
  ]);

  playback.input([
    { action: 'hold-height', value: 1 },
    { action: 'pitch', value: -1 },
  ]);
  run(40);
  playback.input([{ action: 'thrust', value: 0 }]);
  run(200);
  const predicted = nextUpdate().snapshot;
  run(predicted.tick + game.state.mission.seats[1].lag + 1 - game.tick);
  const flown = game.snapshot(1).surface.pod;
  expect(flown.clearance).toBeGreaterThan(1);
  for (const axis of [0, 1, 2])
    expect(predicted.surface.pod.position[axis]).toBeCloseTo(flown.position[axis], 1);
});

test("a guest's view of a fight is within a pixel of the host's", () => {
  const melee = { ships: 30, friendly: ['predator'], hostile: ['sabre'] };
  const { game } = testGame({ sortie: sortieWith({ melee }), data });
  const [encoder, decoder] = [new StreamEncoder(VIEW_PRECISION), new StreamDecoder()];
  const worst = { place: 0, turn: 0, shot: 0 };
  let shotsSeen = 0;
  while (game.tick < 2500) {
    game.step([]);
    if (!game.moved || game.tick < 2000) continue;
    const truth = game.snapshot();
    const packet = encoder.encode({ snapshot: guestViewOf(truth, { handling: null }), events: [] });
    const { objects, shots } = snapshotOf(decoder.decode(packet).snapshot).space;
    const real = truth.space.objects;
    const rangeOf = (row) =>
      1000 + Math.hypot(...[0, 1, 2].map((axis) => real.position[3 * row + axis] - real.position[axis]));
    real.position.forEach((value, at) => {
      worst.place = Math.max(
        worst.place,
        Math.abs(value - objects.position[at]) / rangeOf(Math.floor(at / 3)),
      );
    });
    real.orientation.forEach((value, at) => {
      const row = Math.floor(at / 9);
      worst.turn = Math.max(
        worst.turn,
        (Math.abs(value - objects.orientation[at]) * real.radius[row]) / rangeOf(row),
      );
    });
    truth.space.shots.position.forEach((value, at) => {
      worst.shot = Math.max(worst.shot, Math.abs(value - shots.position[at]));
    });
    shotsSeen += shots.count;
  }
  expect(worst.place).toBeLessThan(1 / 2000);
  expect(worst.turn).toBeLessThan(1 / 900);
  expect(worst.shot).toBeLessThanOrEqual(32);
  expect(shotsSeen).toBeGreaterThan(100);
});

import { describe, expect, test } from 'vitest';
import { distance, vec3 } from '../../../sim/math/vector.ts';
import { sendHome } from '../../../sim/mission/landing.ts';
import { View } from '../../../sim/mission/types.ts';
import { explode } from '../../../sim/orders/explode.ts';
import { installedData, sortieWith, testGame } from '../../support/game.ts';
import { describeShared, STANDIN_DIR } from '../../support/shared.ts';

const data = installedData();
const FAR = { at: [0, 0, 900_000] };
const LAUNCHES = { launch: { from: 'home' } };
const wing = (more = {}) => ({ type: 0, count: 2, wing: true, at: [5000, 0, 60_000], ...more });
const at = (seconds, ...commands) => ({ when: { Time: seconds }, do: commands });
const CLEARED = at(0, { ClearToLand: { on: 'home' } });

function fly({ carrier = {}, flights = {}, ...space } = {}, setup = {}) {
  const home = { type: 'reliant', side: 'friendly', at: [0, 0, 0], ...carrier };
  const sortie = sortieWith({ player: { at: [0, 0, 70_000] }, flights: { home, ...flights }, ...space });
  const flown = testGame({ sortie, data, ...setup });
  const until = (event, fields = {}, limit = 20_000) =>
    flown.runUntil(() => flown.eventsOf(event, fields).length > 0, limit);
  const untilStage = (stageName) => until('order', { object: 0, stageName });
  return { ...flown, until, untilStage, home: flown.flight('home')[0] };
}

/** Launches, jumps and lands under the autopilot. */
function roundTrip(carrier, setup = {}) {
  const triggers = [
    { name: 'out', when: { Launched: 'player' }, do: [{ ReadyJump: FAR }] },
    { after: 'out', when: { JumpedIn: 'player' }, do: CLEARED.do },
  ];
  const flown = fly({ carrier, player: LAUNCHES, flights: { wing: wing(LAUNCHES) }, triggers }, setup);
  while (!flown.game.ending && flown.game.tick < 12_000) flown.step(flown.game.autopilot());
  return flown;
}

describe('from hangar to hangar', () => {
  test.each([
    ['the tubes of the Reliant', 12],
    ['the side bay of the Badanov', 55],
    ['a ship with no launch point', 33],
  ])('the autopilot goes out and back by %s, unhurt', (_, type) => {
    const { game, trace, eventsOf } = roundTrip({ type });
    const own = trace.filter(({ object, event }) => object === 0 && /^(launched|jumped|landed)/.test(event));
    expect(own.map(({ event }) => event)).toEqual(['launched', 'jumped-out', 'jumped-in', 'landed']);
    expect(eventsOf('jumped-in')).toHaveLength(3);
    expect(eventsOf('collision')).toEqual([]);
    expect(game.ending).toBe('won');
  });

  test('eight seats and two wingmen share six tubes, from a carrier under way', () => {
    const { game, eventsOf } = roundTrip({ order: { fly: { to: [400_000, 0, 400_000] } } }, { seats: 8 });
    expect(eventsOf('launched')).toHaveLength(10);
    expect(eventsOf('jumped-in')).toHaveLength(10);
    expect(eventsOf('seat-end', { ending: 'won' })).toHaveLength(8);
    expect(game.ending).toBe('won');
  });
});

describeShared('on an install', () => {
  test('the autopilot goes out and back', () => {
    expect(roundTrip({}, { data: installedData(STANDIN_DIR) }).game.ending).toBe('won');
  });
});

describe('a launch', () => {
  test('waits for StartLaunch, and keeps an order given meanwhile for afterwards', () => {
    const triggers = [
      at(1, { SetAI: { flight: 'wing', order: { hold: true } } }),
      at(20, { StartLaunch: 'wing' }),
    ];
    const { until, ticksOf, flight, run } = fly({
      flights: { wing: wing({ launch: { from: 'home', wait: true } }) },
      triggers,
    });
    until('launched');
    run(300);
    expect(ticksOf('launched')[0]).toBeGreaterThan(2000);
    expect(flight('wing').map(({ orders }) => orders.map(({ name }) => name))).toEqual([['idle'], ['idle']]);
  });

  test('shows the hangar, refuses EJECT, and gives the view back', () => {
    const { press, mission, until, untilStage, eventsOf } = fly({ player: LAUNCHES });
    untilStage('lower');
    press('eject');
    expect(eventsOf('eject-refused')).toHaveLength(1);
    expect(mission()).toMatchObject({
      hangar: expect.any(Number),
      view: { view: View.LaunchTube, locked: true },
    });
    until('launched');
    expect(mission().hangar).toBeUndefined();
    expect(mission().view).toMatchObject({ view: View.Cockpit, locked: false });
  });

  test.each([
    ['lower', 'destroyed'],
    ['clear', null],
  ])('whose carrier blows up at %s ends as %s', (stage, outcome) => {
    const { world, home, seat, run, untilStage } = fly({ player: LAUNCHES });
    untilStage(stage);
    explode(world, home);
    run(20);
    expect(seat.outcome).toBe(outcome);
    expect(seat.view.locked).toBe(outcome !== null);
  });

  test('names a carrier that is not there', () => {
    expect(() => sortieWith({ player: { launch: { from: 'nobody' } } })).toThrow(
      /player\.launch\.from.*nobody/,
    );
  });
});

describe('a jump', () => {
  test('is refused until it is ready, and then takes the wing to its place', () => {
    const { press, run, until, mission, eventsOf, player, flight } = fly({
      flights: { wing: wing() },
      triggers: [at(1, { ReadyJump: FAR })],
    });
    press('jump');
    expect(eventsOf('passage-refused', { reason: 'no-jump' })).toHaveLength(1);
    run(200);
    expect(mission().prompt).toBe('jump');
    press('jump');
    until('jumped-in');
    expect(distance(player.body.position, vec3(...FAR.at))).toBeLessThan(500);
    expect(flight('wing').map(({ body }) => Math.round(body.position.x))).toEqual([-3000, 3000]);
  });

  test('goes unasked after the reminders', () => {
    const { until, eventsOf } = fly({ triggers: [at(0, { ReadyJump: FAR })] });
    until('jumped-out', {}, 9100);
    expect(eventsOf('radio').filter(({ line }) => line.startsWith('jmp'))).toHaveLength(5);
  });

  test('brings a flight in, and takes it out of the sortie without its being destroyed', () => {
    const triggers = [{ when: { JumpedIn: 'raiders' }, do: [{ JumpOut: { flight: 'raiders' } }] }];
    const { run, eventsOf, flight } = fly({
      flights: { raiders: { type: 'kurgan', ...FAR, jumpIn: true } },
      triggers,
    });
    run(1200);
    expect([eventsOf('jumped-out').length, eventsOf('destroyed').length, flight('raiders').length]).toEqual([
      1, 0, 0,
    ]);
  });
});

describe('a landing', () => {
  test('is refused with its reason', () => {
    const { press, eventsOf, run, world, home } = fly({ player: LAUNCHES });
    press('land');
    run(1400);
    press('land');
    explode(world, home);
    press('land');
    expect(eventsOf('passage-refused').map(({ reason }) => reason)).toEqual([
      'busy',
      'not-cleared',
      'no-carrier',
    ]);
  });

  test('ends the sortie with the outcome that it has set', () => {
    const { press, runToEnd, game } = fly({
      triggers: [at(0, { ClearToLand: { on: 'home', outcome: 'lost' } })],
    });
    press('land');
    runToEnd();
    expect(game.ending).toBe('lost');
  });

  test('leaves EJECT working until the cutaway', () => {
    const { press, runToEnd, game } = fly({ triggers: [CLEARED] });
    press('land');
    press('eject');
    runToEnd();
    expect(game.ending).toBe('rescued');
  });

  test.each([
    ['approach', null],
    ['enter', 'destroyed'],
    ['down', 'won'],
  ])('whose carrier blows up at %s ends as %s', (stage, outcome) => {
    const { world, home, seat, press, run, untilStage } = fly({ triggers: [CLEARED] });
    press('land');
    untilStage(stage);
    explode(world, home);
    run(20);
    expect(seat.outcome).toBe(outcome);
    expect(seat.view.locked).toBe(outcome !== null);
  });

  test('is not needed to send home a pilot who has no carrier', () => {
    const { game, seat, runToEnd } = fly();
    sendHome(game.mission, seat, 'lost');
    runToEnd();
    expect(game.ending).toBe('lost');
  });

  test('takes a flight of the computer aboard', () => {
    const { runUntil, flight, eventsOf } = fly({
      flights: { wing: wing() },
      triggers: [at(0, { Land: { flight: 'wing', on: 'home' } })],
    });
    runUntil(() => flight('wing').length === 0, 4000);
    expect(eventsOf('landed')).toHaveLength(2);
  });
});

describe('docking', () => {
  test('holds a freighter at its port until it has another order', () => {
    const flights = { freighter: { type: 'mammoth', at: [60_000, -20_000, 60_000] } };
    const { until, run, flight, eventsOf } = fly({
      carrier: { type: 200 },
      flights,
      triggers: [at(0, { Dock: { flight: 'freighter', at: 'home' } })],
    });
    until('docked');
    const [{ body }] = flight('freighter');
    const berth = { ...body.position };
    run(1000);
    expect(distance(body.position, berth)).toBeLessThan(1);
    expect(eventsOf('destroyed')).toEqual([]);
  });

  test('rearms a player, and lets them go', () => {
    const { until, run, player, mission, eventsOf } = fly({
      carrier: { type: 'nanny' },
      triggers: [at(0, { Dock: { flight: 'player', at: 'home' } })],
    });
    const full = player.arms.racks.map(({ count }) => count);
    for (const rack of player.arms.racks) rack.count = 0;
    until('docked');
    run(1200);
    expect(player.arms.racks.map(({ count }) => count)).toEqual(full);
    expect(mission().view.locked).toBe(false);
    expect(eventsOf('collision')).toEqual([]);
  });
});

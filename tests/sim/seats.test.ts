import { expect, test } from 'vitest';
import { loadSortie } from '../../assets/library/sorties.ts';
import { distance } from '../../sim/math/vector.ts';
import { View } from '../../sim/mission/types.ts';
import { objectsOf } from '../../sim/world/world.ts';
import { installedData, sortieWith, testGame } from '../support/game.ts';

const data = installedData();
const tap = (seat, action) => [1, 0].map((value) => ({ action, value, seat }));
const bySeat = (events, field) => events.map((event) => [event.seat, event[field]]);

test('eight seats start apart, each in the slot of its number', () => {
  const { world, step, eventsOf } = testGame({ seats: 8 });
  step();
  expect(bySeat(eventsOf('spawn'), 'object')).toEqual([0, 1, 2, 3, 4, 5, 6, 7].map((seat) => [seat, seat]));
  const bodies = objectsOf(world).map(({ body }) => body);
  const gaps = bodies.flatMap((a, index) =>
    bodies.slice(0, index).map((b) => distance(a.position, b.position)),
  );
  expect(Math.min(...gaps)).toBeGreaterThan(2 * bodies[0].radius);
});

test('each seat has its own controls, target, view and score', () => {
  const flights = { foe: { type: 'sabre', at: [0, 0, 50_000], order: { hold: true } } };
  const { game, step, run, flight, finishOff } = testGame({ seats: 2, sortie: sortieWith({ flights }) });
  step([...tap(1, 'full-throttle'), ...tap(1, 'nearest-enemy'), ...tap(0, 'view-chase')]);
  const seen = [0, 1].map((seat) => game.snapshot(seat));
  expect(seen.map(({ space: { player } }) => [player.slot, player.throttle, player.target?.slot])).toEqual([
    [0, 0, undefined],
    [1, 1, 2],
  ]);
  expect(seen.map(({ mission: { view } }) => [view.view, view.subject])).toEqual([
    [View.Chase, 0],
    [View.Cockpit, 1],
  ]);
  finishOff(flight('foe')[0], { by: flight('player')[1] });
  run(1);
  expect([0, 1].map((seat) => game.report(seat).score)).toEqual([0, 100]);
});

test('two seats in one skirmish meet different fates, each heard on its own radio, and the end comes last', () => {
  const { game, step, run, runToEnd, eventsOf, trace } = testGame({
    data,
    seats: 2,
    sortie: loadSortie('skirmish'),
  });
  game.state.mission.odds = [1, 0, 0];
  step(tap(1, 'eject'));
  run(800);
  game.state.mission.odds = [0, 1, 0];
  step(tap(0, 'eject'));
  runToEnd();
  expect(bySeat(eventsOf('seat-end'), 'ending')).toEqual([
    [1, 'rescued'],
    [0, 'captured'],
  ]);
  expect(
    bySeat(
      eventsOf('radio').filter(({ line }) => line.includes('pkup')),
      'line',
    ),
  ).toEqual([
    [1, expect.stringMatching(/^nan/)],
    [0, expect.stringMatching(/^ant/)],
  ]);
  expect([game.report(1).ticks, game.report(0).ticks]).toEqual([1901, 801 + 1901]);
  expect(trace.at(-1)).toMatchObject({ event: 'end', ending: 'captured' });
});

test('seats that eject together are picked up apart', () => {
  const { step, runToEnd, eventsOf } = testGame({ data, seats: 3, odds: [1, 0, 0] });
  step([0, 1, 2].flatMap((seat) => tap(seat, 'eject')));
  runToEnd();
  expect([eventsOf('scooped').map(({ pod }) => pod), eventsOf('collision')]).toEqual([[0, 1, 2], []]);
});

test('a sortie that one seat wins is won, though another was lost in it', () => {
  const triggers = [{ when: { Time: 10 }, do: [{ EndMission: 'won' }] }];
  const { game, player, finishOff, runToEnd } = testGame({ seats: 2, sortie: sortieWith({ triggers }) });
  finishOff(player, { blow: 5000 });
  runToEnd();
  expect([game.report(0).ending, game.report(1).ending, game.ending]).toEqual(['destroyed', 'won', 'won']);
});

test('space goes on while a seat is on the moon', () => {
  const { game, step, run, flight } = testGame({ data, seats: 2, sortie: sortieWith({}, { surface: {} }) });
  step([...tap(0, 'eject'), ...tap(1, 'full-throttle')]);
  run(750);
  const { position } = flight('player')[1].body;
  const before = position.z;
  run(100);
  expect(position.z - before).toBeGreaterThan(5000);
  expect([0, 1].map((seat) => game.snapshot(seat))).toMatchObject([
    { mission: { stage: 'surface' }, space: null, surface: {} },
    { mission: { stage: 'space' }, space: {}, surface: null },
  ]);
});

test("what is only seen or heard never draws on the rules' random numbers", () => {
  const games = [1, 2].map((looks) => {
    const flown = testGame({ data, sortie: loadSortie('lifeguard') });
    flown.game.state.mission.looks.value = looks;
    while (flown.game.tick < 4000) flown.step(flown.game.autopilot());
    return {
      random: flown.game.state.mission.random,
      bodies: objectsOf(flown.world).map(({ body }) => body),
    };
  });
  expect(games[1]).toEqual(games[0]);
});

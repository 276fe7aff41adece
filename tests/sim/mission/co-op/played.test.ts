import { expect, test } from 'vitest';
import { loadSortie } from '../../../../assets/library/sorties.ts';
import { View } from '../../../../sim/mission/types.ts';
import { explode } from '../../../../sim/orders/explode.ts';
import { currentOrder } from '../../../../sim/orders/stack.ts';
import { networkGame, tap, vacate } from './support.ts';

const FLIGHTS = {
  nanny: { type: 'nanny', at: [0, 0, 60_000], facing: [0, 0, -1] },
  reliant: { type: 'reliant', at: [0, 60_000, 0] },
};

/** The first seat is in its pod, and the second has taken the nanny ship's controls. */
function inTheNanny() {
  const flown = networkGame({ flights: FLIGHTS });
  flown.step(tap(0, 'eject'));
  expect(flown.seen(1).mission.nanny).toBe('offered');
  flown.step(tap(1, 'fly-nanny'));
  return { ...flown, nanny: flown.flight('nanny')[0], fighter: flown.flight('player')[1] };
}

test('in Adrift one player ejects, the other shoots the hunters down, and the first launches again', () => {
  const { game, step, eventsOf, flight, seen } = networkGame({}, { sortie: loadSortie('adrift') });
  step(tap(0, 'eject'));
  while (game.mission.state.objectives.again !== 'done' && game.tick < 20_000)
    step(game.autopilot().filter(({ action }) => action !== 'eject' && action !== 'cover-me'));
  expect(eventsOf('kill', { seat: 1 }).length).toBeGreaterThan(0);
  expect(eventsOf('pod', { news: 'relaunched' })).toMatchObject([{ object: 0 }]);
  expect(flight('player').map((ship) => currentOrder(ship).name)).toEqual(Array(2).fill('player-control'));
  expect(seen(0).mission.objectives[1]).toMatchObject({ state: 'done' });
});

test('a friend flies the nanny ship to the pod, scoops it up and goes back, and the pilot launches again', () => {
  const { step, run, runUntil, seen, nanny, fighter, eventsOf } = inTheNanny();
  expect(seen(1)).toMatchObject({
    space: { player: { slot: nanny.slot } },
    mission: { nanny: 'fetching', view: { view: View.Chase, subject: nanny.slot }, waypoint: { object: 0 } },
  });
  expect(seen(0).mission.pod.cover).toBe(1);
  step([...tap(1, 'zero-throttle'), ...tap(1, 'fire')]);
  run(200);
  expect([currentOrder(nanny).name, nanny.body.position.z]).toEqual(['piloted', 60_000]);

  step(tap(1, 'full-throttle'));
  while (seen(1).mission.nanny === 'fetching') run(20);
  step(tap(1, 'fire'));
  expect(seen(1).mission).toMatchObject({ nanny: 'scooping', view: { view: View.External } });
  runUntil(() => eventsOf('pod', { news: 'ferried' }).length > 0);
  step();
  expect(seen(1).mission).toMatchObject({ nanny: 'ferrying', view: { view: View.Chase } });
  step(tap(1, 'fly-nanny'));
  expect(seen(1)).toMatchObject({
    space: { player: { slot: 1 } },
    mission: { view: { view: View.Cockpit } },
  });
  expect(fighter.orders.map(({ name }) => name)).toEqual(['player-control']);

  runUntil(() => eventsOf('pod', { news: 'home' }).length > 0);
  step(tap(0, 'relaunch'));
  expect(eventsOf('pod', { news: 'relaunched' })).toMatchObject([{ object: 0 }]);
});

test.each([
  ['their fighter is doomed', ({ finishOff, fighter }) => finishOff(fighter)],
  ['the nanny ship is destroyed', ({ world, nanny }) => explode(world, nanny)],
  ['they drop out', ({ step }) => step(vacate(1))],
  ['they eject', ({ step }) => step(tap(1, 'eject'))],
])('a player leaves the nanny ship when %s', (_when, happen) => {
  const flown = inTheNanny();
  happen(flown);
  flown.step();
  expect(flown.seen(1)).toMatchObject({ space: { player: { slot: 1 } }, mission: { view: { subject: 1 } } });
  const orders = [flown.nanny, flown.fighter].flatMap((ship) => ship.orders.map(({ name }) => name));
  expect(orders.filter((name) => ['piloted', 'cover-pod', 'formation'].includes(name))).toEqual([]);
});

test('one nanny ship takes one player', () => {
  const { step, seen } = networkGame({ flights: FLIGHTS }, { seats: 3 });
  step(tap(0, 'eject'));
  step([...tap(1, 'fly-nanny'), ...tap(2, 'fly-nanny')]);
  expect([1, 2].map((seat) => seen(seat).mission.nanny)).toEqual(['fetching', undefined]);
});

test('time passes faster only while every player who is present asks', () => {
  const { game, step, run } = networkGame({}, { seats: 3 });
  const hurry = (seat) => step([{ action: 'hurry', value: 1, seat }]);
  step([...tap(0, 'eject'), ...tap(1, 'eject'), ...vacate(2)]);
  run(230);
  hurry(0);
  expect(game.pace).toBe(1);
  hurry(1);
  expect(game.pace).toBe(5);
  step(vacate(2, 0));
  expect(game.pace).toBe(1);
});

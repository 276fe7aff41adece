import { describe, expect, test } from 'vitest';
import { distance, fromTriple } from '../../../../sim/math/vector.ts';
import { currentOrder } from '../../../../sim/orders/stack.ts';
import { isActive } from '../../../../sim/world/space-object.ts';
import { fly, parked } from './support.ts';

const watching = (conditions) => Object.entries(conditions).map(([name, when]) => ({ name, when, do: [] }));
const fired = ({ eventsOf }) => eventsOf('trigger').map(({ name }) => name);

describe('waves', () => {
  const flights = { a: parked({ waves: [1, 2], waveGap: 1 }) };

  test('follow one another, and the flight is destroyed only with the last', () => {
    const triggers = watching({
      second: { Wave: { flight: 'a', number: 2 } },
      all: { Destroyed: { flight: 'a' } },
    });
    const flown = fly({ flights, triggers });
    const { run, flight, finishOff, eventsOf } = flown;
    finishOff(flight('a')[0]);
    run(300);
    expect(eventsOf('spawn', { tick: 100 }).map(({ name }) => name)).toEqual(['a 2', 'a 3']);
    expect(fired(flown)).toEqual(['second']);
    for (const ship of flight('a').filter(isActive)) finishOff(ship);
    run(300);
    expect([fired(flown), flight('a').filter(isActive)]).toEqual([['second', 'all'], []]);
  });

  test('are called off with their flight', () => {
    const flown = fly({
      flights,
      triggers: [{ do: [{ RemoveFlightGroup: 'a' }] }, ...watching({ gone: { Gone: 'a' } })],
    });
    flown.run(300);
    expect([fired(flown), flown.flight('a')]).toEqual([[0, 'gone'], []]);
  });

  test('that are sent early stand clear of the last', () => {
    const { run, flight } = fly({ flights, triggers: [{ do: [{ SendWave: 'a' }, { SendWave: 'a' }] }] });
    run(1);
    const bodies = flight('a').map(({ body }) => body);
    const gaps = bodies.flatMap((one, place) =>
      bodies.slice(0, place).map((other) => distance(one.position, other.position)),
    );
    expect(bodies).toHaveLength(5);
    expect(Math.min(...gaps)).toBeGreaterThan(2 * bodies[0].radius);
  });
});

test('a named ship is commanded, counted and traced by itself', () => {
  const flights = { a: parked({ count: 3, names: ['one', 'two'] }) };
  const triggers = [
    { do: [{ SetTargetable: { flight: 'two', on: false } }] },
    ...watching({
      one: { Destroyed: { flight: 'one', by: 'player' } },
      two: { Destroyed: { flight: 'two' } },
      stolen: { Destroyed: { flight: 'a', count: 1, by: 'two' } },
      left: { Flying: { flight: 'a', atMost: 2 }, Pilots: { flight: 'one', are: 'dead' } },
    }),
  ];
  const flown = fly({ flights, triggers });
  flown.run(4);
  expect(flown.flight('a').map(({ status }) => status.targetable)).toEqual([true, false, true]);
  flown.finishOff(flown.flight('one')[0], { by: flown.player });
  flown.run(8);
  expect(fired(flown)).toEqual([0, 'one', 'left']);
  expect(
    flown
      .eventsOf('spawn')
      .slice(1)
      .map(({ name }) => name),
  ).toEqual(['one', 'two', 'a 3']);
});

test("conditions follow one pilot's pod from the ejection to the ship that takes it", () => {
  const flights = {
    a: parked({ count: 2, names: ['one', 'two'], ejects: true }),
    nanny: { type: 'nanny', at: [0, 0, 30_000], order: { scoop: 'anyone' } },
  };
  const triggers = watching({
    out: { Ejected: { flight: 'two' }, Pilots: { flight: 'a', are: 'adrift' } },
    other: { ObjectScooped: { flight: 'nanny', pod: ['one', 'player'] } },
    home: {
      ObjectScooped: { flight: 'nanny', pod: ['one', 'two'] },
      Pilots: { flight: 'two', are: 'rescued' },
    },
  });
  const flown = fly({ flights, triggers });
  flown.finishOff(flown.flight('two')[0]);
  flown.runUntil(() => fired(flown).includes('home'));
  expect(fired(flown)).toEqual(['out', 'home']);
});

describe('places', () => {
  const routes = {
    fence: [
      [0, 0, 60_000],
      [30_000, 0, 90_000],
      [-30_000, 0, 90_000],
    ],
  };

  /** The route's points, in the order that the ship comes near them. */
  function visits(order, ticks) {
    const { flight, run } = fly({ routes, flights: { a: parked({ order }) } });
    const seen = [];
    for (let tick = 0; tick < ticks; tick += 20) {
      run(20);
      const near = routes.fence.findIndex(
        (point) => distance(fromTriple(point), flight('a')[0].body.position) < 5000,
      );
      if (near >= 0 && near !== seen.at(-1)) seen.push(near);
    }
    return seen;
  }

  test('a route is flown once, or patrolled for ever', () => {
    expect(visits({ fly: { to: 'fence' } }, 6000)).toEqual([0, 1, 2]);
    expect(visits({ patrol: { route: 'fence' } }, 6000).slice(0, 5)).toEqual([0, 1, 2, 0, 1]);
  });

  test('a patrol fights what comes within its range', () => {
    const orderAt = (range) => {
      const flights = {
        a: { type: 'sabre', at: [0, 0, 50_000], order: { patrol: { route: 'fence', range } } },
      };
      const { flight, run } = fly({ routes, flights });
      run(200);
      return currentOrder(flight('a')[0]).name;
    };
    expect([orderAt(10_000), orderAt(100_000)]).toEqual(['guard-route', 'fight']);
  });

  test('a point gives a place to flights, waypoints and distances', () => {
    const flights = { a: parked({ from: 'far', at: [10, 0, 0] }) };
    const triggers = [
      {
        when: { Distance: { flight: 'a', to: 'far', within: 11 } },
        do: [{ SetWaypoint: { label: 'Far', at: 'far' } }],
      },
    ];
    const { run, seat } = fly({ points: { far: [0, 0, 900_000] }, flights, triggers });
    run(4);
    expect(seat.waypoint).toEqual({ label: 'Far', at: [0, 0, 900_000] });
  });
});

test('objectives settle themselves, only the primary ones count, and the debriefing knows', () => {
  const objectives = {
    main: { text: 'Main', done: { Time: 2 } },
    extra: { text: 'Extra', kind: 'secondary', failed: { Time: 1 } },
    found: { text: 'Found', kind: 'hidden', done: { Outcome: 'won' } },
    missed: { text: 'Missed', kind: 'hidden', failed: { Time: 1 } },
  };
  const triggers = [
    { when: { Primaries: 'failed' }, do: [{ EndMission: 'lost' }] },
    { name: 'win', when: { Primaries: 'done' }, do: [{ EndMission: 'won' }] },
  ];
  const debriefing = {
    won: ['Won.', { if: { Objective: { extra: 'done' } }, text: 'And more.' }],
    always: [{ if: { Fired: 'win' }, text: 'Count {n}.' }],
  };
  const { mission, runToEnd, game } = fly({ objectives, triggers }, { debriefing });
  expect(mission().objectives.map(({ text }) => text)).toEqual(['Main', 'Extra']);
  runToEnd();
  expect(game.report()).toMatchObject({
    debriefing: 'Won.\nCount 0.',
    objectives: [{ done: true }, { done: false, kind: 'secondary' }, { text: 'Found', done: true }],
    objectiveStates: { main: 'done', extra: 'failed', found: 'done', missed: 'failed' },
  });
});

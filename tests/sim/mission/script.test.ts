import { describe, expect, test } from 'vitest';
import { distance, set, vec3 } from '../../../sim/math/vector.ts';
import { DISRUPTED } from '../../../sim/orders/disrupted.ts';
import { currentOrder, newOrder, pushOrder } from '../../../sim/orders/stack.ts';
import { isActive } from '../../../sim/world/space-object.ts';
import { Side } from '../../../sim/world/types.ts';
import { objectsOf } from '../../../sim/world/world.ts';
import { sortieWith, testGame } from '../../support/game.ts';
import { TYPE } from '../../support/space.ts';

const parked = (more = {}) => ({ type: 0, at: [0, 0, 50_000], order: { hold: true }, ...more });
const fly = (space, more = {}) => testGame({ sortie: sortieWith(space, more) });

/** A sortie whose last trigger, made of `fields`, completes an objective. */
function watch(fields, { flights = {}, triggers = [] } = {}) {
  const last = { ...fields, do: [{ SetObjective: { it: 'done' } }] };
  const flown = fly({ flights, objectives: { it: { text: 'It' } }, triggers: [...triggers, last] });
  const firedAfter = (ticks) => {
    flown.run(ticks);
    return flown.mission().objectives[0].state === 'done';
  };
  return { ...flown, firedAfter };
}

describe('a trigger', () => {
  test('on Time fires once, so many seconds after the start', () => {
    const { run, ticksOf } = watch({ when: { Time: 2 } });
    run(900);
    expect(ticksOf('objective')).toEqual([200]);
  });

  test('waits for every trigger it comes after, and counts its Time from the last', () => {
    const triggers = [
      { name: 'a', when: { Time: 1 }, do: [] },
      { name: 'b', when: { Time: 3 }, do: [] },
    ];
    const { run, ticksOf } = watch({ after: ['a', 'b'], when: { Time: 2 } }, { triggers });
    run(900);
    expect(ticksOf('objective')).toEqual([500]);
  });

  test('never fires once a trigger named by unless has', () => {
    const triggers = [{ name: 'a', when: { Time: 1 }, do: [] }];
    expect(watch({ unless: 'a', when: { Time: 1 } }, { triggers }).firedAfter(300)).toBe(false);
    expect(watch({ unless: 'a', when: { Time: 0.5 } }, { triggers }).firedAfter(300)).toBe(true);
  });

  test.each([['other'], [[0, 0, 50_000]]])(
    'on Distance fires as the player comes within reach of %j',
    (to) => {
      const { player, firedAfter } = watch(
        { when: { Distance: { to, within: 9000 } } },
        { flights: { other: parked() } },
      );
      player.body.position.z = 40_999;
      expect(firedAfter(8)).toBe(false);
      player.body.position.z = 41_001;
      expect(firedAfter(8)).toBe(true);
    },
  );

  test('on Destroyed waits for all of its flights, even one that has yet to appear', () => {
    const flights = { a: parked(), b: parked({ late: true, at: [0, 9000, 0] }) };
    const triggers = [{ when: { Time: 1 }, do: [{ CreateFlightGroup: 'b' }] }];
    const { finishOff, flight, firedAfter } = watch(
      { when: { Destroyed: { flight: ['a', 'b'] } } },
      { flights, triggers },
    );
    finishOff(flight('a')[0]);
    expect(firedAfter(200)).toBe(false);
    finishOff(flight('b')[0]);
    expect(firedAfter(4)).toBe(true);
  });

  test('on Destroyed with a count takes a ship whose pilot ejects as destroyed', () => {
    const flights = { a: parked({ count: 3, ejects: true }) };
    const { finishOff, flight, firedAfter } = watch(
      { when: { Destroyed: { flight: 'a', count: 2 } } },
      { flights },
    );
    const [first, , third] = flight('a');
    finishOff(first);
    expect(firedAfter(600)).toBe(false);
    finishOff(third);
    expect(firedAfter(4)).toBe(true);
  });

  test.each([[{ ObjectScooped: { flight: 'nanny' } }], [{ Gone: 'a' }]])(
    'on %j fires as the pod is aboard',
    (when) => {
      const flights = {
        a: parked({ ejects: true }),
        nanny: { type: 'nanny', at: [0, 0, 30_000], order: { scoop: 'a' } },
      };
      const triggers = [{ do: [{ DestroyFlightGroup: 'a' }] }];
      const { run, ticksOf } = watch({ when }, { flights, triggers });
      run(3000);
      expect(ticksOf('objective')[0] - ticksOf('scooped')[0]).toBeOneOf([1, 2, 3, 4]);
    },
  );

  test('on Damaged fires when a quadrant falls below the share', () => {
    const when = { Damaged: { flight: 'a', below: 0.5 } };
    const fired = [0.51, 0.49].map((armour) =>
      watch({ when }, { flights: { a: parked({ armour }) } }).firedAfter(4),
    );
    expect(fired).toEqual([false, true]);
  });

  test('on Pressed notices a tap between two moves, but not one before it was armed', () => {
    const triggers = [{ name: 'armed', when: { Time: 1 }, do: [] }];
    const { press, firedAfter } = watch({ after: 'armed', when: { Pressed: 'fire' } }, { triggers });
    press('fire');
    expect(firedAfter(200)).toBe(false);
    press('fire');
    expect(firedAfter(4)).toBe(true);
  });
});

describe('a command', () => {
  const at = (seconds, ...commands) => ({ when: { Time: seconds }, do: commands });

  test('CreateFlightGroup brings a late flight in once, measured from another flight if it says so', () => {
    const flights = { late: parked({ late: true, from: 'player' }) };
    const create = { CreateFlightGroup: 'late' };
    const { player, run, eventsOf } = fly({ flights, triggers: [at(1, create), at(2, create)] });
    set(player.body.position, 700, 0, 0);
    run(300);
    expect(eventsOf('spawn').slice(1)).toMatchObject([{ tick: 100, position: [700, 0, 50_000] }]);
  });

  test('DestroyFlightGroup warns the player as a real blow does, and RemoveFlightGroup leaves no wreck', () => {
    const commands = [
      { DestroyFlightGroup: 'player' },
      { RemoveFlightGroup: 'a' },
      { RemoveFlightGroup: 'player' },
    ];
    const { run, world, mission, eventsOf } = fly({
      flights: { a: parked() },
      triggers: [at(0, ...commands)],
    });
    run(10);
    expect([mission().ejectMarker, objectsOf(world).length, eventsOf('explosion')]).toEqual([true, 1, []]);
  });

  test('SetAI sends a flight to a place, each ship keeping its station', () => {
    const order = { fly: { to: [0, 0, 150_000] } };
    const { run, flight } = fly({
      flights: { a: parked({ count: 2 }) },
      triggers: [at(1, { SetAI: { flight: 'a', order } })],
    });
    run(3000);
    const [first, second] = flight('a');
    expect(distance(first.body.position, vec3(0, 0, 150_000))).toBeLessThan(5000);
    expect([second.body.position.x > 2000, currentOrder(second).name]).toEqual([true, 'idle']);
  });

  test('SetAI reaches a ship that a Havoc has set tumbling', () => {
    const { world, run, flight } = fly({
      flights: { a: parked() },
      triggers: [at(1, { SetAI: { flight: 'a', order: { fly: { to: [0, 0, 900_000] } } } })],
    });
    const [ship] = flight('a');
    pushOrder(world, ship, newOrder(DISRUPTED));
    run(500);
    expect([currentOrder(ship).name, ship.body.unpowered]).toEqual(['fly-to', false]);
  });

  test('SetInvulnerability keeps a flight alive', () => {
    const { finishOff, step, flight } = fly({
      flights: { a: parked() },
      triggers: [at(0, { SetInvulnerability: { flight: 'a', on: true } })],
    });
    step();
    finishOff(flight('a')[0]);
    expect(isActive(flight('a')[0])).toBe(true);
  });

  test('Say, Hint, SetWaypoint and SetObjective reach the display', () => {
    const commands = [
      { Say: 'hi' },
      { Hint: 'Go' },
      { SetWaypoint: { label: 'Home', at: [1, 2, 3] } },
      { SetObjective: { b: 'open' } },
    ];
    const objectives = { a: { text: 'A' }, b: { text: 'B', late: true } };
    const { run, mission } = fly(
      { objectives, triggers: [at(1, ...commands)] },
      { lines: { hi: { speaker: 'moose', text: 'Hi.' } } },
    );
    expect(mission()).toMatchObject({ objectives: [{ text: 'A' }], hint: null, waypoint: null, radio: null });
    run(101);
    expect(mission()).toMatchObject({
      objectives: [{ text: 'A' }, { text: 'B', state: 'open' }],
      hint: 'Go',
      waypoint: { label: 'Home', position: [1, 2, 3] },
      radio: { line: 'hi', speaker: 'moose', text: 'Hi.', startTick: 100 },
    });
  });

  test('a waypoint on a flight follows its first surviving ship, and goes with the last', () => {
    const { finishOff, run, mission, flight } = fly({
      flights: {
        a: { type: 'antanov', count: 2, at: [0, 0, 90_000], order: { fly: { to: [0, 0, 900_000] } } },
      },
      triggers: [at(0, { SetWaypoint: { label: 'Convoy', at: 'a' } })],
    });
    run(200);
    for (const ship of flight('a')) {
      const { x, y, z } = ship.body.position;
      expect(mission().waypoint).toEqual({ label: 'Convoy', position: [x, y, z], object: ship.slot });
      finishOff(ship);
      run(8);
    }
    expect(mission().waypoint).toBeNull();
  });

  test('a waypoint on a flight that the sortie lacks is refused', () => {
    const triggers = [at(0, { SetWaypoint: { label: 'Convoy', at: 'ghosts' } })];
    expect(() => fly({ triggers })).toThrow('no flight or place is named "ghosts"');
  });

  test('EndMission ends the sortie five seconds on, and nothing undoes it meanwhile', () => {
    const triggers = [
      at(1, { EndMission: 'won' }),
      at(2, { EndMission: 'lost' }, { DestroyFlightGroup: 'player' }),
    ];
    const { finishOff, run, runToEnd, player, game, ticksOf } = fly(
      { triggers },
      { debriefing: { won: 'Well done.' } },
    );
    run(150);
    finishOff(player);
    runToEnd();
    expect([ticksOf('end'), game.report().debriefing, isActive(player)]).toEqual([[600], 'Well done.', true]);
  });

  test("EndMission gives way to the pilot's fate once the ship is lost", () => {
    const { press, runToEnd, game } = fly({ triggers: [at(1, { EndMission: 'won' })] });
    press('eject');
    runToEnd();
    expect(game.ending).toBe('rescued');
  });
});

describe('a flight', () => {
  test('without an order flies with the player if in the wing, fights if of fighters, and otherwise waits', () => {
    const flights = {
      wing: { type: 0, wing: true, at: [5000, 0, 0] },
      foe: { type: 'sabre', at: [0, 0, 900_000] },
      nanny: { type: 'nanny', at: [0, 50_000, 0] },
    };
    const { flight, run } = fly({ flights });
    run(4);
    expect(Object.keys(flights).map((name) => currentOrder(flight(name)[0]).name)).toEqual([
      'formation',
      'fight',
      'idle',
    ]);
  });

  test('attacks the flight that it is told to, though another is nearer', () => {
    const flights = {
      foe: { type: 'sabre', at: [0, 0, 9000], order: { attack: 'far' } },
      far: parked({ at: [0, 0, 200_000] }),
    };
    const { flight, run } = fly({ flights });
    run(4);
    expect(currentOrder(flight('foe')[0]).target).toBe(flight('far')[0].id);
  });

  test.each([
    [0, 'regular'],
    [1, 'rookie'],
    [2, 'ace'],
    ['ace', 'ace'],
    [10, 10],
    [{ row: 2 }, 2],
  ])('with pilot %j is flown by %j, whatever the pilot table holds', (pilot, flown) => {
    expect(fly({ flights: { a: parked({ pilot }) } }).flight('a')[0].crew.pilot).toBe(flown);
  });

  test('escorts another', () => {
    const flights = {
      nanny: { type: 'nanny', at: [0, 50_000, 0], order: { fly: { to: [0, 50_000, 900_000] } } },
      guard: { type: 0, at: [40_000, 50_000, 0], order: { escort: 'nanny' } },
    };
    const { flight, run } = fly({ flights });
    run(3000);
    expect(distance(flight('guard')[0].body.position, flight('nanny')[0].body.position)).toBeLessThan(10_000);
  });

  test.each([[{}], [{ scatter: 60_000 }]])(
    'takes the side it is given, and its ships start apart: %j',
    (layout) => {
      const ships = fly({
        flights: { a: parked({ type: TYPE.nanny, side: 'hostile', count: 20, ...layout }) },
      }).flight('a');
      const gaps = ships.flatMap((a, index) =>
        ships.slice(index + 1).map((b) => distance(a.body.position, b.body.position)),
      );
      expect(Math.min(...gaps)).toBeGreaterThan(2 * ships[0].body.radius);
      expect(ships[19].side).toBe(Side.hostile);
    },
  );
});

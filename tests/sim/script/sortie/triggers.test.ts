import { describe, expect, test } from 'vitest';
import { summarize } from '../../../../sim/mission/sortie.ts';
import { sortieWith } from '../../../support/game.ts';
import { COUNT, fly, parked } from './support.ts';

describe('variables', () => {
  test('are set, added to, compared and shown', () => {
    const triggers = [
      { do: [{ Set: { lead: 'Viper' } }, { Add: { n: 2 } }, { Hint: '{lead} has {n}. {eject} ejects.' }] },
      { name: 'few', when: { Is: { n: { atMost: 1 } } }, do: [] },
      { name: 'enough', when: { Is: { n: { atLeast: 2 }, lead: 'Viper' } }, do: [] },
    ];
    const { run, eventsOf, mission } = fly({ triggers }, { variables: { lead: 'Bandit' } });
    run(8);
    expect(eventsOf('trigger').map(({ name }) => name)).toEqual([0, 'enough']);
    expect(mission().hint).toBe('Viper has 2. {eject} ejects.');
  });

  test('start as the setup says, if the sortie declares them as that kind', () => {
    expect(fly({}, {}, { sortieVariables: { n: 5, other: 1 } }).values()).toEqual({ n: 5 });
    expect(() => fly({}, {}, { sortieVariables: { n: true } })).toThrow('"n" is declared as 0');
  });

  test("pick a briefing's paragraphs", () => {
    const briefing = ['Go.', { if: { not: { Is: { lost: 0 } } }, text: '{lost} lost.', else: 'All here.' }];
    const sortie = sortieWith({}, { briefing, variables: { lost: 0 } });
    expect(summarize(sortie).briefing).toBe('Go.\nAll here.');
    expect(summarize(sortie, { lost: 2 }).briefing).toBe('Go.\n2 lost.');
  });
});

test.each([
  [{ any: [{ Time: 3 }, { Time: 1 }] }, [100]],
  [{ all: [{ Time: 2 }, { Time: 1 }] }, [200]],
  [{ Time: 1, not: { Is: { n: 1 } } }, [100]],
  [{ Time: 1, not: { any: [{ Is: { n: 0 } }, { Time: 9 }] } }, []],
])('%j fires at %j', (when, ticks) => {
  const { run, ticksOf } = fly({ triggers: [{ when, do: [] }] });
  run(400);
  expect(ticksOf('trigger')).toEqual(ticks);
});

test('steps wait, branch and hold back what comes after their trigger', () => {
  const branch = { if: { Is: { n: 1 } }, do: [{ Wait: 1 }, COUNT], else: [{ Set: { n: 9 } }] };
  const triggers = [
    { name: 'a', do: [{ Wait: 1 }, COUNT, branch, { WaitFor: { Time: 1 } }, branch] },
    { name: 'b', after: 'a', do: [] },
  ];
  const { run, eventsOf, ticksOf } = fly({ triggers });
  run(400);
  expect(eventsOf('variable').map(({ tick, value }) => `${tick}: ${value}`)).toEqual([
    '100: 1',
    '200: 2',
    '300: 9',
  ]);
  expect(ticksOf('trigger', { name: 'b' })).toEqual([300]);
});

test('Stop breaks a trigger off for good', () => {
  const triggers = [
    { name: 'a', repeat: true, do: [COUNT, { Wait: 2 }, COUNT] },
    { when: { Time: 1 }, do: [{ Stop: 'a' }] },
  ];
  const { run, values } = fly({ triggers });
  run(500);
  expect(values().n).toBe(1);
});

describe('a repeating trigger', () => {
  test('counts its Time afresh, as many times as it is told', () => {
    const { run, ticksOf } = fly({ triggers: [{ when: { Time: 1 }, repeat: 3, do: [] }] });
    run(600);
    expect(ticksOf('trigger')).toEqual([100, 200, 300]);
  });

  test('fires for each loss, even for two at once', () => {
    const triggers = [{ when: { Destroyed: { flight: 'a', count: 1 } }, repeat: true, do: [COUNT] }];
    const { run, flight, finishOff, values } = fly({ flights: { a: parked({ count: 3 }) }, triggers });
    for (const ship of flight('a').slice(0, 2)) finishOff(ship);
    run(40);
    expect(values().n).toBe(2);
  });

  test('fires for each press, and not for its release', () => {
    const { run, step, values } = fly({
      triggers: [{ when: { Pressed: 'fire' }, repeat: true, do: [COUNT] }],
    });
    for (const value of [1, 0, 1, 0]) {
      step([{ action: 'fire', value }]);
      run(20);
    }
    expect(values().n).toBe(2);
  });

  test('fires each time that a ship enters an area, and not while it stays', () => {
    const areas = { yard: { at: [0, 0, 50_000], radius: 5000 } };
    const triggers = [{ when: { Inside: { area: 'yard' } }, repeat: true, do: [COUNT] }];
    const { run, player, values } = fly({ areas, triggers });
    const counts = [0, 46_000, 50_000, 0, 54_000].map((z) => {
      player.body.position.z = z;
      run(20);
      return values().n;
    });
    expect(counts).toEqual([0, 1, 1, 1, 2]);
  });

  test('follows each run of the one that it comes after', () => {
    const triggers = [
      { name: 'b', after: 'a', repeat: true, do: [COUNT] },
      { name: 'a', when: { Time: 1 }, repeat: 3, do: [] },
    ];
    const { run, values } = fly({ triggers });
    run(600);
    expect(values().n).toBe(3);
  });
});

test('chance and Roll go by the seed', () => {
  const triggers = [
    { when: { Time: 0.2 }, repeat: 100, chance: 0.25, do: [COUNT] },
    { do: [{ Roll: { side: ['left', 'right'] } }] },
  ];
  const after = (seed, ticks) => {
    const { run, values } = fly({ triggers }, { variables: { side: '' } }, { seed });
    run(ticks);
    return values();
  };
  expect(Math.abs(after(1, 2100).n - 25)).toBeLessThan(12);
  expect(new Set([1, 2, 3, 4, 5, 6].map((seed) => after(seed, 1).side))).toEqual(new Set(['left', 'right']));
});

describe('a limit', () => {
  test('stops triggers that set each other off for ever, and the sortie goes on', () => {
    const flip = (from, to) => ({
      name: `to-${to}`,
      when: { Is: { n: from } },
      repeat: true,
      do: [{ Set: { n: to } }],
    });
    const { run, eventsOf, game } = fly({ triggers: [flip(0, 1), flip(1, 0)] });
    run(2500);
    expect(eventsOf('script-error').map(({ text }) => text)).toEqual([
      'test: the trigger "to-1" is stopped, because it loops: a trigger may fire at most 500 times in a minute.',
    ]);
    expect([eventsOf('trigger').length, game.ending]).toEqual([1000, null]);
  });

  test('stops a trigger that sends waves without end', () => {
    const flights = { a: parked({ count: 250, late: true }) };
    const triggers = [
      { when: { Time: 0.01 }, repeat: true, do: [{ SendWave: 'a' }, { RemoveFlightGroup: 'a' }] },
    ];
    const { run, eventsOf } = fly({ flights, triggers });
    run(60);
    expect(eventsOf('script-error')).toMatchObject([
      { text: expect.stringMatching(/triggers\[0\].*at most 1000/) },
    ]);
    expect(eventsOf('spawn')).toHaveLength(1 + 250 + 1000);
  });
});

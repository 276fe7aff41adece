import { expect, test } from 'vitest';
import { COUNT, fly, parked } from './support.ts';

function flyByAutopilot(space, ticks) {
  const flown = fly(space);
  const events = [];
  while (flown.game.tick < ticks) events.push(...flown.game.step(flown.game.autopilot()));
  return { ...flown, events };
}

test('a ship is Cloaked only once it has faded, and no longer as it comes back', () => {
  const { run, ticksOf } = fly({
    flights: { ghost: parked() },
    triggers: [
      { do: [{ Cloak: ['ghost', true] }, { Wait: 5 }, { Cloak: ['ghost', false] }] },
      { when: { Cloaked: 'ghost' }, do: [COUNT, { WaitFor: { not: { Cloaked: 'ghost' } } }, COUNT] },
    ],
  });
  run(800);
  expect(ticksOf('variable').map((tick) => Math.round(tick / 50) / 2)).toEqual([2.5, 5]);
});

test('on its way to a place, the autopilot cloaks to pass an enemy and uncloaks beyond it', () => {
  const space = {
    flights: { sentry: parked({ type: 'sabre', at: [10_000, 0, 100_000] }) },
    triggers: [
      { do: [{ SetWaypoint: { label: 'Out', at: [0, 0, 900_000] } }] },
      {
        when: { Distance: { to: 'sentry', within: 15_000 } },
        do: [{ if: { Cloaked: 'player' }, do: [COUNT] }],
      },
    ],
  };
  const { events, values } = flyByAutopilot(space, 2000);
  expect(events.filter(({ event }) => event === 'cloak').map(({ on }) => on)).toEqual([true, false]);
  expect(values().n).toBe(1);
});

test('the autopilot draws alongside a neutral ship that the waypoint is on, and does it no harm', () => {
  const { events, values } = flyByAutopilot(
    {
      flights: { stranger: parked({ type: 'sabre', side: 'neutral', at: [60_000, 0, -20_000] }) },
      triggers: [
        { do: [{ SetWaypoint: { label: 'Hail', at: 'stranger' } }] },
        { when: { Distance: { to: 'stranger', within: 8000 } }, do: [COUNT] },
      ],
    },
    2000,
  );
  expect(values().n).toBe(1);
  expect(events.filter(({ event }) => event === 'shot' || event === 'collision')).toEqual([]);
});

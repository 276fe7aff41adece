import { expect, test } from 'vitest';
import { tap } from '../../../../sim/actions.ts';
import { healthOf } from '../../../../sim/world/defences.ts';
import { COUNT, fly, parked } from './support.ts';

const asking = { name: 'asking', do: [{ Prompt: 'eject' }, COUNT] };
const shown = ({ game }) => game.snapshot().mission.awaitedControl;

test('a prompt shows on every tick, and holds its steps until the button is pressed', () => {
  const flown = fly({ fate: 'played', triggers: [asking] });
  flown.run(10);
  for (let tick = 0; tick < 8; tick++) {
    flown.run(1);
    expect(shown(flown)).toBe('eject');
  }
  expect(flown.values().n).toBe(0);
  flown.game.step(tap('eject'));
  flown.run(10);
  expect([flown.values().n, shown(flown)]).toEqual([1, undefined]);
});

test('a prompt goes when its trigger is stopped', () => {
  const flown = fly({ triggers: [asking, { when: { Time: 1 }, do: [{ Stop: 'asking' }] }] });
  flown.run(110);
  expect([flown.values().n, shown(flown)]).toEqual([0, undefined]);
});

test('the autopilot presses what it is prompted for', () => {
  const { game, values } = fly({ fate: 'played', triggers: [asking] });
  while (game.tick < 20) game.step(game.autopilot());
  expect(game.report().ejectedAt).not.toBeNull();
  expect(values().n).toBe(1);
});

test('Repair mends every ship of its flight, and no other', () => {
  const worn = { count: 2, armour: 0.5 };
  const { run, flight } = fly({
    flights: { a: parked(worn), b: parked({ ...worn, at: [0, 0, 90_000] }) },
    triggers: [{ do: [{ Repair: 'a' }] }],
  });
  run(5);
  const health = (name) => flight(name).map(({ defences }) => healthOf(defences));
  expect([...health('a'), ...health('b')]).toEqual([1, 1, 0.5, 0.5]);
});

test('a waypoint on a flight goes on to its pod', () => {
  const { run, game } = fly({
    flights: { a: parked({ ejects: true }) },
    triggers: [{ do: [{ SetWaypoint: { label: 'Pod', at: 'a' } }, { DestroyFlightGroup: 'a' }] }],
  });
  run(500);
  expect(game.snapshot().mission.waypoint?.label).toBe('Pod');
});

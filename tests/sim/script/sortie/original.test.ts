import { expect, test } from 'vitest';
import { distance, vec3 } from '../../../../sim/math/vector.ts';
import { COMMAND_NAMES, COMMANDS, ORDER_NAMES } from '../../../../sim/mission/catalogue.ts';
import { MACHINE_COMMANDS } from '../../../../sim/mission/schema/original.ts';
import { currentOrder } from '../../../../sim/orders/stack.ts';
import { COMMAND_TABLE, ORDER_TABLE } from '../../../../sim/script/vocabulary/table.ts';
import { Side } from '../../../../sim/world/types.ts';
import { COUNT, fly, parked } from './support.ts';

const flights = { a: parked({ count: 2, names: ['one'] }), b: parked({ type: 'sabre', at: [0, 9000, 0] }) };
const routes = {
  way: [
    [0, 0, 60_000],
    [9000, 0, 70_000],
    [0, 0, 80_000],
  ],
};
const doing = (...steps) => fly({ flights, routes, triggers: [{ do: steps }] });
const SAMPLES = {
  number: 1,
  flag: true,
  text: 'x',
  ship: 'one',
  ships: 'a',
  group: 'way',
  entity: 'b',
  curve: 'way',
  path: 'way',
  order: 'Fly',
};
/** A sortie's own command of each of these names does the same, in its own words. */
const REWORDED = ['CreateFlightGroup', 'DestroyFlightGroup', 'SetObjective'];

test("only the script machine's own commands are left out", () => {
  expect(COMMAND_NAMES.filter((name) => 'inMachine' in COMMAND_TABLE[name]).sort()).toEqual(
    MACHINE_COMMANDS.toSorted(),
  );
});

test('every other command can be written and run, and warns only if it is missing', () => {
  for (const name of COMMAND_NAMES.filter((each) => ![...MACHINE_COMMANDS, ...REWORDED].includes(each))) {
    const args = COMMANDS[name].map((kind) => SAMPLES[kind]);
    const { game, step, eventsOf } = doing({ [name]: args.length === 1 ? args[0] : args });
    while (game.tick < 12 && !game.ending) step();
    game.hash();
    const { missing, idle } = COMMAND_TABLE[name];
    expect(eventsOf('script-warning').length > 0, name).toBe(Boolean(missing && !idle));
  }
});

test('so can every order', () => {
  for (const name of ORDER_NAMES.values()) {
    const { run, eventsOf } = fly({
      flights: { ...flights, c: parked({ at: [9000, 0, 0], order: { [name]: 'b' } }) },
    });
    run(12);
    expect(
      eventsOf('script-warning').some(({ text }) => text.includes('is missing')),
      name,
    ).toBe('missing' in ORDER_TABLE[name]);
  }
});

test('a command takes single ships, lists of them and the original form of a name that a sortie also has', () => {
  const { run, flight } = doing({ SetHostile: ['one', true] }, { DisableEject: [['one', 'b'], true] });
  run(1);
  expect(flight('a').map(({ side }) => side === Side.hostile)).toEqual([true, false]);
  expect([...flight('a'), ...flight('b')].map(({ crew }) => crew.ejectDisabled)).toEqual([true, false, true]);
});

test('an order takes a route for its waypoints', () => {
  const { run, flight } = doing({ SetAI: { flight: 'a', order: { PatrolRoute: 'way' } } });
  run(4);
  expect(currentOrder(flight('one')[0])).toMatchObject({ name: 'patrol', route: { length: 3 } });
});

test('a route serves as a curve', () => {
  const { runUntil, flight } = doing({ ShipFollowCurve: ['one', 'way', 10] });
  for (const point of [vec3(9000, 0, 70_000), vec3(0, 0, 80_000)])
    runUntil(() => distance(flight('one')[0].body.position, point) < 1500, 3000);
  expect(flight('a')[1].body.position.z).toBeLessThan(50_000);
});

test('a command that waits holds back the steps after it, and its line is loaded', () => {
  const { run, ticksOf, game } = doing({ PlaySpeech: 'Hello.ut' }, { WaitForSpeech: [] }, COUNT);
  run(400);
  expect(ticksOf('variable')[0]).toBeGreaterThan(200);
  expect(game.radioLines).toContain('hello');
});

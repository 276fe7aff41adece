import { describe, expect, it } from 'vitest';
import { parseMission } from '../../../../assets/library/missions.ts';
import { DataError } from '../../../../sim/data-error.ts';
import { distance } from '../../../../sim/math/vector.ts';
import { COMMANDS, ORDER_NAMES } from '../../../../sim/mission/catalogue.ts';
import { COMMAND_TABLE, ORDER_TABLE } from '../../../../sim/script/vocabulary/table.ts';
import { isMarker } from '../../../../sim/world/marker.ts';
import { HANGAR_TYPE, ShipType, Side } from '../../../../sim/world/types.ts';
import { findObject } from '../../../../sim/world/world.ts';
import { sortieWith, testGame } from '../../../support/game.ts';
import { missionBytes, missionGame } from '../../../support/missions.ts';
import { boxData, fighter } from '../../../support/space.ts';

const say = (text) => `"${text}" PrintDebugMessage`;
const ordersOf = (ship) => ship.orders.map(({ name }) => name);

describe('the seats', () => {
  it.each([1, 2, 8])("of %i take their flight group's ships, and never an enemy's", (seats) => {
    const { world, ship, game, run } = missionGame('', { seats });
    run(200);
    expect(world.seats.map((seat) => findObject(world, seat.ship).flight)).toEqual(
      new Array(seats).fill('group 0'),
    );
    expect([ship('Wingman').crew.seat, ship('First').crew.seat]).toEqual([seats > 1 ? 1 : null, null]);
    expect(game.snapshot(seats - 1).space.objects.count).toBe(Math.max(seats, 2) + 2);
  });

  it('have ships even if the script makes none', () => {
    const data = boxData();
    const sortie = parseMission({ file: 'empty.dte', bytes: missionBytes({}) }, data, () => {});
    expect(testGame({ sortie, data }).player.crew.seat).toBe(0);
  });
});

describe('the end', () => {
  it.each([
    ['test.dte', 'selectVariable 14 2 store selectVariable 9 1 store', 'won', 'partial-success'],
    ['test.dte', 'selectVariable 14 1 store selectVariable 9 1 store', 'lost', 'partial-failure'],
    ['test.dte', 'selectVariable 14 -1 store selectVariable 9 1 store', 'lost', 'total-failure'],
    ['mission28.dte', 'selectVariable 14 4 store TerminateMission', 'won', 'bonus'],
    ['mission27.dte', 'selectVariable 14 3 store TerminateMission', 'destroyed', 'success'],
    ['mission251.dte', 'selectVariable 14 3 store TerminateMission', 'destroyed', 'success'],
  ])('of %s after "%s" is %s', (file, code, ending, rating) => {
    const { runToEnd, trace, game } = missionGame(code, { file });
    runToEnd(2);
    expect([trace.at(-1), game.report()]).toMatchObject([
      { event: 'end', ending, rating },
      { ending, rating },
    ]);
  });
});

describe('SetAI', () => {
  it('does not pile up an order that is given again', () => {
    const [flies, fights] = ['$Fly 1 $Point', '$FindNewTarget 1 $Alpha'].map(
      (order) => `$First ${order} SetAI`,
    );
    const { ship } = missionGame([flies, flies, fights, flies].join(' '));
    expect(ordersOf(ship('First'))).toEqual(['idle', 'find-new-target', 'fly']);
  });

  it("is refused by a player's ship", () => {
    expect(ordersOf(missionGame('$Player $Fly 1 $Point SetAI').player)).toEqual(['player-control']);
  });

  it('is undone by ClearAI', () => {
    expect(ordersOf(missionGame('$First $Fly 1 $Point SetAI $Raiders ClearAI').ship('First'))).toEqual([]);
  });

  it('flies a ship right up to a marker, which is not in its way', () => {
    const { ship, runUntil } = missionGame('$Wingman $Point 0 Fly');
    runUntil(() => ship('Wingman').orders.length === 1);
    expect(distance(ship('Wingman').body.position, ship('Point').body.position)).toBeLessThanOrEqual(2000);
  });
});

it('fires no gun that is disabled', () => {
  const shots = [1, 0].map((disabled) => {
    const { step, run, game } = missionGame(`$Player ${disabled} DisableGuns`);
    step([{ action: 'fire', value: 1 }]);
    run(100);
    return game.stop().shots > 0;
  });
  expect(shots).toEqual([false, true]);
});

it('tells a trigger who shot at a ship, and reports the trigger by its place', () => {
  const triggers = ['Wingman', 'player'].map((by) => ({
    subject: 'Raiders',
    condition: 'ShotAt',
    operands: [by],
    code: say(by),
  }));
  const { finishOff, ship, player, step, said, eventsOf } = missionGame('', { source: { triggers } });
  finishOff(ship('First'), { by: player });
  step();
  expect([said(), eventsOf('trigger').map(({ name }) => name)]).toEqual([['player'], [1]]);
});

it('lets a sortie file hear the same events', () => {
  const { finishOff, flight, run, eventsOf } = testGame({
    sortie: sortieWith({
      flights: { raider: { type: 'sabre', at: [0, 0, 900_000] } },
      triggers: [{ name: 'hit', when: { Event: { name: 'ShotAt', flight: 'raider' } }, do: [] }],
    }),
  });
  run(8);
  expect(eventsOf('trigger')).toEqual([]);
  finishOff(flight('raider')[0]);
  run(4);
  expect(eventsOf('trigger')).toMatchObject([{ name: 'hit' }]);
});

describe('the mission goes on, with one warning,', () => {
  it.each([
    ['a fault', '1 0 divide', /divides by zero/],
    ['a missing command', 'PlayFostersLastStand', /command PlayFostersLastStand is missing/],
    ['a missing order', '$First $MoveToSpawn 1 pushNull SetAI', /order MoveToSpawn is missing/],
    ['an unknown order', '$First 77 1 pushNull SetAI', /no order 77/],
  ])('after %s', (_, twice, warning) => {
    const { run, warnings, said } = missionGame(`spawn twice spawn twice 0 Wait ${say('on')}`, {
      source: { parts: { twice } },
    });
    run(200);
    expect([warnings(), said()]).toEqual([[expect.stringMatching(warning)], ['on']]);
  });

  it('without a model, or a line', () => {
    const ships = { Player: {}, One: { type: 95, group: 'Raiders' }, Two: { type: 95, group: 'Raiders' } };
    const box = boxData([fighter(HANGAR_TYPE, Side.neutral)]);
    const lacking = (type) => {
      if (type === 95) throw new DataError('Ship type 95', 'it has no model');
      return box.ship(type);
    };
    const source = { ships, parts: { unused: '"Lost_001.ut" PlaySpeech' } };
    const { ship, warnings, game } = missionGame('', {
      source,
      data: { ...box, ship: lacking, speechTicks: () => undefined },
    });
    expect([isMarker(ship('One')), game.shipTypes.includes(95), game.radioLines.at(-1)]).toEqual([
      true,
      false,
      'lost_001',
    ]);
    expect(warnings()).toEqual([
      expect.stringMatching(/95.*painted planet/),
      expect.stringMatching(/lost_001/),
    ]);
  });
});

it('lets no command or order fail, whatever ships it is given', () => {
  const PLAIN = { number: 1, flag: 1, text: '"x"', condition: 1, part: 0, curve: 'pushNull' };
  for (const name of ['pushNull', '$Player', '$Point', '$First', '$First.3', '$Raiders']) {
    const calls = Object.entries(COMMANDS)
      .filter(
        ([command]) => 'run' in COMMAND_TABLE[command] && !['SetAI', 'TerminateMission'].includes(command),
      )
      .map(([command, kinds]) => `${kinds.map((kind) => PLAIN[kind] ?? name).join(' ')} ${command}`);
    const orders = [...ORDER_NAMES]
      .filter(([, order]) => 'make' in ORDER_TABLE[order])
      .map(([number]) => `${name} ${number} 1 ${name} SetAI`);
    for (const code of [...calls, ...orders]) {
      const { run, game } = missionGame(code);
      run(9);
      game.snapshot();
      expect(game.state.original.machine.warnings, code).toEqual([]);
    }
  }
}, 60_000);

it.each([
  [13, 0],
  [14, 244],
  [25, ShipType.kamov],
  [251, 244],
])('gives the wing in mission %i the type %i, and the raiders their own', (number, type) => {
  const box = boxData([244, HANGAR_TYPE].map((each) => fighter(each, Side.friendly)));
  const data = { ...box, twinOf: (plain) => (plain === 0 ? 244 : undefined) };
  const { ship, game } = missionGame('', { file: `mission${number}.dte`, data });
  expect(['Player', 'Wingman', 'First'].map((name) => ship(name).type)).toEqual([type, type, 43]);
  expect(game.shipTypes).toContain(type);
});

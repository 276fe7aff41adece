import { expect, test } from 'vitest';
import { loadSortie } from '../../../../assets/library/sorties.ts';
import { distance } from '../../../../sim/math/vector.ts';
import { AWAITED_BACK_TICKS } from '../../../../sim/mission/players.ts';
import { isFatePlayed } from '../../../../sim/mission/pods/state.ts';
import { View } from '../../../../sim/mission/types.ts';
import { sortieWith } from '../../../support/game.ts';
import { networkGame, tap, vacate } from './support.ts';

const FATAL = { blow: 5000 };

test.each([
  [{}, {}, true],
  [{ fate: 'rolled' }, {}, false],
  [{}, { original: {} }, false],
  [{ fate: 'played' }, { original: {} }, true],
])('with %o, in a sortie with %o, it is %s that fates are played', (setup, more, played) => {
  expect(isFatePlayed({ network: true, sortie: { ...sortieWith({}), ...more }, ...setup })).toBe(played);
});

test('the computer flies a vacant seat alike in a replay and a copy, and hands it back with nothing held', () => {
  const [flown, replay] = [0, 1].map(() => networkGame({}, { sortie: loadSortie('skirmish') }));
  for (let tick = 0; tick < 900; tick++) {
    const inputs = tick === 300 ? vacate(1) : flown.game.autopilot();
    for (const { step } of [flown, replay]) step(inputs);
  }
  const copy = flown.game.copy();
  for (let tick = 0; tick < 200; tick++) {
    flown.step(tap(1, 'eject'));
    for (const game of [replay.game, copy]) game.step([]);
  }
  expect([replay.game.hash(), copy.hash()]).toEqual(Array(2).fill(flown.game.hash()));
  expect(flown.seats[1].controls.values.throttle).toBeGreaterThan(0);
  flown.step(vacate(1, 0));
  expect(flown.seats[1].controls.values).toEqual({});
});

test('a vacant seat keeps by the player, and leaves replies, prompts, jumps and landings to them', () => {
  const { step, run, eventsOf, flight } = networkGame({
    flights: {
      reliant: { type: 'reliant', at: [0, 0, -90_000] },
      envoy: { type: 'sabre', at: [0, 0, 60_000], order: { hold: true } },
    },
    triggers: [
      {
        do: [
          { SetWaypoint: { label: 'Far', at: [0, 0, 900_000] } },
          { ReadyJump: { at: [0, 0, 900_000] } },
          { ClearToLand: { on: 'reliant' } },
          { Ask: { within: 20, replies: [{ text: 'Yes.', do: [] }] } },
        ],
      },
      { when: { Pressed: 'throttle' }, do: [{ EndMission: 'lost' }] },
    ],
  });
  step(vacate(1));
  run(3600);
  expect(eventsOf('reply')).toMatchObject([{ reply: null }]);
  expect(['shot', 'ejected', 'seat-end'].flatMap((name) => eventsOf(name))).toEqual([]);
  const [player, vacant] = flight('player');
  expect(vacant.orders.map(({ name }) => name)).toEqual(['player-control']);
  expect(distance(player.body.position, vacant.body.position)).toBeLessThan(20_000);
});

test('a sortie ends with its last player, whatever the vacant seats are doing', () => {
  const flights = { reliant: { type: 'reliant', at: [0, 0, -90_000] } };
  const { game, step, runToEnd } = networkGame({
    flights,
    triggers: [{ do: [{ ClearToLand: { on: 'reliant' } }] }],
  });
  step(vacate(0));
  step(tap(1, 'land'));
  runToEnd(2500);
  expect([game.ending, game.report(0).ending]).toEqual(['won', 'won']);
});

test('a player who drops out is waited for, and then the sortie ends without them', () => {
  const { game, step, runToEnd, finishOff, player } = networkGame();
  step();
  step(vacate(1));
  finishOff(player, FATAL);
  runToEnd();
  expect([game.ending, game.tick]).toEqual(['destroyed', AWAITED_BACK_TICKS + 2]);
});

test('a player who is killed watches each of the others in turn, and the script flies on', () => {
  const triggers = [{ when: { Outcome: 'destroyed' }, do: [{ EndMission: 'lost' }] }];
  const { step, run, seen, seats, finishOff, player } = networkGame({ triggers }, { seats: 3 });
  finishOff(player, FATAL);
  run(700);
  expect(seen(0).mission).toMatchObject({ watching: 1, view: { view: View.Chase, subject: 1 } });
  step(tap(0, 'fire'));
  expect(seen(0).mission).toMatchObject({ watching: 2, view: { subject: 2 } });
  expect(seats.map(({ outcome }) => outcome)).toEqual(['destroyed', null, null]);
});

test('eight seats launch from one carrier without a collision', () => {
  const flights = { reliant: { type: 'reliant', at: [0, 0, 0] } };
  const { run, eventsOf } = networkGame({ flights, player: { launch: { from: 'reliant' } } }, { seats: 8 });
  run(2000);
  expect([eventsOf('launched').length, eventsOf('collision')]).toEqual([8, []]);
});

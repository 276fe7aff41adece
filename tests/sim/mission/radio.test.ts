import { expect, test } from 'vitest';
import { tell } from '../../../sim/mission/mission.ts';
import { isRadioBusy } from '../../../sim/mission/radio.ts';
import { testGame } from '../../support/game.ts';
import { boxData } from '../../support/space.ts';

function radioWith(lengths = {}) {
  const { game, seat, run, eventsOf } = testGame({
    data: { ...boxData(), speechTicks: (line) => lengths[line] },
  });
  const say = (line) => tell(game.mission, seat, line);
  return {
    radio: seat.radio,
    say,
    run,
    queued: () => eventsOf('radio').map(({ line }) => line),
    spoken: () => eventsOf('speak'),
  };
}

test('lines are reported as they are queued, and spoken one after another for their recorded length', () => {
  const { radio, say, run, queued, spoken } = radioWith({ one: 200, two: 50 });
  say({ line: 'one' });
  say({ line: 'two' });
  run(100);
  expect(queued()).toEqual(['one', 'two']);
  expect(radio.speaking).toEqual({ line: 'one', startTick: 0, endTick: 200 });
  run(300);
  expect(spoken().map(({ tick, ticks }) => [tick, ticks])).toEqual([
    [0, 200],
    [230, 50],
  ]);
  expect(radio.speaking).toBeNull();
});

test('the queue holds five lines, and a sixth is dropped', () => {
  const { say, run, queued } = radioWith();
  for (const line of 'abcdef') say({ line });
  run(1);
  expect(queued()).toEqual([...'abcde']);
});

test('the radio is busy while a line waits or plays', () => {
  const { radio, say, run } = radioWith({ long: 100 });
  say({ line: 'long' });
  expect(isRadioBusy(radio)).toBe(true);
  run(100);
  expect(isRadioBusy(radio)).toBe(true);
  run(1);
  expect(isRadioBusy(radio)).toBe(false);
});

test("the ejection's lines wait their turn, and delete none that wait", () => {
  const { game, seat, player, finishOff, run, eventsOf } = testGame();
  for (const line of 'abc') tell(game.mission, seat, { line });
  finishOff(player);
  run(900);
  expect(eventsOf('speak').map(({ line }) => line)).toEqual([...'abc', expect.stringMatching(/^ejt_/)]);
});

test('a line with no recording lasts longer the more there is to read', () => {
  const { say, run, spoken } = radioWith();
  say({ line: 'short', text: 'Go.' });
  say({ line: 'long', text: 'Go round the far side of the rock and wait for me.' });
  run(1000);
  const [short, long] = spoken();
  expect(long.ticks).toBeGreaterThan(short.ticks * 2);
});

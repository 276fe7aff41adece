import { expect, test } from 'vitest';
import { Radio } from '../../../sim/mission/radio.ts';

function radioWith(lengths = {}) {
  const events = [];
  let now = 0;
  const radio = new Radio(
    (line) => lengths[line],
    (event) => events.push({ tick: now, ...event }),
  );
  const run = (ticks) => {
    for (const end = now + ticks; now < end; now++) radio.tick(now);
  };
  const named = (name) => events.filter(({ event }) => event === name);
  return { radio, run, queued: () => named('radio').map(({ line }) => line), spoken: () => named('speak') };
}

test('lines are reported as they are queued, and spoken one after another for their recorded length', () => {
  const { radio, run, queued, spoken } = radioWith({ one: 200, two: 50 });
  radio.say({ line: 'one' });
  radio.say({ line: 'two' });
  expect(queued()).toEqual(['one', 'two']);
  run(100);
  expect(radio.snapshot()).toEqual({ line: 'one', startTick: 0, endTick: 200 });
  run(300);
  expect(spoken().map(({ tick, ticks }) => [tick, ticks])).toEqual([
    [0, 200],
    [230, 50],
  ]);
  expect(radio.snapshot()).toBeNull();
});

test('the queue holds five lines, and a sixth is dropped', () => {
  const { radio, queued } = radioWith();
  for (const line of 'abcdef') radio.say({ line });
  expect(queued()).toEqual([...'abcde']);
});

test('the radio is busy while a line waits or plays', () => {
  const { radio, run } = radioWith({ long: 100 });
  radio.say({ line: 'long' });
  expect(radio.busy).toBe(true);
  run(100);
  expect(radio.busy).toBe(true);
  run(1);
  expect(radio.busy).toBe(false);
});

test("the ejection's lines replace those that wait, and let the speaker finish", () => {
  const { radio, run, spoken } = radioWith();
  for (const line of 'abc') radio.say({ line });
  run(1);
  radio.sayNext({ line: 'ejt_001' });
  run(2000);
  expect(spoken().map(({ line }) => line)).toEqual(['a', 'ejt_001']);
});

test('a line with no recording lasts longer the more there is to read', () => {
  const { radio, run, spoken } = radioWith();
  radio.say({ line: 'short', text: 'Go.' });
  radio.say({ line: 'long', text: 'Go round the far side of the rock and wait for me.' });
  run(1000);
  const [short, long] = spoken();
  expect(long.ticks).toBeGreaterThan(short.ticks * 2);
});

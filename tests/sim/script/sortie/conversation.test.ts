import { describe, expect, test } from 'vitest';
import { COUNT, fly } from './support.ts';

const talk = (...words) => ({ Talk: words.map((text) => ({ viper: text })) });
const said = ({ eventsOf }) => eventsOf('speak').flatMap(({ text }) => text ?? []);
const REPLIES = [
  { text: 'One', do: [{ Set: { n: 1 } }] },
  { text: 'Never', if: { Is: { n: 7 } } },
  { text: 'Two', do: [{ Set: { n: 2 } }] },
];
const asking = (more = {}, setup = {}) =>
  fly({ triggers: [{ do: [talk('Well?'), { Ask: { replies: REPLIES, ...more } }] }] }, {}, setup);

test('conversations of any length are said whole, one after the other, before the sortie ends', () => {
  const long = ['a', 'b', 'c', 'd', 'e', 'f', 'g'];
  const triggers = [
    { do: [talk(...long), COUNT, talk('h')] },
    { do: [talk('x'), { Wait: 3 }, talk('y')] },
    { do: [{ EndMission: 'won' }] },
  ];
  const flown = fly({ triggers });
  flown.runToEnd();
  expect(said(flown)).toEqual([...long, 'h', 'x', 'y']);
  const last = flown.eventsOf('speak').at(-1);
  expect(flown.ticksOf('end')[0] - last.tick - last.ticks).toBeGreaterThan(50);
});

test('lines that Say has queued are heard before the end too', () => {
  const lines = {
    long: { speaker: 'viper', text: 'word '.repeat(30) },
    last: { speaker: 'viper', text: 'Out.' },
  };
  const flown = fly(
    { triggers: [{ do: [{ Say: 'long' }, { Say: 'last' }, { EndMission: 'won' }] }] },
    { lines },
  );
  flown.runToEnd();
  expect(said(flown).at(-1)).toBe('Out.');
});

test('neither a line that is far off nor endless talk keeps a sortie from ending', () => {
  const endWith = (trigger) => {
    const { runToEnd, ticksOf } = fly({ triggers: [trigger, { do: [{ EndMission: 'won' }] }] });
    runToEnd(20_000);
    return Math.round(ticksOf('end')[0] / 100);
  };
  expect(endWith({ do: [{ Wait: 60 }, talk('Later.')] })).toBe(5);
  expect(endWith({ when: { Time: 0.1 }, repeat: true, do: [talk('Again.')] })).toBe(181);
});

describe('a question', () => {
  test('offers the replies whose conditions hold, says the one picked and runs its steps', () => {
    const flown = asking();
    flown.runUntil(() => flown.mission().question);
    expect(flown.mission().question.replies).toEqual(['One', 'Two']);
    flown.press('reply-3');
    flown.run(8);
    flown.press('reply-2');
    flown.run(300);
    expect([said(flown), flown.values().n, flown.mission().question]).toEqual([
      ['Well?', 'Two'],
      2,
      undefined,
    ]);
  });

  test.each([
    [{}, 1],
    [{ else: [{ Set: { n: 3 } }] }, 3],
  ])('met with silence, given %j, sets %d', (more, n) => {
    const flown = asking({ within: 2, ...more });
    flown.run(400);
    expect([said(flown), flown.values().n, flown.eventsOf('reply')[0].reply]).toEqual([['Well?'], n, null]);
  });

  test('closes as the pilot ejects', () => {
    const flown = asking();
    flown.runUntil(() => flown.mission().question);
    flown.press('eject');
    flown.run(200);
    expect([flown.mission().question, flown.values().n]).toEqual([undefined, 1]);
  });

  test('closes as its trigger is stopped, and the next is asked afresh', () => {
    const triggers = [
      { name: 'a', do: [{ Ask: { replies: REPLIES } }] },
      { when: { Time: 1 }, do: [{ Stop: 'a' }, { Ask: { replies: [{ text: 'Other' }] } }] },
    ];
    const { run, mission } = fly({ triggers });
    run(120);
    expect(mission().question.replies).toEqual(['Other']);
  });

  test('is answered by the autopilot, differently from seed to seed', () => {
    const answers = [1, 2, 3, 4, 5, 6].map((seed) => {
      const { game, step, eventsOf } = asking({}, { seed });
      while (game.tick < 400) step(game.autopilot());
      return eventsOf('reply')[0].reply;
    });
    expect(new Set(answers)).toEqual(new Set([0, 1]));
  });

  test('goes on the same in a copy of the game', () => {
    const { game, runUntil, mission } = asking();
    runUntil(() => mission().question);
    const games = [game, game.copy()];
    for (const each of games) while (each.tick < 600) each.step(each.autopilot());
    expect(games[1].hash()).toBe(game.hash());
    expect(games[1].report().sortieVariables.n).toBeGreaterThan(0);
  });
});

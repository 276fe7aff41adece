import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { READABLE_FIELDS } from '../../../sim/weapons/language/fields.ts';
import { BARE_INSTRUCTIONS } from '../../../sim/weapons/language/opcodes.ts';
import { probe, runProbe, shoot } from './support.ts';

const said = (run) => run.all('message').map(({ text }) => text);
const EAST = 'Push !Player:Position Push 2 Step';
const AGAIN = 'Begin Event ID = again End';
const onAgain = (code, match = '') =>
  `${AGAIN} Begin Handler EventID = $game.item.probe.event.again ${match} Begin ${code} End End`;

test.each([
  ['Push 1 Push 5 Sub', '4'],
  ['Push 2 Push 5 Add', '7'],
  ['Push -3 Push 5 Mul', '-15'],
  ['Push 2 Push 7 Div', '3'],
  ['Push 4 Push 7 Mod', '3'],
  ['Push 1 Push 0x7FFFFFFF Add', '-2147483648'],
  ['Push 3 Push 3 Cmp Equal', '1'],
  ['Push 3 Push 2 Cmp Equal', '0'],
  ['Push 3 Push 2 Cmp Less', '1'],
  ['Push 3 Push 2 Cmp Greater', '0'],
  ['Push 0 Not', '1'],
  ['Push 1 Push 5 Swap Sub', '-4'],
  ['Push 3 Dup Mul Push 1 Pop', '9'],
  ['Push 7 Push 1 Jump over Pop Push 8 Label over', '7'],
  ['Push 7 Push 0 Jump over Pop Push 8 Label over', '8'],
  ['Push 1 Random', '0'],
  ['Push #all_octants', '255'],
  ['Push !Player:Facing Octants', '6'],
  [EAST, '1,0'],
  [`Push !Player:Position ${EAST} Facing`, '2'],
  [`Push !Player:Position ${EAST} Push 2 Step Distance`, '2'],
  [`${EAST} Push 2 Step Push !Player:Position FirstOpen`, '1,0'],
  [`${EAST} Push 2 Step Store !Map Push !Map:Solid`, '1'],
  ['Push[de] "Ziel" Push[en] "target" Push[fr] "cible"', 'target'],
])('%s leaves %s', (code, result) => {
  expect(said(runProbe(`Push "{1}" ${code} Push 1 Log`))).toEqual([result]);
});

test('Exit ends the handler', () => {
  expect(said(runProbe('*log "a" Exit *log "b"'))).toEqual(['a']);
});

test('an attribute keeps only its BitCount of bits', () => {
  const code =
    'Push 21 Store $game.item.probe.attribute.n Push "{1}" Push $game.item.probe.attribute.n Push 1 Log';
  expect(said(runProbe(code, 'Begin Attribute ID = n BitCount = 4 End'))).toEqual(['5']);
});

test.each([
  ['MatchTarget = True', '', true],
  ['MatchObject = True', '', false],
  ['MatchObject = True', '*arg !Event:Object !owner', true],
  ['MatchTarget = True', '*arg !Event:Target !Event:Actor', false],
  ['', '*arg !Event:Target !Event:Actor', true],
])('a handler with %j, for an event with %j, runs: %s', (match, argument, runs) => {
  const code = `${argument} *emit_event $game.item.probe.event.again ${argument ? 1 : 0}`;
  expect(said(runProbe(code, onAgain('*log "ran"', match)))).toEqual(runs ? ['ran'] : []);
});

test("a base's handlers run before its heir's", () => {
  const heir =
    ' Begin Item ID = heir Base = $game.item.probe Begin Handler EventID = $game.event.use Begin *log "heir" End End End';
  expect(said(shoot('heir', ['@'], [[0, 0]], probe('*log "base"') + heir))).toEqual(['base', 'heir']);
});

test('an animation completes after its delay and its length', () => {
  const code =
    '*arg !Anim:Delay 10 *arg !Anim:CompletionEventID $game.item.probe.event.again *start_anim $game.anim.hit_1 2';
  expect(runProbe(code, onAgain('*log "done"')).all('message')).toMatchObject([{ tick: 40 }]);
});

describe('a runaway script stops its item with a message', () => {
  const EMIT = '*emit_event $game.item.probe.event.again 0';
  const ANIMATE = '*arg !Anim:CompletionEventID $game.item.probe.event.again *start_anim $game.anim.hit_1 1';
  test.each([
    ['an endless loop', 'Label top Goto top', '', /test.weapon:3:11: probe is stopped: .*endless loop/],
    ['a storm of events', EMIT, onAgain(`${EMIT} ${EMIT}`), /storm of events/],
    ['a stack overflow', 'Label top Push 1 Goto top', '', /stack overflow/],
    ['an empty stack', 'Add', '', /Add found the stack empty/],
    ['an animation that restarts itself', ANIMATE, onAgain(ANIMATE), /never ends/],
    ['a flood of messages', 'Label top *log "spam" Goto top', '', /sounds and messages/],
    ['a division by zero', 'Push 0 Push 1 Div', '', /division by zero/],
    ['a value of the wrong kind', 'Push "a" Push 1 Add', '', /Add needs number, but got text/],
    ['a missing argument', '*hit 0', '', /Hit needs the argument !Hit:Target/],
    [
      "another operation's argument",
      '*arg !Anim:Delay 1 *hit 1',
      '',
      /Hit does not take the argument Anim:Delay/,
    ],
    [
      'a vast area',
      '*arg !Area:Position !Player:Position *arg !Area:Radius 9999 *area 2',
      '',
      /radius must be from 0 to 16/,
    ],
  ])('%s', (_, code, members, message) => {
    const run = runProbe(code, members);
    expect(run.all('script-error')).toEqual([
      expect.objectContaining({ text: expect.stringMatching(message) }),
    ]);
    expect(run.trace.at(-1).event).toBe('end');
  });

  test('and the item stays stopped', () => {
    const run = shoot(
      'probe',
      ['@'],
      [
        [0, 0],
        [0, 0],
      ],
      probe('*log "once" Add'),
    );
    expect(said(run)).toEqual(['once']);
    expect(run.all('script-error')).toHaveLength(2);
  });
});

test('any run of instructions ends, and throws nothing at the game', () => {
  const statement = fc.constantFrom(
    ...Object.keys(BARE_INSTRUCTIONS),
    ...READABLE_FIELDS.map((field) => `Push !${field}`),
    ...[
      '0',
      '1',
      '-5',
      '2000000000',
      '"a"',
      '$game.event.use',
      '$game.effect.explosion',
      '$game.anim.hit_1',
    ].map((value) => `Push ${value}`),
    ...[
      'Store !selected',
      'Store !Map',
      'Jump top',
      '*start_effect $game.effect.fire 0',
      '*emit_event $game.event.use 0',
    ],
  );
  fc.assert(
    fc.property(
      fc.array(statement, { maxLength: 12 }),
      (code) => runProbe(`Label top ${code.join(' ')}`).trace.at(-1).event === 'end',
    ),
    { seed: 1, numRuns: 80 },
  );
});

test("an item's attributes are part of the hash", () => {
  const hashWith = (value) =>
    runProbe(`Push ${value} Store $game.item.probe.attribute.n`, 'Begin Attribute ID = n End').hash;
  expect(hashWith(1)).toBe(hashWith(1));
  expect(hashWith(1)).not.toBe(hashWith(2));
});

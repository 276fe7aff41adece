import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DataError } from '../../../sim/data-error.ts';
import { compileScripts } from '../../../sim/weapons/language/compiler.ts';
import { parse } from '../../../sim/weapons/language/parser.ts';
import { BUILT_IN, compile, probe, runProbe, shoot } from './support.ts';

const SEEDED = { seed: 1, numRuns: 100 };

describe('a mistake gives its file, line, column and cause', () => {
  test.each([
    ['Begin Itme End', '1:7: unknown block "Itme"; did you mean "Item"?'],
    [
      'Begin Item\n  ID = a\n  Statik = True\nEnd',
      '3:3: unknown Item property "Statik"; did you mean "Static"?',
    ],
    ['Begin Item\n  ID = a', '1:1: this Item has no End'],
    [
      'Begin Item ID = a\nBegin Item ID = b End',
      '2:7: Item cannot stand inside the Item on line 1; is an End missing?',
    ],
    ['Begin Handler End', '1:7: Handler belongs inside an Item or an Effect'],
    ['End', '1:1: this End has no Begin'],
    ['Begin Item End', '1:1: this Item has no ID'],
    ['Begin Item ID = a End\nBegin Item ID = a End', '2:1: Item "a" is already defined on line 1'],
    [
      'Begin Item ID = a Base = $game.item.ranged_wepon_base End',
      '1:37: unknown item "ranged_wepon_base"; did you mean "ranged_weapon_base"?',
    ],
    ['Begin Item ID = a Base = $game.item.a End', '1:1: "a" is its own Base'],
    ['Begin Item ID = a Static = maybe End', '1:28: Static takes True or False'],
    [
      'Begin Item ID = a Begin Attribute ID = n BitCount = 4 Value = 16 End End',
      '1:63: 16 does not fit 4 bits',
    ],
    ['Begin Anim ID = a Shape = blot End', '1:27: unknown shape "blot"; did you mean "bolt"?'],
    [probe('Psuh 1'), '3:1: unknown instruction "Psuh"; did you mean "Push"?'],
    [probe('  *selct_actor'), '3:3: unknown macro "selct_actor"; did you mean "select_actor"?'],
    [probe('Push !Player:Postion'), '3:6: unknown field "Player:Postion"; did you mean "Player:Position"?'],
    [probe('Push #hit_projectle'), '3:6: unknown constant "hit_projectle"; did you mean "hit_projectile"?'],
    [
      probe('Push $game.item.cutter.attribute.chrage'),
      '3:34: unknown attribute "chrage"; did you mean "charge"?',
    ],
    [probe('Label done Goto dnoe'), '3:17: unknown label "dnoe"; did you mean "done"?'],
    [probe('*arg !Hit:Strenght 1'), '3:6: unknown field "Hit:Strenght"; did you mean "Hit:Strength"?'],
    [probe('*hit\nExit'), '3:1: "*hit" takes 1 operand on its line'],
    [probe('Store !Player:Position'), '3:7: !Player:Position cannot be written'],
    [probe('Push 1.5'), '3:6: "1.5" is not a whole number'],
    [probe('Push "open'), '3:6: this string has no closing quote'],
    [probe('Push 1 @'), '3:8: cannot read "@"'],
    [probe('Push $game.item.constructor'), '3:17: unknown item "constructor"'],
    [`${probe('*again')} Begin Macro ID = again Begin *again End End`, '3:1: macros nest over 16 deep'],
  ])('%j', (script, message) => {
    expect(() => compile(script)).toThrow(`test.weapon:${message}`);
  });
});

test('macros that multiply each other are refused', () => {
  const macros = Array.from(
    { length: 14 },
    (_, n) => `Begin Macro ID = m${n + 1} Begin ${`*m${n} `.repeat(9)} End End`,
  );
  expect(() => compile(`${probe('*m14')} Begin Macro ID = m0 Begin End End ${macros.join('\n')}`)).toThrow(
    'the scripts grow past',
  );
});

test('the compiler knows no macro of its own', () => {
  expect(() => compileScripts([{ file: 'alone', text: probe('*select_actor') }])).toThrow('unknown macro');
});

test('each call of a macro has labels of its own', () => {
  const macro =
    ' Begin Macro ID = say Parameters = %text Begin Goto over *log "skipped" Label over *log %text End End';
  expect(
    runProbe('*say "a" *say "b"', '', macro)
      .all('message')
      .map(({ text }) => text),
  ).toEqual(['a', 'b']);
});

test('declaring an inherited attribute again sets its value, and leaves the base alone', () => {
  const { items } = compile(
    'Begin Item ID = long Base = $game.item.shotgun Begin Attribute ID = charge Value = 2 End End',
  );
  expect(items.get('long').attributes.get('charge')).toMatchObject({ value: 2, bitCount: 4 });
  expect(items.get('long').attributes.get('maxCharge').value).toBe(6);
  expect(items.get('shotgun').attributes.get('charge').value).toBe(6);
});

test('a Static item can only be a base, and its heirs are not Static', () => {
  expect(() => shoot('ranged_weapon_base', ['@m'], [[1, 0]])).toThrow('is Static');
  expect(compile('').items.get('cutter').isStatic).toBe(false);
});

test("a later file's definition replaces an earlier one's, even for the earlier file", () => {
  const quiet =
    'Begin SoundSet ID = shotgun Begin Sound ID = shotgun_fire Sample = "click" Pitch = 2 End End';
  expect(shoot('shotgun', ['@m'], [[1, 0]], quiet).all('sound')[0]).toMatchObject({
    name: 'CLICK',
    pitch: 2,
  });
});

test('a wrong argument count is a warning, and the arguments pushed are taken', () => {
  const code = 'Push !Player:Position Store !Map *arg !Hit:Target !Map:Occupant *arg !Hit:Strength 7 *hit 1';
  expect(compile(probe(code)).warnings).toEqual([
    'test.weapon:3:86: the argument count is 1, but 2 are pushed; taking 2',
  ]);
  expect(runProbe(code).hits).toMatchObject([{ strength: 7 }]);
  expect(compile('').warnings).toEqual([]);
});

describe('the parser', () => {
  const shape = (blocks) =>
    JSON.stringify(blocks, (key, value) =>
      key === 'place' ? undefined : value instanceof Map ? [...value] : value,
    );
  const anyScript = fc.constantFrom(...BUILT_IN);

  test('reads a script the same whatever its spaces, quotes, line ends and byte order mark', () => {
    const gaps = fc.array(fc.constantFrom(' ', '\t', '\u00a0', '  ', '\u202f', ' \u200b'), { minLength: 1 });
    const ends = fc.constantFrom('\n', '\r\n', '\r', ' ; Begin "a remark\n', '\n\n');
    fc.assert(
      fc.property(anyScript, gaps, ends, fc.boolean(), ({ file, text }, spaces, end, fromTheWeb) => {
        let count = 0;
        const gap = (found) =>
          found === ' '
            ? spaces[count++ % spaces.length]
            : fromTheWeb
              ? `“${found.slice(1, -1).replaceAll(' ', '\u00a0')}”`
              : found;
        const saved = (fromTheWeb ? '\ufeff' : '') + text.replace(/"[^"\n]*"| /g, gap).replaceAll('\n', end);
        expect(shape(parse({ file, text: saved }))).toBe(shape(parse({ file, text })));
      }),
      SEEDED,
    );
  });

  test('reads a script the same with all its statements on one line', () => {
    for (const { file, text } of BUILT_IN) {
      expect(shape(parse({ file, text: text.replace(/(;.*)?\n/g, ' ') }))).toBe(shape(parse({ file, text })));
    }
  });

  /** Compiling, and then running, may fail only with a message that points into a script. */
  function expectCleanOutcome(run) {
    try {
      run();
    } catch (error) {
      expect(error).toBeInstanceOf(DataError);
      expect(error.message).toMatch(/^(.*\.weapon:\d+:\d+|test): \S/);
    }
  }

  test('turns any text down with a place, or takes it', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (text) =>
        expectCleanOutcome(() => parse({ file: 'a.weapon', text })),
      ),
      SEEDED,
    );
  });

  test('a script with a word dropped or changed is turned down with a place, or runs to an end', () => {
    const words = BUILT_IN.flatMap(({ text }) => text.replace(/;.*/g, '').split(/\s+/));
    const items = [...compile('').items.values()].filter(({ isStatic }) => !isStatic).map(({ id }) => id);
    fc.assert(
      fc.property(
        anyScript,
        fc.nat(),
        fc.constantFrom('', ...new Set(words)),
        fc.constantFrom(...items),
        ({ text }, at, word, item) => {
          const pieces = text.replace(/;.*/g, '').split(/(?<=\s)(?=\S)/);
          pieces[at % pieces.length] = pieces[at % pieces.length].replace(/\S+/, () => word);
          expectCleanOutcome(() => shoot(item, ['@m'], [[1, 0]], pieces.join('')));
        },
      ),
      SEEDED,
    );
  });
});

test.each([
  [['max_charge'], ['test.weapon:2:1: "max_charge" is a new attribute; did you mean "maxCharge"?']],
  [['Range'], ['test.weapon:2:1: "Range" is a new attribute; did you mean "range"?']],
  [['range', 'range2'], []],
  [['heat'], []],
])('new attributes %j are queried only where they look like an inherited one left unset', (ids, warnings) => {
  const attributes = ids.map((id) => `Begin Attribute ID = ${id} End`).join('\n');
  const script = `Begin Item ID = dart Base = $game.item.ranged_weapon_base\n${attributes}\nEnd`;
  expect(compile(script).warnings).toEqual(warnings);
});

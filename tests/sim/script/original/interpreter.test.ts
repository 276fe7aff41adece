import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hashOf } from '../../../../sim/math/hash.ts';
import { OPERATIONS } from '../../../../sim/script/original/instructions.ts';
import { FIRST, missionOf, PLAYER, SECOND, say, scriptOf, started, WINGMAN } from './support.ts';

const startedWith = (start, parts = {}, more = {}, commands = {}) =>
  started({ parts: { start, ...parts }, ...more }, commands);
const x = (game) => game.machine.state.globals[0];
const floatBits = (value) => new Uint32Array(Float32Array.of(value).buffer)[0];

describe('instructions', () => {
  it.each([
    ['3 3 greaterOrEqual', 1],
    ['3 3 greater', 0],
    ['-1 3 lessOrEqual', 0],
    ['2 3 less', 1],
    ['2 3 notEqual', 1],
    ['2 3 subtract', 0xffffffff],
    ['0x7fffffff 0x7fffffff multiply', 1],
    ['16777216 1 addFloat', 16777216],
    ['-3 5 addFloat', 2],
    ['5 -3 subtractFloat', 8],
    ['-2 3 multiplyFloat', -6 >>> 0],
    ['7 -2 divideFloat', -3 >>> 0],
    ['250 pushPercent 10 add', 275],
    ['nothing pushNull', 0xffffffff],
    ['$First.3 $First equal', 1],
    ['pushShipWide 2 $First equal', 1],
    ['pushUnusedRecord 0 $Player equal', 0],
    ['7 pushConstantWide 0 add', 14],
    ['1 2 secondCommand 0 pushResult', 1],
    ['pushGlobal 200', 0],
    ['pushNull $Alpha inGroup', 0],
    ['$Alpha $Some inSquad', 1],
    ['$Wingman $Some inSquad', 1],
    ['$First $Some notInSquad', 1],
  ])('%s gives %i', (code, value) => {
    const game = startedWith(`selectGlobal x ${code} store`, {}, { squads: { Some: ['Alpha', 'First.1'] } });
    expect([x(game), game.warnings]).toEqual([value, []]);
  });

  it.each([
    ['storeFloatSum', 3.5],
    ['storeFloatDifference', -0.5],
    ['storeFloatProduct', 3],
    ['storeFloatQuotient', 0.75],
  ])('%s works on a float', (store, value) => {
    expect(x(startedWith(`selectGlobal x 2 ${store}`, {}, { globals: { x: floatBits(1.5) } }))).toBe(
      floatBits(value),
    );
  });

  it("store in an argument, and in the game's variables with their sign", () => {
    const negate = { argumentCount: 1, code: 'selectArgument 0 -1 storeProduct pushArgument 0 return' };
    expect(startedWith('selectVariable 14 5 call negate pushResult store', { negate }).variables[14]).toBe(
      -5,
    );
  });

  it("call and spawn the second script's parts", () => {
    const mission = missionOf({
      parts: { start: 'callSecond 0 spawnSecond 0 callSecond 9', other: say('second') },
    });
    expect(
      scriptOf({ ...mission, secondParts: [mission.parts[1]] })
        .start()
        .run().says,
    ).toEqual([
      ['second', 0],
      ['second', 1],
    ]);
  });

  it.each([
    [29, 'a'],
    [30, 'b'],
    [60, 'c'],
  ])('take, for a roll of %i, the arm %s', (roll, arm) => {
    const start = `jumpAtRandom c 30 a 60 b a: ${say('a')} return b: ${say('b')} return c: ${say('c')}`;
    expect(
      Object.assign(scriptOf(missionOf({ parts: { start } })), { roll })
        .start()
        .said(),
    ).toEqual([arm]);
  });
});

describe('commands', () => {
  const ships = (...indexes) => indexes.map((index) => ({ index }));

  it('get each ship of a squad, with its component, and their other arguments typed', () => {
    const { calls } = startedWith(
      '$Some $Fight 1 $Second.2 SetAI pushShip 99 "x" StartShipAnimation',
      {},
      { squads: { Some: ['First.1', 'Alpha'] } },
    );
    expect(calls).toEqual([
      [
        'SetAI',
        [{ index: FIRST, component: 1 }, ...ships(PLAYER, WINGMAN)],
        105,
        true,
        { kind: 'ship', index: SECOND, component: 2 },
      ],
      ['StartShipAnimation', null, 'x'],
    ]);
  });

  it('pass over the player in a flight group where the mission says so, but not when named', () => {
    expect(startedWith('$Alpha ClearAI $Player ClearAI').calls).toEqual([
      ['ClearAI', ships(WINGMAN)],
      ['ClearAI', ships(PLAYER)],
    ]);
  });

  it("work in the older editor's shorter forms, inside a call too", () => {
    const game = startedWith(`call old ${say('back')}`, {
      old: '$First pushNull 5 pushNull StartDirectorCam $Second.1 SetPlayerTarget',
    });
    expect(game.calls).toEqual([
      ['StartDirectorCam', { ship: FIRST }, null, 5, null, []],
      ['SetPlayerTarget', { index: PLAYER }, { index: SECOND, component: 1 }],
    ]);
    expect(game.said()).toEqual(['back']);
  });

  it('run again while they wait, and go on a tick after they yield', () => {
    const answers = ['wait', 'wait'];
    const game = startedWith(
      `7 WaitForKey ${say('key')} MultiPlayerSync ${say('sync')}`,
      {},
      {},
      { WaitForKey: () => answers.pop(), MultiPlayerSync: () => 'yield' },
    ).run(5);
    expect(game.says).toEqual([
      ['key', 2],
      ['sync', 3],
    ]);
    expect(game.calls.slice(0, 3)).toEqual(new Array(3).fill(['WaitForKey', 7]));
  });

  it('start a timer of one second after two, and then each second', () => {
    const game = startedWith('1 $ring 1 0 CreateTimer', { ring: say('ring') }).run(450);
    expect(game.says.map(([, tick]) => tick)).toEqual([201, 301, 401]);
  });

  it("count the seconds since the player's jump", () => {
    const game = startedWith(
      new Array(2).fill('WhenPlayerLastJumped selectGlobal x pushResult store').join(' 6 Wait '),
    ).run(250);
    expect(x(game)).toBe(0xffff);
    game.post('PlayerReadyToWarp', PLAYER);
    expect(x(game.run(500))).toBe(5);
  });
});

describe('a fault', () => {
  const squads = { Ring: ['Loop'], Loop: ['First', 'Ring'] };
  const others = { start: '1 $bad 2 0 CreateTimer 9 Wait "goes on" PrintDebugMessage' };

  it.each([
    ['1 0 divide', 'it divides by zero'],
    ['selectGlobal x 0 storeQuotient', 'it divides by zero'],
    ['call bad', 'its calls go more than 32 deep'],
    ['here: jumpAtRandom here', 'it does not stop after 70000 instructions'],
    ['$Ring ClearAI', 'the squad "Ring" is inside itself'],
    ['$Player $Escort 1 $Ring SetAI', 'the squad "Ring" is inside itself'],
    ['$Player $Loop inSquad', 'the squad "Ring" is inside itself'],
    ['add', 'it takes a value that it has not pushed'],
    ['1 '.repeat(33), 'it pushes more than 32 values'],
    ['1 1 store', 'it stores without selecting where'],
    ['pushArgument 0', 'it has no argument 0'],
    ['pushLocal 5', 'it has no local 5'],
    ['pushConstant 200', 'it has no constant 200'],
    ['pushEventValue Launched 0 0', 'object 0 remembers no event of condition 2'],
    ['command 95', 'there is no command 95'],
    ['1 SetObjective', 'SetObjective takes 2 arguments, and has 1'],
  ])('in "%s" ends its thread with one warning, however often it runs', (code, reason) => {
    const game = started({ squads, parts: { ...others, bad: code + say('WRONG').padStart(30) } }).run(1000);
    expect(game.warnings).toEqual([
      expect.stringMatching(`^The script stops in the part "bad", at byte \\d+: ${reason}.$`),
    ]);
    expect([game.said(), game.calls]).toEqual([['goes on'], []]);
  });

  it('names a bad opcode', () => {
    const mission = missionOf({ parts: { start: '' } });
    mission.code[2] = 0x50;
    expect(scriptOf(mission).start().warnings).toEqual([
      'The script stops in the part "start", at byte 2: 0x50 is not an opcode.',
    ]);
  });

  it.each([
    ['31 threads', 'spawn start spawn start'],
    ['16 timers', Array.from({ length: 20 }, (_, id) => `${id} $start 99 1 CreateTimer`).join(' ')],
  ])('of needing more than %s gets one warning', (limit, start) => {
    expect(startedWith(start).run(100).warnings).toEqual([expect.stringContaining(limit)]);
  });

  it('in random code never gets out of the machine, and leaves plain data', () => {
    const opcode = fc.constantFrom(...Object.values(OPERATIONS).flatMap(([opcodes]) => opcodes));
    const mission = missionOf({
      squads,
      parts: {
        start: `${'$First 1 $Alpha '.repeat(5)} ${'nothing '.repeat(60)} 1 1`,
        other: { argumentCount: 1, code: 'spawn start' },
      },
    });
    const property = fc.property(
      fc.array(fc.oneof(opcode, fc.nat(5)), { minLength: 30, maxLength: 60 }),
      (bytes) => {
        const code = new Uint8Array(mission.code);
        code.set(bytes, 32);
        const game = scriptOf({ ...mission, code })
          .start()
          .run(120);
        const before = hashOf(game.machine.state);
        game.saveAndRestore();
        expect(hashOf(game.machine.state)).toBe(before);
      },
    );
    fc.assert(property, { seed: 2000, numRuns: Number(process.env.MAYDAY_FUZZ_RUNS ?? 400) });
  });
});

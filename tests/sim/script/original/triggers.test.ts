import { describe, expect, it } from 'vitest';
import { FIRST, PLAYER, POINT, SECOND, say, started, WINGMAN } from './support.ts';

const on = (subject, condition, more = {}) => ({ subject, condition, code: say(subject), ...more });
const withTriggers = (...triggers) => started({ triggers });
/** What is said on the tick after an event. */
function saidAfter(game, ...event) {
  game.says = [];
  game.post(...event);
  return game.run().said();
}
const timesFired = (game, count, ...event) =>
  Array.from({ length: count }, () => saidAfter(game, ...event)).flat().length;

describe('a trigger', () => {
  it.each([
    ['once', 1],
    ['always', 5],
    [{ first: 3, rearmed: 0 }, 3],
    [{ first: 0, rearmed: 0 }, 1],
  ])('that repeats %j fires %i of 5 times', (repeat, count) => {
    expect(timesFired(withTriggers(on('First', 'Docked', { repeat })), 5, 'Docked', FIRST)).toBe(count);
  });

  it.each([
    ['1 SetTriggerState', 3],
    ['1 0 SetAnyTriggerState', 1],
    ['1 1 SetAnyTriggerState', 0],
  ])('that is spent fires, after %s, %i times', (command, count) => {
    const game = withTriggers(
      on('First', 'Docked', { repeat: { first: 1, rearmed: 3 } }),
      on('Player', 'Docked', { code: `$First $Docked ${command}` }),
    );
    saidAfter(game, 'Docked', FIRST);
    saidAfter(game, 'Docked', PLAYER);
    expect(timesFired(game, 5, 'Docked', FIRST)).toBe(count);
  });

  it("of a component is disarmed only when that is named, and the whole ship's with it", () => {
    const game = withTriggers(
      on('First', 'ShotAt'),
      on('First.1', 'ShotAt'),
      on('First.2', 'ShotAt'),
      on('Player', 'Docked', { code: '$First.1 $ShotAt 0 SetTriggerState' }),
    );
    saidAfter(game, 'Docked', PLAYER);
    expect(
      [undefined, 1, 2].flatMap((component) =>
        saidAfter(game, 'ShotAt', FIRST, { other: PLAYER, component }),
      ),
    ).toEqual(['First.2']);
  });

  it('stays armed until its operands pass, and never checks the damage', () => {
    const game = withTriggers(on('First', 'ShotAt', { operands: ['player', 77] }));
    expect([null, WINGMAN, PLAYER].map((other) => saidAfter(game, 'ShotAt', FIRST, { other }))).toEqual([
      [],
      [],
      ['First'],
    ]);
  });

  it('starts no second thread while its first lives', () => {
    const game = withTriggers(on('First', 'Docked', { repeat: 'always', code: `${say('in')} 1 Wait` }));
    expect(timesFired(game, 5, 'Docked', FIRST)).toBe(1);
    expect(saidAfter(game.run(200), 'Docked', FIRST)).toEqual(['in']);
  });

  it('that is deferred runs after the others', () => {
    const game = withTriggers(on('First', 'Launched', { deferred: true }), on('Raiders', 'Launched'));
    expect(saidAfter(game, 'Launched', FIRST)).toEqual(['Raiders', 'First']);
  });

  it('that causes its own event is cut off with one warning', () => {
    const game = started(
      { triggers: [on('First', 'Docked', { repeat: 'always', code: 'FriendlyFire' })] },
      { FriendlyFire: () => game.post('Docked', FIRST) },
    );
    saidAfter(game, 'Docked', FIRST);
    expect([game.run(5).calls.length, game.warnings]).toEqual([
      1000,
      [expect.stringContaining('1000 events')],
    ]);
  });

  it('of a squad inside itself never fires, and the author is told', () => {
    const game = started({ squads: { Ring: ['First', 'Ring'] }, triggers: [on('Ring', 'Launched')] });
    expect([saidAfter(game, 'Launched', FIRST), game.warnings]).toEqual([
      [],
      [expect.stringContaining('"Ring" is inside itself')],
    ]);
  });
});

describe('an event', () => {
  it('of cloaking reaches only the ship', () => {
    expect(
      saidAfter(withTriggers(on('First', 'Cloaked'), on('Raiders', 'Cloaked')), 'Cloaked', FIRST),
    ).toEqual(['First']);
  });

  it('reaches a squad once, and through a component only for that component', () => {
    const game = started({
      squads: { Twice: ['First', 'Raiders'], Turret: ['First.1'] },
      triggers: ['Twice', 'Turret'].map((squad) => on(squad, 'ShotAt', { repeat: 'always' })),
    });
    expect(
      [undefined, 1].map((component) => saidAfter(game, 'ShotAt', FIRST, { other: PLAYER, component })),
    ).toEqual([['Twice'], ['Twice', 'Turret']]);
  });

  it("gives a flight group its ships' average damage, and is remembered without a trigger", () => {
    const game = withTriggers(
      on('Raiders', 'ShotAt', { code: 'pushLocal 2 pushEventValue ShotAt 1 2 SetObjective' }),
    );
    game.damage = { [FIRST]: 45, [SECOND]: 10 };
    saidAfter(game, 'ShotAt', FIRST, { other: PLAYER });
    expect(game.calls).toEqual([['SetObjective', 27, 45]]);
  });

  it('of destruction happens once to a ship, unless the script revives it', () => {
    const game = withTriggers(
      on('First', 'Destroyed', { repeat: 'always' }),
      on('Player', 'Docked', { code: '$First WillsBlag' }),
    );
    expect(timesFired(game, 3, 'Destroyed', FIRST)).toBe(1);
    saidAfter(game, 'Docked', PLAYER);
    expect(timesFired(game, 3, 'Destroyed', FIRST)).toBe(1);
  });
});

describe('nearness', () => {
  /** Every ship's radius is 100. */
  function nearAt(distance, trigger, ship = FIRST) {
    const game = withTriggers({ ...trigger, code: 'pushLocal 0 pushLocal 1 Fire' });
    game.places = { [ship]: [0, 0, 0], [PLAYER]: [0, distance, 0] };
    return game.run(101).calls.map(([, other, radii]) => [other.index, radii]);
  }

  it('is 20 radii for CloseProximity, whatever the trigger says', () => {
    const trigger = on('First', 'CloseProximity', { operands: [null, 90] });
    expect([nearAt(1990, trigger), nearAt(2010, trigger)]).toEqual([[[PLAYER, 19]], []]);
  });

  it("is the trigger's own number of radii for Proximity, which never fires without one", () => {
    const trigger = on('First', 'Proximity', { operands: ['Player', 90] });
    expect([nearAt(8990, trigger), nearAt(9010, trigger), nearAt(1, on('First', 'Proximity'))]).toEqual([
      [[PLAYER, 89]],
      [],
      [],
    ]);
  });

  it('is 4000 units for ShipReached, at a nav point and not at a ship', () => {
    const trigger = on('Point', 'ShipReached');
    expect([
      nearAt(3990, trigger, POINT),
      nearAt(4010, trigger, POINT),
      nearAt(1, on('First', 'ShipReached')),
    ]).toEqual([[[PLAYER, 0]], [], []]);
  });
});

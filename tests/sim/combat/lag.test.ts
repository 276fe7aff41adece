import { expect, test } from 'vitest';
import { MAX_LAG_TICKS, tap } from '../../../sim/actions.ts';
import { setTarget } from '../../../sim/combat/targeting.ts';
import { set, vec3 } from '../../../sim/math/vector.ts';
import { testGame } from '../../support/game.ts';
import { spawn, TYPE } from '../../support/space.ts';

const SPEED_PER_TICK = 100;
const RANGE = 9000;
const FIRED_AT = 100;
/** When a shot gets that far. */
const ARRIVES_AT = FIRED_AT + 20;

/** Counts the hits on a ship that crossed the line of fire so many ticks before the shots got there. */
function hitsOnCrossing(crossedAgo, inputs, { targeted = false } = {}) {
  const { world, seat, player, step, run, eventsOf } = testGame({ difficulty: 'easy' });
  player.body.frozen = true;
  const position = vec3(-SPEED_PER_TICK * (ARRIVES_AT - crossedAgo), 0, RANGE);
  const ship = spawn(world, { type: TYPE.sabre, position });
  ship.body.unpowered = true;
  ship.body.motion = 'none';
  set(ship.body.velocity, 4 * SPEED_PER_TICK, 0, 0);
  if (targeted) setTarget(world, seat, ship);
  step(inputs);
  run(FIRED_AT - 1);
  step(tap('fire'));
  run(60);
  return eventsOf('shield-hit', { by: 0 }).length + eventsOf('hull-hit', { by: 0 }).length;
}

const lag = (value) => [{ action: 'lag', value }];

test('a crossing ship is hit where the shooter saw it, and not where it is', () => {
  expect([hitsOnCrossing(30, lag(30)), hitsOnCrossing(0, lag(30))]).toEqual([2, 0]);
  expect([hitsOnCrossing(30, []), hitsOnCrossing(0, [])]).toEqual([0, 2]);
});

test('a lag past the limit counts as the limit', () => {
  expect([hitsOnCrossing(70, lag(70)), hitsOnCrossing(MAX_LAG_TICKS, lag(70))]).toEqual([0, 2]);
  expect(hitsOnCrossing(0, lag(-30))).toBe(2);
});

test('the guns swivel onto the target as it was seen', () => {
  expect([true, false].map((targeted) => hitsOnCrossing(37, lag(30), { targeted }) === 2)).toEqual([
    true,
    false,
  ]);
});

test('past places are kept only while a player has a lag', () => {
  const { world, step, run } = testGame();
  const keptAfter = (inputs) => {
    step(inputs);
    run(100);
    return world.state.pastPlaces?.[0].places.length ?? 0;
  };
  const vacant = (value) => [{ action: 'vacant', value }];
  expect([[], lag(10), vacant(1), vacant(0), lag(0)].map(keptAfter)).toEqual([0, 12, 0, 12, 0]);
});

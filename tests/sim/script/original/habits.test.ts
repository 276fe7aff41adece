// What the original's scripts count on the game to do.

import { describe, expect, it } from 'vitest';
import { distance, vec3 } from '../../../../sim/math/vector.ts';
import { ShipType, Side } from '../../../../sim/world/types.ts';
import { CURVES, missionGame } from '../../../support/missions.ts';
import { boxData, boxPart, tender } from '../../../support/space.ts';
import { orderOf, withRaiders } from '../vocabulary/support.ts';

const say = (text) => `"${text}" PrintDebugMessage`;
const hears = (subject, condition, operands = []) => ({
  subject,
  condition,
  operands,
  repeat: 'always',
  code: say(condition),
});
const FAR = [0, 0, 2_000_000];
const gapToFar = (ship) => distance(ship.body.position, vec3(...FAR));

it.each([
  ['in at its front', 0, 0, ['InsideObject']],
  ['out from its back', 0, 180, ['OutsideObject']],
  ['past its edge', 5000, 0, []],
])('tells of a player who flies through a trigger polygon %s, or not', (_way, x, yawDegrees, told) => {
  const STALAG = 0x45;
  const hull = tender(STALAG, Side.hostile, 'Hull');
  // The corners of the box's face that looks toward -Z.
  const duct = boxPart('Duct', [0, 0, 0], [4000, 4000, 100], { triggerPolygons: [[0, 2, 3, 1]] });
  const walls = [-9000, 9000].map((y) => boxPart('Wall', [0, y, 0], [9000, 100, 100]));
  hull.model.parts = [...walls, { ...duct, triangles: new Uint32Array(), collisionTree: [] }];
  const { step, run, said } = withRaiders(
    '',
    { Stalag: { type: STALAG, position: [x, 0, 10_000], yawDegrees } },
    {
      data: boxData([hull]),
      source: { triggers: ['InsideObject', 'OutsideObject'].map((each) => hears('Player', each)) },
    },
  );
  step([{ action: 'throttle', value: 1 }]);
  run(600);
  expect(said()).toEqual(told);
});

it('takes a collision as ShotAt, by the other ship', () => {
  const { run, said } = withRaiders(
    '$Wingman 1 SetShipAvoidance $Wingman pushNull 0 Fly',
    { First: { position: [10_000, 0, 8000] } },
    { source: { triggers: [{ ...hears('First', 'ShotAt', ['Wingman']), repeat: 'once' }] } },
  );
  run(400);
  expect(said()).toEqual(['ShotAt']);
});

describe('JumpOut', () => {
  it('with no target leaves a ship disabled, for the script to call back', () => {
    const { run, ship } = missionGame(
      '$First $JumpOut 1 pushNull SetAI 9 Wait $First 0 DisableObject $First $JumpIn 1 $Point SetAI',
    );
    run(900);
    expect(ship('First').status.disabled).toBe(true);
    expect(ship('First').body.position.y).toBeCloseTo(9_900_000);
    run(500);
    expect(distance(ship('First').body.position, ship('Point').body.position)).toBeLessThan(20_000);
  });

  it.each([
    ['a nav point that no script makes', 999, ''],
    ['a ship that is made during the jump', 43, '1 Wait $Late CreateFlightGroup'],
  ])('arrives at %s', (_goal, type, then) => {
    const { run, player } = missionGame(`$Player $JumpOut 1 $Goal SetAI ${then}`, {
      source: {
        groups: { Alpha: { wing: 0 }, Raiders: {}, Points: {}, Late: {} },
        ships: { Player: { group: 'Alpha' }, Goal: { group: 'Late', type, position: FAR } },
      },
    });
    run(1000);
    expect(gapToFar(player)).toBeLessThan(50_000);
  });

  it('takes away the jump that was ready', () => {
    const { run, mission } = missionGame('selectVariable 0 1 store $Player $JumpOut 1 $Point SetAI');
    run(1200);
    expect(mission().prompt).toBeUndefined();
  });

  it('of the carrier makes another the home', () => {
    const home = (x) => ({ type: ShipType.yamato, position: [x, 0, 0] });
    const { run, ship, game } = withRaiders(
      '2 Wait $Old $JumpOut 1 pushNull SetAI',
      { Old: home(50_000), New: home(90_000) },
      { data: boxData([tender(ShipType.yamato, Side.friendly, 'Hull')]) },
    );
    const homes = [200, 1000].map((ticks) => {
      run(ticks);
      return game.state.mission.carrier;
    });
    expect(homes).toEqual([ship('Old').id, ship('New').id]);
  });
});

it('keeps a curve that is given during a jump for when the jump is over', () => {
  const { run, ship } = missionGame('$First $JumpIn 1 $Start SetAI $First $Out 20 ShipFollowCurve', {
    source: CURVES,
  });
  run(400);
  expect(orderOf(ship('First'))).toBe('follow-path');
});

it.each([
  ['Explode', 'explode'],
  ['Eject', 'eject'],
])("has a player's ship obey %s", (order, obeyed) => {
  expect(orderOf(missionGame(`$Player $${order} 1 pushNull SetAI`).player)).toBe(obeyed);
});

it.each(['$Wingman 0 "a" CommsFromShip', 'pushNull 0 "a" CommsFromShipOnce', '1 0 "a" CommsFromPilot'])(
  'goes on a tick after %s',
  (call) => {
    const { run, eventsOf } = missionGame(`1 Wait ${say('before')} ${call} ${say('after')}`);
    run(300);
    const [before, after] = eventsOf('debug');
    expect(after.tick - before.tick).toBe(1);
  },
);

it("counts variable 33 down by the second, and keeps the player's missiles in variable 4", () => {
  const { run, game, player } = missionGame('selectVariable 33 30 store');
  player.arms.racks = [3, 2].map((count, hardpoint) => ({ missileType: 0, hardpoint, count }));
  run(450);
  const { variables } = game.state.mission;
  expect([variables[33], variables[4]]).toEqual([26, 5]);
});

it.each([
  [27, false],
  [28, true],
])('in mission %i hurries the missile turrets: %s', (number, hurried) => {
  expect(missionGame('', { file: `mission${number}.dte` }).world.state.turretsHurried).toBe(hurried);
});

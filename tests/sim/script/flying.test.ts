import { describe, expect, it } from 'vitest';
import { facing } from '../../../sim/flight/steering.ts';
import { distance, fromTriple, vec3 } from '../../../sim/math/vector.ts';
import { currentOrder } from '../../../sim/orders/stack.ts';
import { speedOf, toBody } from '../../../sim/world/body.ts';
import { CURVES, missionGame } from '../../support/missions.ts';
import { boxData, boxPart, tender } from '../../support/space.ts';

const gapTo = (ship, point) => distance(ship.body.position, fromTriple(point));
const offsetOf = (ship, leader) => toBody(vec3(), leader.body, ship.body.position);
const orderOf = (ship) => currentOrder(ship).name;

const CORNERS = [
  [0, 0, 230_000],
  [30_000, 0, 230_000],
  [30_000, 0, 200_000],
];
/** The raiders, with or without places in a formation, and a route that no script creates. */
const patrolling = (placed) => ({
  groups: { Alpha: { wing: 0 }, Raiders: {}, Points: {}, Route: {} },
  formation: [
    [4000, 0, -2000],
    [0, 0, 0],
  ],
  ships: {
    Player: { group: 'Alpha' },
    First: { group: 'Raiders', type: 43, position: [-20_000, 0, 200_000], formationPoint: placed ? 0 : null },
    Second: { group: 'Raiders', type: 43, position: [30_000, 0, 190_000], formationPoint: placed ? 1 : null },
    ...Object.fromEntries(
      CORNERS.map((position, at) => [`Way${at}`, { group: 'Route', type: 997, position }]),
    ),
  },
});

describe('patrols and formations', () => {
  it('flies round a route and round again', () => {
    const { ship, runUntil } = missionGame('$Raiders $Route SetPatrolRoute', { source: patrolling(false) });
    for (const corner of [...CORNERS, CORNERS[0]]) runUntil(() => gapTo(ship('First'), corner) < 3000);
    expect(speedOf(ship('First').body)).toBeCloseTo(60, -1);
  });

  it('keeps its places about the leader, and goes on without it', () => {
    const { ship, run, runUntil, finishOff } = missionGame('$Raiders $Route SetPatrolRoute', {
      source: patrolling(true),
    });
    runUntil(() => gapTo(ship('Second'), CORNERS[1]) < 6000);
    expect(distance(offsetOf(ship('First'), ship('Second')), vec3(4000, 0, -2000))).toBeLessThan(2500);
    finishOff(ship('Second'));
    run(1);
    runUntil(() => gapTo(ship('First'), CORNERS[2]) < 3000);
  });

  it('begins a route at the waypoint that SetAI names', () => {
    const code = '$Route CreateFlightGroup $First $PatrolRoute 0 $Way2 SetAI';
    const { ship, run } = missionGame(code, { source: patrolling(false) });
    run(600);
    expect(facing(ship('First').body, fromTriple(CORNERS[2]))).toBeGreaterThan(0.99);
  });

  it('regroups short of its places, and faces them', () => {
    const { ship, runUntil } = missionGame('$Raiders $FormationRegroup 0 pushNull SetAI', {
      source: patrolling(true),
    });
    runUntil(() => [ship('First'), ship('Second')].every((each) => orderOf(each) === 'idle'), 20_000);
    expect(gapTo(ship('First'), [9000, 0, 183_000])).toBeLessThan(2000);
    expect(gapTo(ship('Second'), [5000, 0, 185_000])).toBeLessThan(2000);
    expect(facing(ship('Second').body, vec3(5000, 0, 195_000))).toBeGreaterThanOrEqual(0.9);
  });

  it.each(['Escort', 'Formation'])(
    'takes both sides of a moving ship under %s, until it is gone',
    (order) => {
      const flown = missionGame(`$Wingman pushNull 150 Fly $Raiders $${order} 0 $Wingman SetAI`);
      const { ship, run } = flown;
      run(5000);
      for (const [name, side] of [
        ['First', -1],
        ['Second', 1],
      ])
        expect(distance(offsetOf(ship(name), ship('Wingman')), vec3(side * 3200, 0, 0))).toBeLessThan(1000);
      expect(flown.eventsOf('collision')).toEqual([]);
      flown.finishOff(ship('Wingman'));
      flown.runUntil(() => orderOf(ship('First')) === 'idle');
    },
  );
});

describe('the plain orders', () => {
  const flownFor = (ticks, code) => {
    const flown = missionGame(code);
    flown.run(ticks);
    return flown;
  };

  it('runs away at half throttle', () => {
    const { ship } = flownFor(800, '$Wingman $RunAway 0 $First SetAI');
    expect(facing(ship('Wingman').body, ship('First').body.position)).toBeLessThan(-0.99);
    expect(speedOf(ship('Wingman').body)).toBeCloseTo(160, 0);
  });

  it('matches a speed', () => {
    const { ship } = flownFor(400, '$Second pushNull 120 Fly $First $MatchSpeed 0 $Second SetAI');
    expect(speedOf(ship('First').body)).toBeCloseTo(120, 0);
  });

  it('backs up, and flies ahead again under another order', () => {
    const { ship, run } = flownFor(
      300,
      '$First $FlyBackwards 0 pushNull SetAI 3 Wait $First $Fly 0 pushNull SetAI',
    );
    expect(ship('First').body.velocity.z).toBeCloseTo(-160, 0);
    run(500);
    expect(ship('First').body.velocity.z).toBeGreaterThan(300);
  });

  it('stops dead', () => {
    const { ship, said, runUntil } = flownFor(
      0,
      '$First pushNull 0 Fly 1 Wait $First $StopDead 0 pushNull SetAI "now" PrintDebugMessage',
    );
    runUntil(() => speedOf(ship('First').body) > 300);
    runUntil(() => said().length > 0);
    expect(speedOf(ship('First').body)).toBeLessThan(120);
  });

  it.each([
    ['SlowRotate', [0, 0.1, 0], [0, 0.1, 0]],
    ['RandomSpinSlow', [0.1, 0.1, 0.1], [0.4, 0.4, 0.4]],
    ['RandomSpinMedium', [0.1, 0.1, 0.1], [0.6, 0.6, 0.6]],
    ['RandomSpinFast', [0.1, 0.1, 0.1], [1, 1, 1]],
  ])('turns on the spot under %s', (order, least, most) => {
    const { body, helm } = flownFor(100, `$First $${order} 0 pushNull SetAI`).ship('First');
    for (const [axis, stick] of Object.values(helm.stick).entries()) {
      expect(stick).toBeGreaterThanOrEqual(least[axis]);
      expect(stick).toBeLessThanOrEqual(most[axis]);
    }
    expect([body.turnRate.y > 0, speedOf(body)]).toEqual([true, 0]);
  });

  it('wanders off and comes round again', () => {
    const { ship, runUntil } = flownFor(0, '$First $FlyAimlessly 0 pushNull SetAI');
    runUntil(() => gapTo(ship('First'), [0, 0, 200_000]) > 90_000, 20_000);
    runUntil(() => gapTo(ship('First'), [0, 0, 200_000]) < 3000, 20_000);
    expect(orderOf(ship('First'))).toBe('wander');
  });

  it('rides a ship through its turns', () => {
    const { ship } = flownFor(500, '$First $ObjectAttach 0 $Second SetAI $Second $Point 0 Fly');
    expect(gapTo(ship('Second'), [20_000, 0, 200_000])).toBeGreaterThan(5000);
    expect(distance(offsetOf(ship('First'), ship('Second')), vec3(-20_000, 0, 0))).toBeLessThan(1);
  });

  it('glides a marker along its nose', () => {
    expect(flownFor(100, '$Point pushNull 40 Fly').ship('Point').body.position).toEqual(
      vec3(10_000, 0, 51_000),
    );
  });

  it('snaps to a point, follows its shift and turns to face a ship', () => {
    const { ship } = flownFor(
      1,
      '$First $Point SnapToPoint $Second $First PositionRelative $Second $Player DarrensNaughtyBlag',
    );
    expect(ship('First').body.position).toEqual(vec3(10_000, 0, 50_000));
    expect(ship('Second').body.position).toEqual(vec3(30_000, 0, 50_000));
    expect(facing(ship('Second').body, vec3())).toBeCloseTo(1);
  });
});

describe('curves', () => {
  const source = {
    ...CURVES,
    triggers: ['Mark', 'Middle', 'End'].map((subject) => ({
      subject,
      condition: 'ShipReached',
      operands: ['First'],
      code: `"${subject}" PrintDebugMessage`,
    })),
  };
  const following = (flown) => {
    flown.runUntil(() => currentOrder(flown.ship('First')).stage === 'follow');
    return flown.game.tick;
  };

  it('shares the seconds out by length, and reaches each point in turn', () => {
    const flown = missionGame('$First $Out 40 ShipFollowCurve', { source });
    const began = following(flown);
    flown.runUntil(() => orderOf(flown.ship('First')) === 'idle');
    flown.run(2);
    expect(flown.said()).toEqual(['Mark', 'Middle', 'End']);
    expect(flown.ticksOf('debug').map((tick) => Math.round((tick - began) / 100))).toEqual([5, 10, 40]);
    expect(gapTo(flown.ship('First'), [60_000, 0, 120_000])).toBeLessThan(100);
    expect(facing(flown.ship('First').body, vec3(1e9, 0, 0))).toBeGreaterThan(0.99);
  });

  it('flies a path backwards and moved with a ship, telling no point', () => {
    const flown = missionGame('$Second $End SnapToPoint $First $Out 40 $Second MovingShipBackupCurve', {
      source,
    });
    following(flown);
    expect(gapTo(flown.ship('First'), [100_000, 0, 40_000])).toBeLessThan(2500);
    flown.runUntil(() => orderOf(flown.ship('First')) === 'idle');
    expect(gapTo(flown.ship('First'), [40_000, 0, 20_000])).toBeLessThan(100);
    expect(flown.said()).toEqual([]);
  });

  it("leaves a player's ship alone, and ends a path of no time", () => {
    const flown = missionGame('$Player $Out 9 ShipFollowCurve $First $Out 0 pushNull MovingShipFollowCurve', {
      source,
    });
    flown.runUntil(() => flown.said().length === 3);
    expect([orderOf(flown.player), orderOf(flown.ship('First'))]).toEqual(['player-control', 'idle']);
  });
});

it.each([
  ['through its middle', 0, 0, ['through']],
  ['past its rim', 5200, 0, []],
  ['from its front', 0, 180, []],
])('tells of a hoop that is flown %s, or not', (_way, x, yawDegrees, told) => {
  const hoop = tender(0x83, 2, 'Hoop');
  hoop.model.parts = [-4000, 4000].map((y) => boxPart('Rim', [0, y, 0], [4000, 100, 100]));
  const { run, said } = missionGame('$Wingman pushNull 0 Fly', {
    data: boxData([hoop]),
    source: {
      ships: {
        Player: { group: 'Alpha', position: [0, 0, -20_000] },
        Wingman: { group: 'Alpha', position: [x, 0, 0] },
        Hoop: { group: 'Points', type: 0x83, position: [0, 0, 10_000], yawDegrees },
      },
      triggers: [
        {
          subject: 'Hoop',
          condition: 'JumpedThroughHoop',
          repeat: 'always',
          code: '"through" PrintDebugMessage',
        },
      ],
    },
  });
  run(400);
  expect(said()).toEqual(told);
});

import { describe, expect, test } from 'vitest';
import { facing } from '../../../sim/flight/steering.ts';
import { currentOrder } from '../../../sim/orders/stack.ts';
import { AttachmentKind, TurretKind } from '../../../sim/world/model-types.ts';
import { ShipClass, ShipType, Side } from '../../../sim/world/types.ts';
import { sortieWith, testGame } from '../../support/game.ts';
import { GUNBOAT, gunboat } from '../../support/gunboat.ts';
import { attachment, boxData, boxPart, FIGHTER_STATS, fighter, TYPE } from '../../support/space.ts';

const tubes = [-150, 150].map((x) => attachment(AttachmentKind.launchPoint, [x, 300, 0]));
const torpedo = {
  ...fighter(ShipType.coalitionTorpedo, Side.hostile, []),
  class: ShipClass.torpedo,
  turnsFlat: true,
  stats: { ...FIGHTER_STATS, maxSpeed: 140, shieldPower: 0, armourClass: 2 },
};
const hulk = gunboat({ base: { turretKind: TurretKind.fixed } });
const data = boxData([
  fighter(TYPE.kamov, Side.hostile, tubes),
  torpedo,
  hulk,
  {
    ...gunboat({ more: [boxPart('Bow', [0, 0, 3100], [100, 100, 100], { attachments: tubes })] }),
    type: ShipType.badanov,
  },
]);
const carrier = { type: GUNBOAT, side: 'friendly', at: [0, 0, 30_000] };
const raid = (flights, triggers = []) =>
  testGame({ data, sortie: sortieWith({ flights: { carrier, ...flights }, triggers }) });
const bombers = { type: 'kamov', at: [90_000, 0, 30_000], facing: [0, 0, 1], order: { attack: 'carrier' } };

describe('a torpedo run', () => {
  test('bombers turn in, launch what they carry, and sink a heavy hull with the third hit', () => {
    const { runUntil, eventsOf, flight, game } = raid({ bombers: { ...bombers, count: 2 } });
    expect(game.snapshot().space.slungTorpedoes).toHaveLength(4);
    expect(game.shipTypes).toContain(ShipType.coalitionTorpedo);
    const [ship] = flight('carrier');
    runUntil(() => ship.status.doomed);
    expect([eventsOf('torpedo-launched').length, eventsOf('torpedo-hit').length]).toEqual([4, 3]);
    expect(game.snapshot().space.slungTorpedoes).toEqual([]);
    expect(eventsOf('warning', { warning: 'torpedo-inbound' })).toHaveLength(1);
  });

  test('a sortie sets the load, and can wait for a launch, for a hit, and for none in flight', () => {
    const { runToEnd, game, ticksOf } = raid({ bombers: { ...bombers, torpedoes: 1 } }, [
      { name: 'launched', when: { Torpedoes: { at: 'carrier' } }, do: [] },
      {
        after: 'launched',
        when: { Torpedoes: { at: 'carrier', inbound: false }, Torpedoed: { flight: 'carrier' } },
        do: [{ EndMission: 'lost' }],
      },
    ]);
    runToEnd();
    expect([game.ending, ticksOf('torpedo-launched').length, ticksOf('torpedo-hit').length]).toEqual([
      'lost',
      1,
      1,
    ]);
  });

  test('the player can target a torpedo and shoot it down', () => {
    const { runUntil, run, press, step, eventsOf, game, player } = raid({
      carrier: { ...carrier, at: [0, 0, -10_000] },
      bombers: { ...bombers, torpedoes: 1, at: [0, 0, 50_000], facing: [0, 0, -1] },
    });
    runUntil(() => eventsOf('torpedo-launched').length > 0);
    run(300);
    press('target-torpedo');
    const { target, inboundTorpedoes } = game.snapshot().space.player;
    expect([target.type, inboundTorpedoes.count]).toEqual([ShipType.coalitionTorpedo, 1]);
    step([{ action: 'fire', value: 1 }]);
    run(1500);
    expect(eventsOf('destroyed', { type: ShipType.coalitionTorpedo })).toMatchObject([{ by: player.slot }]);
    expect(eventsOf('torpedo-hit')).toEqual([]);
  });
});

test("the player's Kamov launches at its target, and has the credit", () => {
  const sortie = sortieWith({
    ships: ['kamov'],
    flights: { enemy: { type: GUNBOAT, at: [20_000, 0, 40_000] } },
  });
  const { press, runUntil, eventsOf, flight, player } = testGame({ data, sortie });
  press('nearest-enemy');
  press('launch-missile');
  runUntil(() => eventsOf('torpedo-hit').length > 0);
  expect([flight('enemy')[0].defences.lastAttacker, player.arms.torpedoes.left]).toEqual([player.id, 1]);
});

test('a warship under attack orders closes, circles side on, and sinks its enemy with guns and torpedoes', () => {
  const cruiser = { type: ShipType.badanov, at: [150_000, 3000, 30_000], order: { attack: 'carrier' } };
  const { runUntil, eventsOf, flight, world } = raid({ cruiser });
  const [[ship], [enemy]] = [flight('carrier'), flight('cruiser')];
  runUntil(() => ship.status.doomed, 20_000);
  expect(currentOrder(enemy)).toMatchObject({ name: 'warship-attack', stage: 'broadside' });
  expect(Math.abs(facing(enemy.body, ship.body.position))).toBeLessThan(0.4);
  expect([
    eventsOf('torpedo-hit').length,
    world.state.ordnance.shots.fired > 0,
    eventsOf('collision'),
  ]).toEqual([3, true, []]);
});

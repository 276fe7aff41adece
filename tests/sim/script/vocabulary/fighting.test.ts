import { describe, expect, test } from 'vitest';
import { restoreGame } from '../../../../sim/game.ts';
import { distance, length } from '../../../../sim/math/vector.ts';
import { currentOrder } from '../../../../sim/orders/stack.ts';
import { AttachmentKind } from '../../../../sim/world/model-types.ts';
import { isCloaked } from '../../../../sim/world/space-object.ts';
import { MissileType, ShipClass, ShipType, Side } from '../../../../sim/world/types.ts';
import { GUNBOAT, gunboat } from '../../../support/gunboat.ts';
import { missionGame } from '../../../support/missions.ts';
import { attachment, boxData, boxPart, fighter, tender } from '../../../support/space.ts';
import { PIECE, WARSHIP, warshipData } from '../../../support/warship.ts';
import { orderOf, withRaiders } from './support.ts';

const says = (subject, condition) => ({ subject, condition, code: `"${condition}" PrintDebugMessage` });

/** Runs on beside a copy restored from this moment, and expects the two to agree. */
function runWithTwin({ game, run }, ticks) {
  const twin = restoreGame(game.mission.setup, structuredClone(game.state));
  run(ticks);
  for (let tick = 0; tick < ticks; tick++) twin.step([]);
  expect(twin.hash()).toBe(game.hash());
}

test('Fire holds the trigger for its ticks', () => {
  const { run, ticksOf } = missionGame('$Wingman 50 Fire');
  run(200);
  expect([...new Set(ticksOf('shot'))]).toEqual([0, 16, 32, 48]);
});

test('each order to launch takes one missile of its own kind, and leaves the orders alone', () => {
  const racks = [MissileType.jackHammer, MissileType.raptor].map((id) =>
    attachment(AttachmentKind.hardpoint, [0, 120, 0], { id }),
  );
  const orders = ['LaunchMissile', 'LaunchJackHammer', 'LaunchJackHammer'];
  const { world, ship, player } = missionGame(
    orders.map((order) => `$First $${order} 1 $Player SetAI`).join(' '),
    {
      data: boxData([fighter(43, Side.hostile, racks)]),
    },
  );
  expect(world.state.ordnance.missiles).toMatchObject([
    { type: MissileType.raptor, target: player.id },
    { type: MissileType.jackHammer, target: player.id },
  ]);
  expect(orderOf(ship('First'))).toBe('idle');
});

test("a script's cloak lasts until the script drops it", () => {
  const { ship, run, said } = missionGame(
    '0 Wait  $First 1 Cloak  40 Wait  $Raiders $ToggleCloak 1 pushNull SetAI',
    {
      source: { triggers: [says('First', 'Cloaked'), says('First', 'Decloaked')] },
    },
  );
  run(4000);
  expect(said()).toEqual(['Cloaked']);
  run(600);
  expect(said()).toEqual(['Cloaked', 'Decloaked']);
  expect([ship('First'), ship('Second')].map(isCloaked)).toEqual([false, true]);
});

test.each(['$Boat', '$Boat.0'])(
  'TurretSetTarget keeps a turret of %s on a ship that it would not pick',
  (turrets) => {
    const raiders = {
      Boat: { type: GUNBOAT, position: [0, 5000, 9000] },
      Own: { position: [0, -9000, 30_000] },
    };
    const { ship, run } = withRaiders(`${turrets} $Own TurretSetTarget`, raiders, {
      data: boxData([gunboat()]),
    });
    run(400);
    expect(ship('Boat').arms.turrets[0].target).toBe(ship('Own').id);
  },
);

test.each([
  ['', true],
  ['$First 0 SetActionCentre', false],
])('with "%s", that a far-off dogfight turns back is %s', (code, turnsBack) => {
  const raiders = { First: { position: [0, 0, 400_000] }, Second: { type: 0, position: [0, 0, 480_000] } };
  const { run, eventsOf } = withRaiders(`${code} $First $Fight 1 $Second SetAI`, raiders);
  run(600);
  expect(eventsOf('order', { stageName: 'return' }).length > 0).toBe(turnsBack);
});

describe('FindNewTarget', () => {
  const three = Object.fromEntries(
    ['A', 'B', 'C'].map((name, at) => [name, { position: [at * 9000, 0, 90_000] }]),
  );

  test('sends two fighters at a ship while the third circles, and ends with its targets', () => {
    const flown = withRaiders('$Raiders $FindNewTarget 1 $Wingman SetAI', three);
    const orders = () => Object.keys(three).map((name) => orderOf(flown.ship(name)));
    flown.run(20);
    expect(orders()).toEqual(['fight', 'fight', 'mill']);
    runWithTwin(flown, 100);
    flown.finishOff(flown.ship('Wingman'));
    flown.run(20);
    expect(orders()).toEqual(['idle', 'idle', 'idle']);
  });

  test('circles a cloaked ship', () => {
    const { ship, run } = withRaiders('$Wingman 1 Cloak  $A $FindNewTarget 1 $Wingman SetAI', three);
    run(3000);
    expect(orderOf(ship('A'))).toBe('mill');
    expect(distance(ship('A').body.position, ship('Wingman').body.position) / 50_000).toBeCloseTo(1, 0.5);
  });

  test("shoots off only a squad's components", () => {
    const { ship, runUntil, eventsOf } = withRaiders(
      '$Wingman $FindNewTarget 1 $Turrets SetAI',
      { Big: { type: WARSHIP, position: [0, 20_000, 40_000] } },
      { data: warshipData(), source: { squads: { Turrets: ['Big.4', 'Big.5'] } } },
    );
    runUntil(() => orderOf(ship('Wingman')) === 'idle', 20_000);
    const lost = eventsOf('component-destroyed').map(({ component }) => component);
    expect(lost.sort()).toEqual([PIECE.foreTurret, PIECE.aftTurret]);
  });
});

test.each(['Torpedo', 'FindNewTarget'])('%s runs a torpedo into its target', (order) => {
  const data = boxData([{ ...fighter(92, Side.hostile, []), class: ShipClass.torpedo, turnsFlat: true }]);
  const raiders = { Fish: { type: 92, position: [40_000, 0, 40_000] } };
  const { runUntil, eventsOf } = withRaiders(`$Fish $${order} 1 $Wingman SetAI`, raiders, { data });
  runUntil(() => eventsOf('torpedo-hit').length > 0, 3000);
  expect(eventsOf('torpedo-hit')).toMatchObject([{ object: 1 }]);
});

test('AvoidTarget turns a ship off a collision, and ends', () => {
  const { ship, run, eventsOf } = withRaiders(
    '$Ram pushNull 0 Fly  0 Wait  $Ram $AvoidTarget 1 $Player SetAI',
    {
      Ram: { position: [0, 0, 30_000], yawDegrees: 180 },
    },
  );
  run(600);
  expect(ship('Ram').body.position.z).toBeLessThan(0);
  expect([orderOf(ship('Ram')), eventsOf('collision')]).toEqual(['fly', []]);
});

test('Disrupted tumbles a ship for three seconds', () => {
  const { ship, run } = missionGame('$First $Disrupted 1 pushNull SetAI');
  const { body } = ship('First');
  run(290);
  expect([body.unpowered, length(body.turnRate) > 0]).toEqual([true, true]);
  run(20);
  expect(body.unpowered).toBe(false);
});

test.each([
  ['ListLeft', -1],
  ['ListRight', 1],
])('%s heels a ship over and back', (order, way) => {
  const { ship, run } = missionGame(`$First $${order} 1 pushNull SetAI`);
  const { turnRate } = ship('First').body;
  run(190);
  expect([turnRate.y, turnRate.z].map(Math.sign)).toEqual([way, way]);
  run(300);
  expect([turnRate.y, turnRate.z].map(Math.sign)).toEqual([-way, -way]);
  run(20);
  expect(orderOf(ship('First'))).toBe('idle');
});

describe('an ion cannon', () => {
  const station = tender(ShipType.darkReign, Side.hostile, 'Hull');
  station.model.parts.push(
    boxPart('Dark Low Body', [0, 1500, 0], [500, 500, 2000], { parent: 0 }),
    boxPart('Dark Focus', [0, 2200, 0], [200, 200, 200], { parent: 3, component: true, subsystem: 18 }),
  );
  const aimed = (code, position, setup = {}) => {
    const raiders = { Dark: { type: ShipType.darkReign, position } };
    const flown = withRaiders(code, raiders, { data: boxData([station]), ...setup });
    return { ...flown, stage: () => currentOrder(flown.ship('Dark')).stage };
  };
  const AT_PLAYER = '$Dark $IonCannonFire 1 $Player SetAI';

  test('turns to the nearest ship, charges, destroys it, and goes on to the next', () => {
    const flown = aimed('$Dark $IonCannonSearch 1 $Alpha SetAI', [100_000, 0, 0]);
    const { runUntil, eventsOf, ticksOf, game, stage } = flown;
    runUntil(() => stage() === 'glow');
    expect(game.snapshot().space.ionCannons).toMatchObject([{ target: 1, stage: 'glow' }]);
    runWithTwin(flown, 400);
    const [locked] = ticksOf('order', { stageName: 'charge' });
    // A quarter turn, less the 25 degrees within which it locks, at 0.2 radians a second.
    expect(locked).toBeCloseTo(567, -1.3);
    expect(ticksOf('destroyed')[0] - locked).toBeCloseTo(1050, -1);
    runUntil(() => eventsOf('destroyed').length === 2);
    expect(eventsOf('destroyed')).toMatchObject([1, 0].map((object) => ({ object, by: 2 })));
    expect(eventsOf('radio', { line: 'moo_icw001' })).toHaveLength(1);
    expect(flown.seat.outcome).toBe('destroyed');
  });

  test.each([
    ['is out of reach', [0, 0, 200_000], 'test.dte'],
    ['is right under it', [0, -50_000, 5000], 'test.dte'],
    ['has closed in, in mission 28', [0, 0, 100_000], 'mission28.dte'],
  ])('gives up on a player who %s', (_, position, file) => {
    const { run, ship, eventsOf } = aimed(AT_PLAYER, position, { file });
    run(2510);
    expect([orderOf(ship('Dark')), eventsOf('order', { stageName: 'charge' })]).toEqual(['idle', []]);
  });

  test.each([
    [0, 'aim'],
    [1, 'power'],
  ])('with the variable that holds locks at %i, a cloak leaves it at the stage %s', (held, after) => {
    const { run, press, stage, game } = aimed(AT_PLAYER, [0, 0, 100_000]);
    game.mission.state.variables[37] = held;
    run(400);
    press('cloak');
    run(8);
    expect(stage()).toBe(after);
  });

  test("spares a player during the director's shot", () => {
    const shot = '$Wingman $Dark 20 pushNull pushNull StartDirectorCam';
    const { run, player, eventsOf } = aimed(`${AT_PLAYER} ${shot}`, [0, 0, 100_000]);
    run(1100);
    expect([eventsOf('sound', { name: 'ILASER' }).length, player.status.exploding]).toEqual([1, false]);
  });

  test('stops once it is shot off', () => {
    const { run, ship, player } = aimed(
      '$Dark $IonCannonSearch 1 $Player SetAI  3 Wait  $Dark.0 0 DestroySubObject',
      [0, 0, 100_000],
    );
    run(1500);
    expect([orderOf(ship('Dark')), player.status.exploding]).toEqual(['idle', false]);
  });

  test('fires from a stand-in that has no cannon', () => {
    const { run, ticksOf } = missionGame('$Wingman $IonCannonFire 1 $Player SetAI');
    run(1100);
    expect(ticksOf('destroyed')).toHaveLength(1);
  });
});

test('HugeExplosion destroys what is in reach but the player, and tells the script even if its ship has gone', () => {
  const raiders = {
    Bomb: { position: [0, 0, 100_000] },
    Far: { position: [0, 0, 400_000] },
    Rock: { type: 0x79, position: [0, 0, 150_000] },
  };
  const flown = withRaiders(
    '$Bomb $HugeExplosion 1 pushNull SetAI  $Bomb $Explode 1 pushNull SetAI',
    raiders,
    {
      source: { triggers: [says('Bomb', 'ExplosionShip')] },
    },
  );
  const { run, said, eventsOf, game, ship } = flown;
  run(1000);
  expect(game.snapshot().space.hugeExplosions).toMatchObject([{ share: expect.closeTo(2 / 3, 2) }]);
  expect(ship('Wingman').body.position.z).toBeLessThan(-5000);
  expect(said()).toEqual([]);
  runWithTwin(flown, 520);
  expect(said()).toEqual(['ExplosionShip']);
  expect(eventsOf('destroyed').map(({ object }) => object)).toEqual([2, 1]);
  expect(game.snapshot().space.hugeExplosions).toEqual([]);
});

import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadGameData } from '../../../assets/library/game-data.ts';
import { openLibrary } from '../../../assets/library/library.ts';
import { loadSortie } from '../../../assets/library/sorties.ts';
import { destroyComponent } from '../../../sim/combat/damage.ts';
import { noseOf } from '../../../sim/math/matrix.ts';
import { fromTriple, toTriple, vec3 } from '../../../sim/math/vector.ts';
import { isComponentLost } from '../../../sim/world/components.ts';
import { designOfType } from '../../../sim/world/design.ts';
import { AttachmentKind, TrackMode, TurretKind } from '../../../sim/world/model-types.ts';
import { GunType, MissileType, Side, Subsystem } from '../../../sim/world/types.ts';
import { testGame } from '../../support/game.ts';
import { GUNBOAT, gunboat } from '../../support/gunboat.ts';
import { describeShared, STANDIN_DIR, STARTER_DIR, sharedPath } from '../../support/shared.ts';
import { attachment, boxData, boxPart, fighter, spawn, TYPE, testSpace } from '../../support/space.ts';

/** The gunboat, and the player held at a place. */
function underFire(place, options = {}, ships = []) {
  const space = testSpace({ data: boxData([gunboat(options), ...ships]) });
  const boat = spawn(space.world, { type: GUNBOAT });
  const player = spawn(space.world, { type: TYPE.fighter, seat: 0, position: fromTriple(place) });
  player.defences.invulnerability = 'full';
  return { ...space, boat, player };
}

function shotsAt(place, options = {}) {
  const { run, eventsOf } = underFire(place, options);
  run(500);
  return eventsOf('shot');
}

describe('an aimed turret', () => {
  test('swivels to its target before it fires, from its muzzle, at the rate of its track', () => {
    const { run, eventsOf, boat } = underFire([10_000, -11_000, 0]);
    run(500);
    const shots = eventsOf('shot');
    const barrel = noseOf(vec3(), boat.parts[2].turn);
    expect(toTriple(barrel)).toEqual([
      expect.closeTo(Math.SQRT1_2, 1),
      expect.closeTo(-Math.SQRT1_2, 1),
      expect.closeTo(0, 1),
    ]);
    expect(shots[0].tick).toBeGreaterThan(75);
    expect(shots[1].tick - shots[0].tick).toBe(100);
    expect(shots[0]).toMatchObject({
      gunType: GunType.turretLasers,
      position: [expect.closeTo(212, -1), expect.closeTo(-1312, -1), expect.closeTo(0, -1)],
    });
  });

  test('leads a crossing target', () => {
    const { run, eventsOf, player } = underFire([-20_000, -6000, 12_000]);
    player.body.motion = 'none';
    player.body.velocity.x = 300;
    run(600);
    expect(eventsOf('shield-hit').length).toBeGreaterThan(2);
  });

  const wall = boxPart('Tower', [0, -2000, 2000], [1400, 1200, 100]);
  const forwardOnly = [
    { wayOut: [0, -1, 0], rows: Array.from({ length: 32 }, (_, row) => (row < 8 || row > 24 ? 0xffff : 0)) },
  ];
  const yawLimits = { leastDegrees: [-60, 0, 0], mostDegrees: [60, 0, 0] };
  test.each([
    ['its pitch limit', {}, [0, -4000, 10_000], [0, 4000, 10_000]],
    ['its yaw limits', { base: yawLimits }, [5000, -4000, 10_000], [10_000, -4000, 0]],
    ['its firing arc', { firingArcs: forwardOnly }, [0, -4000, 10_000], [0, -4000, -10_000]],
    ['its own hull', { more: [wall] }, [0, -4000, -10_000], [0, -4000, 10_000]],
  ])('respects %s', (_, options, open, barred) => {
    expect(shotsAt(open, options).length).toBeGreaterThan(1);
    expect(shotsAt(barred, options)).toEqual([]);
  });

  test('holds its fire while a friend is in the way', () => {
    const { world, run, eventsOf } = underFire([0, -11_000, 20_000]);
    spawn(world, { type: TYPE.sabre, position: vec3(0, -6000, 10_000) });
    run(500);
    expect(eventsOf('shot')).toEqual([]);
  });

  test('falls silent once it is shot off', () => {
    const { world, run, boat } = underFire([0, -4000, 10_000]);
    run(300);
    const { fired } = world.state.ordnance.shots;
    destroyComponent(world, boat, 0);
    run(500);
    expect([fired > 0, world.state.ordnance.shots.fired]).toEqual([true, fired]);
  });

  test('flak mixes shells that burst short of their range with lasers', () => {
    const { run, eventsOf } = underFire([0, -9000, 30_000], { gunType: GunType.turretFlak });
    run(3000);
    expect(new Set(eventsOf('shot').map(({ gunType }) => gunType))).toEqual(
      new Set([GunType.turretFlak, GunType.turretLasers]),
    );
    expect(eventsOf('flak-burst').length).toBeGreaterThan(5);
  });

  test("a capital gun ignores fighters, and shoots off a warship's components", () => {
    const { world, run, eventsOf } = underFire([0, -4000, -10_000], { gunType: GunType.alliedCapitalGun });
    run(500);
    expect(eventsOf('shot')).toEqual([]);
    const enemy = spawn(world, { type: GUNBOAT, side: Side.friendly, position: vec3(0, 0, 30_000) });
    enemy.arms = null;
    run(1500);
    expect([isComponentLost(enemy, 0), eventsOf('capital-hit').length > 5]).toEqual([true, true]);
  });
});

test('a missile turret loads first, and then now and then sends a Screamer after a fighter', () => {
  const base = { turretKind: TurretKind.missile, axes: [1, 0, 0, 0, 1, 0, 0, 0, 1] };
  const { run, eventsOf, boat } = underFire([20_000, -4000, 0], { base });
  run(1000);
  expect(boat.arms.missileTurrets[0]).toMatchObject({ stage: 'closing', missiles: 0 });
  run(40_000);
  expect(noseOf(vec3(), boat.parts[2].turn).x).toBeCloseTo(1, 1);
  expect(eventsOf('missile-launched')[0]).toMatchObject({ type: MissileType.screamer });
  expect([eventsOf('shot').length, eventsOf('shield-hit').length > 0]).toEqual([0, true]);
});

test.each([
  [false, 2000],
  [true, 1000],
])('a missile turret that is hurried (%s) waits %i ticks between its chances', (hurried, ticks) => {
  const base = { turretKind: TurretKind.missile, axes: [1, 0, 0, 0, 1, 0, 0, 0, 1] };
  const { run, boat, world } = underFire([20_000, -4000, 0], { base });
  const [turret] = boat.arms.missileTurrets;
  world.state.turretsHurried = hurried;
  run(3000);
  const { waitsUntil } = turret;
  run(waitsUntil - world.tick + 4);
  expect(turret.waitsUntil - waitsUntil).toBe(ticks);
});

test('a spinning gun fires on the trigger, and its barrels run up and then down', () => {
  const ship = fighter(TYPE.fighter, Side.friendly, []);
  const gun = boxPart('Gun', [0, 200, 0], [20, 20, 100], {
    subsystem: Subsystem.turret,
    turretKind: TurretKind.spinning,
    turretSlot: 0,
    attachments: [attachment(AttachmentKind.muzzle, [0, 0, 100])],
    tracks: [{ name: 'fire', length: 40, mode: TrackMode.loop, keyframes: [], events: [] }],
  });
  const { world, hold, run, eventsOf } = testSpace({
    data: boxData([{ ...ship, model: { ...ship.model, parts: [...ship.model.parts, gun] } }]),
  });
  const player = spawn(world, { type: TYPE.fighter, seat: 0 });
  hold('fire');
  run(64);
  expect([player.parts[2].playback.speed, eventsOf('shot').length]).toEqual([4, 4]);
  hold('fire', 0);
  run(220);
  expect(player.parts[2].playback.speed).toBe(0);
});

describeShared("a fighter's tail gun", () => {
  test('fires backward at a ship behind, and never at one ahead', () => {
    const folder = sharedPath('cases/files/tail-gun');
    const data = loadGameData(
      openLibrary({
        starterDir: STARTER_DIR,
        gameDir: STANDIN_DIR,
        modDirs: [join(folder, 'mods')],
        warn: () => {},
      }),
    );
    const shotsIn = (file) => {
      const { run, eventsOf } = testGame({ data, sortie: loadSortie(join(folder, file)) });
      run(1000);
      return eventsOf('shot', { object: 0 });
    };
    expect(shotsIn('ahead.yaml')).toEqual([]);
    const shots = shotsIn('behind.yaml');
    expect(shots.length).toBeGreaterThan(2);
    expect(shots.filter(({ direction }) => direction[2] > -0.99)).toEqual([]);
  });
});

test.each([
  ['of parts in no assembly is one turret', Subsystem.hull, 1],
  ['on an ion cannon is only for show', Subsystem.ionCannon, 0],
])('a mounted gun %s', (_, subsystem, count) => {
  const ship = gunboat();
  const [hull, ...gun] = ship.model.parts;
  const parts = [{ ...hull, subsystem }, ...gun.map((part) => ({ ...part, assembly: 0, mounting: 1 }))];
  const data = boxData([{ ...ship, model: { ...ship.model, parts } }]);
  expect(designOfType(data, GUNBOAT).turrets).toHaveLength(count);
});

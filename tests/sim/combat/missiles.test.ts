import { expect, test } from 'vitest';
import { setCloak } from '../../../sim/combat/cloak.ts';
import { launchMissile } from '../../../sim/combat/missiles.ts';
import { vec3 } from '../../../sim/math/vector.ts';
import { spaceSnapshotTaker } from '../../../sim/space/take-snapshot.ts';
import { teleport } from '../../../sim/world/body.ts';
import { AttachmentKind } from '../../../sim/world/model-types.ts';
import { MissileType, Side } from '../../../sim/world/types.ts';
import { attachment, boxData, fighter, spawn, TYPE, testSpace } from '../../support/space.ts';

/** The player, with those racks and an enemy targeted ahead and to the right. */
function withRacks(types: number[], seed = 1) {
  const racks = types.map((id) => attachment(AttachmentKind.hardpoint, [0, 100, 0], { id }));
  const space = testSpace({ seed, data: boxData([fighter(0, Side.friendly, racks)]) });
  const ship = spawn(space.world, { type: 0, seat: 0 });
  const enemy = spawn(space.world, { type: TYPE.sabre, position: vec3(15_000, 0, 30_000) });
  space.press('nearest-enemy');
  const lockAndLaunch = () => {
    space.run(200);
    space.press('launch-missile');
  };
  return { ...space, ship, enemy, lockAndLaunch };
}

test('a homing missile is refused until its lock time has passed', () => {
  const { world, run, press, eventsOf } = withRacks([MissileType.raptor]);
  run(150);
  press('launch-missile');
  run(50);
  press('launch-missile');
  expect(eventsOf('warning')).toMatchObject([
    { warning: 'no-lock' },
    { warning: 'missile-locked', tick: 200 },
  ]);
  expect(world.state.ordnance.missiles).toHaveLength(1);
});

test('a lock is lost when the target leaves the cone ahead', () => {
  const { world, enemy, run } = withRacks([MissileType.raptor]);
  run(250);
  expect(spaceSnapshotTaker(world)(world.seats[0]).player?.lock).toBe(1);
  teleport(enemy.body, world.tick, vec3(31_000, 0, 30_000));
  run(1);
  expect(spaceSnapshotTaker(world)(world.seats[0]).player?.lock).toBe(0);
});

test('a missile runs down a crossing target', () => {
  const { enemy, lockAndLaunch, runUntil } = withRacks([MissileType.bandit]);
  lockAndLaunch();
  enemy.body.motion = 'none';
  enemy.body.velocity.y = 300;
  expect(runUntil(() => Math.min(...enemy.defences.armour) < 59, 600)).toBe(true);
});

test('a Screamer needs no lock and flies straight until its time is up', () => {
  const { world, press, run, eventsOf } = withRacks([MissileType.screamer]);
  press('launch-missile');
  run(1400);
  expect(world.state.ordnance.missiles[0].position.x).toBe(0);
  run(200);
  expect([world.state.ordnance.missiles, eventsOf('shield-hit')]).toEqual([[], []]);
});

test('a Solomon finds its own target', () => {
  const { enemy, press, runUntil } = withRacks([MissileType.solomon]);
  press('launch-missile');
  expect(runUntil(() => enemy.defences.lastHitAt > 0, 600)).toBe(true);
});

test.each([
  ['Vagabond', MissileType.vagabond, true],
  ['Bandit', MissileType.bandit, false],
])('whether a %s follows a target that cloaks', (_, type, follows) => {
  const { world, enemy, lockAndLaunch, runUntil } = withRacks([type]);
  lockAndLaunch();
  setCloak(world, enemy, true);
  expect(runUntil(() => enemy.defences.lastHitAt > 0, 600)).toBe(follows);
});

test("a Havoc's wave leaves an enemy tumbling for a while", () => {
  const { enemy, lockAndLaunch, runUntil } = withRacks([MissileType.havoc]);
  lockAndLaunch();
  expect(runUntil(() => enemy.body.unpowered, 800)).toBe(true);
  expect(runUntil(() => !enemy.body.unpowered, 400)).toBe(true);
});

test("an Imp's wave empties an enemy's shields, and spares the player's", () => {
  const { world, ship, enemy, lockAndLaunch, runUntil, eventsOf } = withRacks([MissileType.imp]);
  lockAndLaunch();
  runUntil(() => eventsOf('shockwave').length > 0, 800);
  teleport(ship.body, world.tick, vec3(...eventsOf('shockwave')[0].position));
  expect(runUntil(() => enemy.defences.shields[0] === 0, 500)).toBe(true);
  expect(ship.defences.shields).toEqual([59, 59, 59, 59]);
});

test('the keys arm each type in turn, and the last of one arms the next', () => {
  const { world, press, lockAndLaunch } = withRacks([
    MissileType.bandit,
    MissileType.screamer,
    MissileType.raptor,
  ]);
  const armed = () =>
    spaceSnapshotTaker(world)(world.seats[0]).player?.missiles.find((missile) => missile.selected);
  press('previous-missile');
  expect(armed()).toMatchObject({ type: MissileType.raptor, count: 3 });
  press('next-missile');
  lockAndLaunch();
  expect(armed()).toMatchObject({ type: MissileType.screamer, count: 20 });
});

test('a fuel pod adds fifty seconds of afterburner', () => {
  expect(withRacks([MissileType.fuelPod]).ship.helm.fuel).toBe(150 * 25);
});

test("the player's countermeasure draws a missile away by its decoy chance and 30 more", () => {
  let escapes = 0;
  for (let seed = 0; seed < 100; seed++) {
    const { world, ship, enemy, press, run } = withRacks([MissileType.raptor], seed);
    ship.body.motion = 'none';
    ship.body.velocity.x = -300;
    launchMissile(world, enemy, enemy.arms.racks[0], ship);
    expect(spaceSnapshotTaker(world)(world.seats[0]).player?.incomingMissile).not.toBeNull();
    press('countermeasure');
    run(990);
    if (ship.defences.lastHitAt < 0) escapes++;
  }
  expect(escapes).toBeGreaterThan(70);
  expect(escapes).toBeLessThan(90);
});

test('a ship has 29 countermeasures', () => {
  const { press, eventsOf } = withRacks([MissileType.raptor]);
  for (let count = 0; count < 30; count++) press('countermeasure');
  expect(eventsOf('countermeasure')).toHaveLength(29);
  expect(eventsOf('warning')).toMatchObject([{ warning: 'no-countermeasures' }]);
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chooseGunGroup } from '../../../sim/combat/guns.ts';
import { fireShot } from '../../../sim/combat/shots.ts';
import { distance, fromTriple, vec3 } from '../../../sim/math/vector.ts';
import { retire } from '../../../sim/orders/retire.ts';
import { AttachmentKind } from '../../../sim/world/model-types.ts';
import { canBeAimedAt } from '../../../sim/world/space-object.ts';
import { Side } from '../../../sim/world/types.ts';
import { designOf, findObject, objectsOf } from '../../../sim/world/world.ts';
import {
  attachment,
  boxData,
  fighter,
  type SpaceOptions,
  spawn,
  TYPE,
  testSpace,
} from '../../support/space.ts';

function armed(options?: SpaceOptions) {
  const space = testSpace(options);
  return { ...space, ship: spawn(space.world, { type: TYPE.fighter, seat: 0 }) };
}

describe('guns', () => {
  test("a tap between two moves fires a shot from each of the model's muzzles", () => {
    const { ship, run, press, eventsOf } = armed();
    run(1);
    press('fire');
    run(20);
    expect(eventsOf('shot').map(({ position }) => position[0])).toEqual([-200, 200]);
    expect(eventsOf('shot')[0].position[2]).toBe(Math.round(500 - ship.body.centre.z));
  });

  test('they fire at their interval while the charge lasts, and then as it comes back', () => {
    const { world, hold, run } = armed();
    hold('fire');
    run(160);
    expect(world.state.ordnance.shots.fired).toBe(20);
    run(1000);
    const before = world.state.ordnance.shots.fired;
    run(1000);
    expect(world.state.ordnance.shots.fired - before).toBe(150 / 3);
  });

  test('a gun of type 8 or later uses rounds, and no energy', () => {
    const muzzle = attachment(AttachmentKind.muzzle, [0, 0, 500], { gunType: 8 });
    const { world, ship, hold, run, eventsOf } = armed({
      data: boxData([fighter(0, Side.friendly, [muzzle])]),
    });
    ship.arms.guns.rounds = 5;
    hold('fire');
    run(200);
    expect([world.state.ordnance.shots.fired, ship.arms.guns.charge]).toEqual([5, 150]);
    expect(eventsOf('warning')).toMatchObject([{ warning: 'no-rounds' }]);
  });

  test('damaged guns misfire', () => {
    const { world, ship, hold, run } = armed();
    ship.defences.condition.guns = 0.2;
    hold('fire');
    run(320);
    expect(world.state.ordnance.shots.fired).toBeGreaterThan(4);
    expect(world.state.ordnance.shots.fired).toBeLessThan(22);
  });

  test('a shot ends at its range', () => {
    const { world, ship, press, run } = armed();
    const near = spawn(world, { type: TYPE.sabre, position: vec3(-800, 0, 55_000) });
    const far = spawn(world, { type: TYPE.sabre, position: vec3(800, 0, 60_000) });
    press('fire');
    run(300);
    expect([near.defences.lastAttacker, far.defences.lastAttacker, world.state.ordnance.shots.count]).toEqual(
      [ship.id, null, 0],
    );
  });

  test('a shot never passes through a small target between moves, however either flies', () => {
    const speed = fc.integer({ min: -700, max: 700 });
    const moves = fc.double({ min: 3, max: 30, noNaN: true });
    fc.assert(
      fc.property(speed, speed, moves, (across, along, meetAfter) => {
        const { world, ship, run } = armed();
        const position = vec3(-across * meetAfter, 0, (1500 - along) * meetAfter);
        const target = spawn(world, { type: TYPE.sabre, position });
        Object.assign(target.body, {
          radius: 5,
          motion: 'none',
        });
        Object.assign(target.body.velocity, vec3(across, 0, along));
        fireShot(world, ship, designOf(world, ship).batteries[0], vec3(), vec3(0, 0, 1));
        run(4 * Math.ceil(meetAfter));
        expect(target.defences.lastHitAt).toBeGreaterThan(0);
      }),
      { seed: 1 },
    );
  });

  test('a shot strikes a large hull on its faces, and flies on through the rest of its sphere', () => {
    const { world, ship, run, eventsOf } = armed();
    const hull = spawn(world, { type: TYPE.antanov, position: vec3(0, 0, 20_000) });
    for (const x of [1000, 2000])
      fireShot(world, ship, designOf(world, ship).batteries[0], vec3(x), vec3(0, 0, 1));
    run(100);
    const [hit, ...others] = eventsOf('hull-hit');
    expect(distance(fromTriple(hit.position), vec3(1000, 0, 17_000 - hull.body.centre.z))).toBeLessThan(1);
    expect([others, world.state.ordnance.shots.count]).toEqual([[], 1]);
  });

  test.each([
    ['medium', 4, true],
    ['medium', 7, false],
    ['easy', 7, true],
    ['hard', 4, false],
  ] as const)(
    "on %s, whether the player's guns find a target %d degrees off is %s",
    (difficulty, degrees, hits) => {
      const { world, press, run } = armed({ difficulty });
      const enemy = spawn(world, {
        type: TYPE.sabre,
        position: vec3(20_000 * Math.tan((degrees * Math.PI) / 180), 0, 20_000),
      });
      press('nearest-enemy');
      press('fire');
      run(100);
      expect(enemy.defences.lastHitAt > 0).toBe(hits);
    },
  );
});

describe('gun groups', () => {
  const muzzle = (x, gunType) => attachment(AttachmentKind.muzzle, [x, 0, 500], { gunType });
  const fittings = [muzzle(-300, 1), muzzle(-100, 1), muzzle(100, 1), muzzle(300, 1), muzzle(0, 11)];
  const gunship = () => armed({ data: boxData([fighter(0, Side.friendly, fittings)]) });

  test('mirrored guns pair up, and one key steps from full guns through each group', () => {
    const { press, run, eventsOf, events } = gunship();
    const volleyAfter = (key) => {
      events.length = 0;
      press(key);
      press('fire');
      run(40);
      return eventsOf('shot').map(({ position }) => position[0]);
    };
    const all = [-300, 300, -100, 100];
    expect(['full-guns', 'next-guns', 'next-guns', 'next-guns', 'next-guns'].map(volleyAfter)).toEqual([
      all,
      [-300, 300],
      [-100, 100],
      [],
      all,
    ]);
  });

  test.each([
    [150, 0],
    [300, 7.5],
    [600, 10],
  ])(
    'the Nova Cannon, held for %d ticks and let go, takes %d armour from each ship in line',
    (ticks, damage) => {
      const { world, ship, hold, run } = gunship();
      const line = [10_000, 30_000, 50_000].map((z) =>
        spawn(world, { type: TYPE.sabre, position: vec3(0, 0, z) }),
      );
      for (const { defences } of line) Object.assign(defences, { shields: [0, 0, 0, 0], fullShield: 0 });
      chooseGunGroup(ship, 2);
      hold('fire');
      run(ticks);
      expect(line[0].defences.lastAttacker).toBeNull();
      hold('fire', 0);
      run(8);
      const lost = line.map(({ defences }) => defences.fullArmour - Math.min(...defences.armour));
      expect(lost).toEqual([expect.closeTo(damage, 0), expect.closeTo(damage, 0), 0]);
    },
  );
});

describe('the cloak', () => {
  test('takes 250 ticks to come on, hides the ship from pilots, and drops in place of a shot', () => {
    const { world, ship, press, run } = armed();
    press('cloak');
    run(124);
    expect(ship.cloak.depth).toBeCloseTo(0.5, 1);
    run(128);
    expect([ship.cloak.depth, canBeAimedAt(ship)]).toEqual([1, false]);
    press('fire');
    run(260);
    expect([world.state.ordnance.shots.fired, canBeAimedAt(ship)]).toEqual([0, true]);
  });

  test("drops when it has spent the guns' charge", () => {
    const { press, run, eventsOf } = armed();
    press('cloak');
    run(3100);
    expect(eventsOf('cloak')).toMatchObject([{ on: true }, { on: false, tick: expect.closeTo(3000, -1) }]);
  });
});

describe('targeting', () => {
  function surrounded() {
    const space = armed();
    const { world, press } = space;
    spawn(world, { type: TYPE.sabre, position: vec3(0, 0, 30_000) });
    spawn(world, { type: TYPE.sabre, position: vec3(9000) });
    spawn(world, { type: TYPE.fighter, position: vec3(-9000) });
    spawn(world, { type: TYPE.rock, position: vec3(0, 0, 12_000) });
    const slotAfter = (key: Parameters<typeof press>[0]) => {
      press(key);
      return findObject(world, world.seats[0].target)?.slot;
    };
    return { ...space, slotAfter };
  }

  test('the keys pick the nearest, the one ahead, and each in turn', () => {
    const keys = [
      'nearest-enemy',
      'next-enemy',
      'previous-enemy',
      'target-ahead',
      'nearest-friend',
      'next-friend',
    ] as const;
    expect(keys.map(surrounded().slotAfter)).toEqual([2, 1, 2, 1, 3, 3]);
  });

  test('a lost enemy gives way to the nearest', () => {
    const { world, slotAfter, run } = surrounded();
    slotAfter('nearest-enemy');
    retire(world, objectsOf(world)[2]);
    run(4);
    expect(findObject(world, world.seats[0].target)?.slot).toBe(1);
  });
});
